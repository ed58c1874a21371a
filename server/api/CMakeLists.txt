add_library(ladders_api STATIC assets.cpp records.cpp response.cpp room_list.cpp routes.cpp)
target_link_libraries(ladders_api
  PUBLIC ladders_analysis ladders_metrics ladders_work
  PRIVATE ladders_checksum ladders_page ladders_questions)
