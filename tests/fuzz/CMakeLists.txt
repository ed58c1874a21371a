# ladders_fuzzer(NAME target...) makes bin/fuzz-NAME from NAME.cpp.
function(ladders_fuzzer name)
  add_executable(fuzz-${name} ${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endfunction()

ladders_fuzzer(board ladders_boards)

if(NOT TARGET ladders_fakes)
  add_subdirectory(../simulation/fakes fakes)
endif()
ladders_fuzzer(request ladders_fakes)
