# The game and viewer modules are built to be small. The study module is built to be fast, and so
# has its own copy of the game library.
function(add_module name)
  add_executable(${name}_wasm ${ARGN})
  set_target_properties(${name}_wasm PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_include_directories(${name}_wasm PRIVATE ..)
  # With the stack first, an overflow traps instead of overwriting globals.
  # Linking at -O0 stops clang from running whichever wasm-opt it finds.
  target_link_options(${name}_wasm PRIVATE
    -O0 -mexec-model=reactor LINKER:--stack-first,-z,stack-size=524288,--strip-all,--compress-relocations)
endfunction()

set(bridge call.c describe.c session_bridge.c)
add_module(game ${bridge} line.c
  geometry_calls.c opponent_calls.c rules_calls.c run_calls.c session_calls.c)
target_link_libraries(game_wasm PRIVATE game c-printscan-no-floating-point)
target_compile_options(game PUBLIC -Oz -flto -mbulk-memory -msign-ext)
target_link_options(game_wasm PRIVATE -flto LINKER:--lto-O2)

add_module(viewer call.c describe.c annotated.c geometry_calls.c small_libc.c viewer_calls.c)
target_link_libraries(viewer_wasm PRIVATE game c-printscan-no-floating-point)
target_link_options(viewer_wasm PRIVATE -flto LINKER:--lto-O2)

add_library(fast_game STATIC ${game_sources})
target_include_directories(fast_game PUBLIC ../../core)
target_link_libraries(fast_game PUBLIC starts)
target_compile_options(fast_game PUBLIC -O3 -mbulk-memory -msign-ext)
target_link_libraries(engine PUBLIC fast_game)
add_library(study_calls OBJECT ${bridge} annotated.c line.c thinker.c
  lesson_calls.c line_calls.c master_calls.c puzzle_calls.c record_calls.c review_calls.c
  session_calls.c table_calls.c run_calls.c daily_calls.c rating_calls.c explorer_calls.c)
target_include_directories(study_calls PRIVATE ..)
target_link_libraries(study_calls PUBLIC engine)

# Only the network gains from SIMD, so the study's two builds share all else. The linker takes an
# object that it is given before the one in the engine's archive.
add_module(study ../../core/engine/network.c)
target_compile_options(study_wasm PRIVATE -msimd128)
target_link_libraries(study_wasm PRIVATE study_calls)
add_module(study-plain)
target_link_libraries(study-plain_wasm PRIVATE study_calls)
