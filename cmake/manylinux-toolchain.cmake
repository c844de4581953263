# The wheel's library: this system's compiler, an old glibc, and zstd linked in.
# `scripts/setup manylinux` installs the last two.
get_filename_component(tools ${CMAKE_CURRENT_LIST_DIR}/../.cache/manylinux ABSOLUTE)
file(GLOB CMAKE_SYSROOT ${tools}/*-conda-linux-gnu/sysroot)

# Debian's gcc would look in this system's folders before the sysroot's.
set(CMAKE_C_FLAGS_INIT -B${CMAKE_SYSROOT}/usr/lib64)
# The map hides zstd, so that it cannot be confused with another in the same process.
set(CMAKE_SHARED_LINKER_FLAGS_INIT
  "-s -Wl,--no-undefined,--version-script=${CMAKE_CURRENT_LIST_DIR}/library.map")

set(ENV{PKG_CONFIG_PATH} ${tools}/lib/pkgconfig)
set(pkgcfg_lib_zstd_zstd ${tools}/lib/libzstd.a CACHE FILEPATH "")
