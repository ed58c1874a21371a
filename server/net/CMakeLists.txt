# The only part that knows Beast.
add_library(ladders_net STATIC admission.cpp http.cpp listener.cpp websocket.cpp)
target_link_libraries(ladders_net PUBLIC ladders_admin ladders_api ladders_hub PRIVATE spdlog::spdlog)
