add_executable(colyseus-load EXCLUDE_FROM_ALL colyseus_load.cpp)
target_link_libraries(colyseus-load PRIVATE ladders_load)
