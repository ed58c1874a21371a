# The only part that knows Beast.
add_library(ladders_net STATIC gate.cpp http.cpp listener.cpp routes.cpp websocket.cpp)
target_link_libraries(ladders_net
  PUBLIC ladders_advice ladders_hub Threads::Threads
  PRIVATE ladders_page spdlog::spdlog)
