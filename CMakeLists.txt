cmake_minimum_required(VERSION 3.25)
project(fanorona VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes -Wvla)

option(FANORONA_SANITIZE "Build with ASan and UBSan" OFF)
if(FANORONA_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

option(FANORONA_FUZZ "Build the libFuzzer targets" OFF)
if(FANORONA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

file(GLOB core_sources CONFIGURE_DEPENDS
  src/base/*.c src/rules/*.c src/notation/*.c src/streak/*.c)
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC src)
include(cmake/engine.cmake)

if(WASI)
  add_subdirectory(src/wasm)
  return()
endif()

target_link_libraries(engine PUBLIC core m)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET
  libevent_core libevent_extra jansson libutf8proc sqlite3>=3.37)

pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd>=1.4)

include(cmake/page.cmake)

file(GLOB system_sources CONFIGURE_DEPENDS src/system/*.c)
add_library(system STATIC ${system_sources})
target_link_libraries(system PUBLIC core Threads::Threads)

file(GLOB shelf_sources CONFIGURE_DEPENDS src/shelf/*.c)
add_library(shelf STATIC ${shelf_sources})
target_link_libraries(shelf PUBLIC engine system PkgConfig::zstd)

file(GLOB ugi_sources CONFIGURE_DEPENDS src/ugi/*.c src/match/*.c)
add_library(ugi STATIC ${ugi_sources})
target_link_libraries(ugi PUBLIC shelf m)

file(GLOB hall_sources CONFIGURE_DEPENDS src/hall/*.c)
add_library(hall STATIC ${hall_sources})
target_link_libraries(hall PUBLIC system PkgConfig::libraries)

file(GLOB server_sources CONFIGURE_DEPENDS src/server/*.c)
add_library(server STATIC ${server_sources} ${page_source})
target_link_libraries(server PUBLIC hall)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(fanorona ${cli_sources})
target_compile_definitions(fanorona PRIVATE FANORONA_VERSION="${PROJECT_VERSION}")
target_link_libraries(fanorona PRIVATE server ugi)

add_subdirectory(tools)

option(FANORONA_TESTS "Build the C tests" OFF)
if(FANORONA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(FANORONA_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
