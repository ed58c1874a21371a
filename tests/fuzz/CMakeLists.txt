# Only the code under test guides the fuzzers. Counting the branches of the fakes and the generated
# messages too would fill a corpus with inputs that differ in nothing else.
foreach(target ladders_boards ladders_files ladders_questions)
  target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  # clang refuses a header that was precompiled without that option.
  set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endforeach()
# These leave out the tracing of comparisons, which takes longer than the code that is traced.
foreach(target ladders_game ladders_hub ladders_room ladders_wire)
  target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

# ladders_fuzzer(NAME target...) makes bin/fuzz-NAME from NAME.cpp.
function(ladders_fuzzer name)
  add_executable(fuzz-${name} ${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endfunction()

ladders_fuzzer(board ladders_boards)
ladders_fuzzer(deck ladders_questions)

if(NOT TARGET ladders_fakes)
  add_subdirectory(../simulation/fakes fakes)
endif()
add_library(ladders_mutate STATIC mutate.cpp)
target_link_libraries(ladders_mutate PUBLIC ladders_base ladders_proto)
ladders_fuzzer(request ladders_fakes ladders_mutate)

ladders_fuzzer(snapshot ladders_hub ladders_mutate)
target_sources(fuzz-snapshot PRIVATE room_trial.cpp)
