pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

add_library(test_support STATIC EXCLUDE_FROM_ALL game/support.c game/plain_rules.c)
target_compile_definitions(test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC cli library PkgConfig::cmocka)

add_custom_target(c-tests)
file(GLOB test_sources CONFIGURE_DEPENDS */test_*.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  add_dependencies(c-tests ${name})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
# The longest start first, so that none is left to run alone.
set_tests_properties(
  test_lessons test_migration test_rules test_review test_solver PROPERTIES COST 1)

# Without coverage instrumentation the fuzz targets cannot explore, but they can replay their seeds.
if(FANORONA_SANITIZE MATCHES address AND NOT FANORONA_FUZZ)
  add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()
