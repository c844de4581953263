# Builds the core for WebAssembly, bundles the page into build/web and build/fanorona.html, and
# writes it out as C. Sets page_source.
set(FANORONA_PAGE_SOURCE "" CACHE FILEPATH "A page.c from another build, to use as it is")
if(FANORONA_PAGE_SOURCE)
  set(page_source ${FANORONA_PAGE_SOURCE})
  return()
endif()

include(ExternalProject)
set(wasm game.wasm study.wasm study-plain.wasm viewer.wasm)
list(TRANSFORM wasm PREPEND ${CMAKE_BINARY_DIR}/wasm/)
ExternalProject_Add(wasm
  SOURCE_DIR ${CMAKE_SOURCE_DIR}
  BINARY_DIR ${CMAKE_BINARY_DIR}/wasm
  CMAKE_ARGS --toolchain ${CMAKE_SOURCE_DIR}/cmake/wasm-toolchain.cmake
    -DCMAKE_BUILD_TYPE=MinSizeRel
    -DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR}
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS ${wasm}
  INSTALL_COMMAND "")

set(FANORONA_SITE "" CACHE STRING "The address at which the page will be served, for previews of links")
file(GLOB_RECURSE page_inputs CONFIGURE_DEPENDS web/* data/*.explorer)
set(page_source ${CMAKE_BINARY_DIR}/page.c)
add_custom_command(
  OUTPUT ${page_source} ${CMAKE_BINARY_DIR}/fanorona.html
  COMMAND scripts/run-ts web/build/build.ts ${CMAKE_BINARY_DIR}/wasm ${CMAKE_BINARY_DIR}/web ${page_source}
    ${FANORONA_SITE}
  COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_BINARY_DIR}/web/fanorona.html ${CMAKE_BINARY_DIR}
  DEPENDS wasm ${wasm} ${page_inputs} package-lock.json
  WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
  COMMENT "Bundling the page")
