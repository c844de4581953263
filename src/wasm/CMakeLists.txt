add_executable(core_wasm call.c describe.c opponent_calls.c rules_calls.c run_calls.c)
set_target_properties(core_wasm PROPERTIES OUTPUT_NAME core SUFFIX .wasm)
target_link_libraries(core_wasm PRIVATE core)
# With the stack first, an overflow traps instead of overwriting globals.
# Linking at -O0 stops clang from running whichever wasm-opt it finds.
target_link_options(core_wasm PRIVATE
  -O0 -mexec-model=reactor LINKER:--stack-first,-z,stack-size=262144,--strip-all)
