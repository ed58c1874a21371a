add_library(ladders_hub STATIC
  client.cpp expiry.cpp group_rooms.cpp hub.cpp live_group.cpp live_room.cpp matchmaker.cpp
  odds_feed.cpp rate_limits.cpp replica.cpp request.cpp room_clients.cpp room_directory.cpp
  room_log.cpp room_storage.cpp spectator_count.cpp subscribers.cpp transport.cpp)
target_link_libraries(ladders_hub
  PUBLIC ladders_checksum ladders_limits ladders_metrics ladders_odds ladders_room
  PRIVATE spdlog::spdlog)
# With this macro, protobuf's maps gain fields that they do not have in the installed library.
set_source_files_properties(transport.cpp PROPERTIES
  COMPILE_OPTIONS -U__SANITIZE_THREAD__ SKIP_PRECOMPILE_HEADERS ON)
