find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(ladders_testing STATIC support/main.cpp support/files.cpp)
target_link_libraries(ladders_testing PUBLIC ladders_base Catch2::Catch2 rapidcheck)
target_compile_options(ladders_testing PUBLIC -O0) # Tests take longer to optimise than to run.
set_source_files_properties(support/files.cpp PROPERTIES
  COMPILE_DEFINITIONS LADDERS_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# ladders_test(NAME SOURCES file... LINKS target...) makes bin/test-NAME, and gives it to CTest.
function(ladders_test name)
  cmake_parse_arguments(test "" "" "SOURCES;LINKS" ${ARGN})
  add_executable(test-${name} ${test_SOURCES})
  target_link_libraries(test-${name} PRIVATE ladders_testing ${test_LINKS})
  add_test(NAME ${name} COMMAND test-${name})
endfunction()

add_subdirectory(core)
add_subdirectory(room)
add_subdirectory(journal)
add_subdirectory(simulation)
add_subdirectory(cli)
