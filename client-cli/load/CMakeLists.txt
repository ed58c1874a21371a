add_library(ladders_load STATIC load.cpp network.cpp room_driver.cpp tally.cpp)
target_link_libraries(ladders_load
  PUBLIC ladders_address ladders_proto
  PRIVATE ladders_game Threads::Threads)
