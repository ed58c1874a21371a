add_library(ladders_room STATIC
  arrivals.cpp change.cpp code.cpp decide.cpp group.cpp hosting.cpp looks.cpp names.cpp play.cpp
  quiz.cpp recent.cpp rematch.cpp room.cpp seating.cpp setup.cpp soundness.cpp standings.cpp state.cpp
  table.cpp turn.cpp views.cpp wall.cpp)
target_link_libraries(ladders_room PUBLIC ladders_boards ladders_game ladders_odds ladders_questions
  ladders_wire)
