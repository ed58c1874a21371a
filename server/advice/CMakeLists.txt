add_library(ladders_advice STATIC board_report.cpp oddsmaker.cpp)
target_link_libraries(ladders_advice PUBLIC ladders_wire PRIVATE ladders_odds)
