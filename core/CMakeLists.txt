# No sockets, clocks, threads or globals. It is internal: none of its headers is installed.
find_package(Eigen3 CONFIG REQUIRED) # 3.4 or 5, and each refuses a request for the other.
find_package(yaml-cpp REQUIRED)
# Its CMake package and target have had several names.
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_library(CSV_LIBRARY csv REQUIRED)

add_library(ladders_game STATIC
  sentence.cpp text.cpp game/fair_dice.cpp game/narration.cpp game/prospect.cpp
  game/snakes_and_ladders.cpp game/variant.cpp)
target_include_directories(ladders_game SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(ladders_game PUBLIC ladders_base PRIVATE OpenSSL::Crypto PkgConfig::utf8proc)

add_library(ladders_odds STATIC
  odds/bots.cpp odds/chain.cpp odds/estimate.cpp odds/exact.cpp odds/length.cpp odds/odds.cpp
  odds/policy.cpp odds/review.cpp odds/solve.cpp odds/strategy.cpp)
target_link_libraries(ladders_odds PUBLIC ladders_game PRIVATE Eigen3::Eigen)
# Unoptimised, these are too slow even for tests.
set_source_files_properties(odds/estimate.cpp odds/exact.cpp odds/solve.cpp odds/strategy.cpp
  PROPERTIES COMPILE_OPTIONS -O2)

add_library(ladders_files STATIC csv.cpp text_file.cpp)
target_include_directories(ladders_files SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(ladders_files PUBLIC ladders_base PRIVATE ${CSV_LIBRARY})

add_library(ladders_boards STATIC
  boards/check.cpp boards/document.cpp boards/file.cpp boards/generator.cpp boards/layout.cpp
  boards/parsed_board.cpp boards/presets.cpp boards/rule_specs.cpp boards/settings.cpp
  boards/table.cpp boards/table_header.cpp boards/table_line.cpp)
target_include_directories(ladders_boards SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(ladders_boards PUBLIC ladders_game PRIVATE ladders_files ladders_odds
  $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

add_library(ladders_questions STATIC
  questions/aiken.cpp questions/dealing.cpp questions/deck.cpp questions/file.cpp
  questions/marking.cpp questions/question_table.cpp)
target_include_directories(ladders_questions SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(ladders_questions PUBLIC ladders_game ladders_proto PRIVATE ladders_files)

add_library(ladders_wire STATIC wire/convert.cpp wire/json.cpp)
target_link_libraries(ladders_wire PUBLIC ladders_boards ladders_proto)

add_library(ladders_record STATIC record/verify.cpp record/witness.cpp)
target_link_libraries(ladders_record PUBLIC ladders_wire)

add_executable(bench-odds EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/core/bench_odds.cpp)
target_link_libraries(bench-odds PRIVATE ladders_boards ladders_odds)

add_subdirectory(room)
