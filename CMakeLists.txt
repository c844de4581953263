cmake_minimum_required(VERSION 3.25)
project(fanorona VERSION 1.2.0 LANGUAGES C
  DESCRIPTION "The board game of Madagascar, with a master engine and endgame tables")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes -Wvla)
# Arm would fuse a multiplication and an addition, and so round ratings and chances differently.
add_compile_options(-ffp-contract=off)

set(FANORONA_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
if(FANORONA_SANITIZE)
  add_compile_options(-fsanitize=${FANORONA_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${FANORONA_SANITIZE})
endif()

if(NOT WASI)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

option(FANORONA_FUZZ "Build the libFuzzer targets" OFF)
if(FANORONA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Appends to a list of sources the C for these files of a folder.
function(embed sources folder)
  foreach(name ${ARGN})
    string(MAKE_C_IDENTIFIER ${name} symbol)
    string(TOUPPER ${symbol} symbol)
    set(source ${CMAKE_BINARY_DIR}/data/${name}.c)
    add_custom_command(
      OUTPUT ${source}
      COMMAND ${CMAKE_COMMAND} -DINPUT=${folder}/${name} -DNAME=${symbol} -DOUTPUT=${source}
        -P cmake/embed.cmake
      DEPENDS ${folder}/${name} cmake/embed.cmake
      WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
    list(APPEND ${sources} ${source})
  endforeach()
  set(${sources} ${${sources}} PARENT_SCOPE)
endfunction()

# Only the daily run's dealer refers to its starts, so the streak game's module links without them.
embed(starts_source data daily-starts.txt)
add_library(starts STATIC ${starts_source})
target_include_directories(starts PRIVATE src/core)

file(GLOB game_sources CONFIGURE_DEPENDS
  src/core/base/*.c src/core/rules/*.c src/core/notation/*.c src/core/session/*.c src/core/streak/*.c)
add_library(game STATIC ${game_sources})
target_include_directories(game PUBLIC src/core)
target_link_libraries(game PUBLIC starts)
include(cmake/engine.cmake)

if(WASI)
  add_subdirectory(src/front/wasm)
  return()
endif()

target_link_libraries(engine PUBLIC game m)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd>=1.4)

file(GLOB system_sources CONFIGURE_DEPENDS src/native/system/*.c)
add_library(system STATIC ${system_sources})
target_include_directories(system PUBLIC src/native)
target_link_libraries(system PUBLIC game Threads::Threads)

file(GLOB endgame_files_sources CONFIGURE_DEPENDS src/native/endgame_files/*.c)
add_library(endgame_files STATIC ${endgame_files_sources})
target_link_libraries(endgame_files PUBLIC engine system PkgConfig::zstd)

file(GLOB proof_sources CONFIGURE_DEPENDS src/native/proof/*.c)
add_library(proof STATIC ${proof_sources})
target_link_libraries(proof PUBLIC endgame_files)

file(GLOB strategist_sources CONFIGURE_DEPENDS src/native/strategist/*.c)
add_library(strategist STATIC ${strategist_sources})
target_link_libraries(strategist PUBLIC proof m)

file(GLOB solver_sources CONFIGURE_DEPENDS src/native/solver/*.c)
add_library(solver STATIC ${solver_sources})
target_link_libraries(solver PUBLIC proof m)
target_compile_options(solver PRIVATE -fno-math-errno)

file(GLOB match_sources CONFIGURE_DEPENDS src/native/match/*.c)
embed(match_sources data house.openings traditional.openings)
add_library(match STATIC ${match_sources})
target_link_libraries(match PUBLIC engine system m)

set(version FANORONA_VERSION="${PROJECT_VERSION}")
file(GLOB library_sources CONFIGURE_DEPENDS src/front/library/*.c)
add_library(library SHARED ${library_sources})
target_compile_definitions(library PRIVATE ${version})
target_include_directories(library PUBLIC $<BUILD_INTERFACE:${CMAKE_SOURCE_DIR}/include>)
target_include_directories(library PRIVATE src/front)
target_link_libraries(library PRIVATE solver match)
set_target_properties(library PROPERTIES OUTPUT_NAME fanorona EXPORT_NAME fanorona
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

option(FANORONA_LIBRARY_ONLY "Build only libfanorona, which needs no more than zstd" OFF)
if(FANORONA_LIBRARY_ONLY)
  return()
endif()

set(oldest_sqlite 3.38) # for STRICT tables, and JSON functions
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET
  libevent_core libmicrohttpd>=0.9.75 libsodium jansson libutf8proc sqlite3>=${oldest_sqlite})

include(cmake/page.cmake)

file(GLOB ugi_sources CONFIGURE_DEPENDS src/native/ugi/*.c)
add_library(ugi STATIC ${ugi_sources})
target_link_libraries(ugi PUBLIC strategist m)

file(GLOB site_sources CONFIGURE_DEPENDS src/site/*/*.c)
list(FILTER site_sources EXCLUDE REGEX "/site/http/[^/]*$")
file(GLOB sql_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}/src/site/store/sql
  src/site/store/sql/*.sql)
embed(site_sources src/site/store/sql ${sql_files})
add_library(site STATIC ${site_sources})
target_include_directories(site PUBLIC src/site)
target_link_libraries(site PUBLIC strategist PkgConfig::libraries m)

file(GLOB http_sources CONFIGURE_DEPENDS src/site/http/*.c)
add_library(http STATIC ${http_sources} ${page_source})
target_link_libraries(http PUBLIC site)

file(GLOB cli_sources CONFIGURE_DEPENDS src/front/cli/*.c)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.c$")
add_library(cli STATIC ${cli_sources})
target_include_directories(cli PUBLIC src/front)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
target_link_libraries(cli PUBLIC http ugi match solver PkgConfig::qrencode)
target_compile_definitions(cli PUBLIC ${version})

add_executable(fanorona src/front/cli/main.c)
target_link_libraries(fanorona PRIVATE cli)

add_subdirectory(tools)
if(NOT FANORONA_PAGE_SOURCE)
  include(cmake/install.cmake)
endif()

option(FANORONA_TESTS "Build the C tests" OFF)
if(FANORONA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(FANORONA_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
