add_library(ladders_hub STATIC
  allowance.cpp client.cpp crowd.cpp filing.cpp hub.cpp metrics.cpp peer.cpp table.cpp
  table_journal.cpp)
target_link_libraries(ladders_hub PUBLIC ladders_room prometheus-cpp::core PRIVATE spdlog::spdlog)
