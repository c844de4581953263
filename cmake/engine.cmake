# The endgame solver, the master and the coach, with the data folder compiled in.
file(GLOB engine_sources CONFIGURE_DEPENDS src/tables/*.c src/engine/*.c src/coach/*.c)
foreach(name house.weights traditional.weights house.book traditional.book puzzles.tsv)
  string(MAKE_C_IDENTIFIER ${name} symbol)
  string(TOUPPER ${symbol} symbol)
  set(source ${CMAKE_BINARY_DIR}/data/${name}.c)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DINPUT=data/${name} -DNAME=${symbol} -DOUTPUT=${source}
      -P cmake/embed.cmake
    DEPENDS data/${name} cmake/embed.cmake
    WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
  list(APPEND engine_sources ${source})
endforeach()
add_library(engine STATIC ${engine_sources})

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(src/engine/network_avx2.c PROPERTIES
    COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2;-mpopcnt")
endif()
