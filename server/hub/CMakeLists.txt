add_library(ladders_hub STATIC
  allowance.cpp client.cpp crowd.cpp filing.cpp hub.cpp metrics.cpp peer.cpp table.cpp
  table_journal.cpp)
target_link_libraries(ladders_hub PUBLIC ladders_room prometheus-cpp::core PRIVATE spdlog::spdlog)
# With this macro, protobuf's maps gain fields that they do not have in the installed library.
set_source_files_properties(peer.cpp PROPERTIES COMPILE_OPTIONS -U__SANITIZE_THREAD__)
