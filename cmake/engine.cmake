# The endgame solver, the master and the coach, with the data folder compiled in.
file(GLOB engine_sources CONFIGURE_DEPENDS src/core/endgame/*.c src/core/engine/*.c src/core/coach/*.c)
embed(engine_sources data
  house.weights traditional.weights house.book traditional.book puzzles.tsv)
add_library(engine STATIC ${engine_sources})

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(src/core/engine/network_avx2.c PROPERTIES
    COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2;-mpopcnt")
endif()
