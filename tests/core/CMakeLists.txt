find_package(yaml-cpp REQUIRED)

add_library(ladders_random_variant STATIC random_variant.cpp)
target_link_libraries(ladders_random_variant PUBLIC ladders_boards PRIVATE ladders_odds)

ladders_test(core
  SOURCES analysis_test.cpp board_file_test.cpp board_table_test.cpp cases_test.cpp
          choice_test.cpp csv_test.cpp game_test.cpp generator_test.cpp odds_test.cpp
          properties_test.cpp questions_test.cpp reasons_test.cpp record_test.cpp
  LINKS ladders_analysis ladders_files ladders_odds ladders_questions ladders_random_variant
        ladders_record
        $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
# Run by itself, test-core draws a new seed each time, and prints it.
set_tests_properties(core PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
