# CMake knows WASI by itself only from 3.31.
set(WASI 1)
