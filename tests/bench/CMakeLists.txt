add_executable(colyseus-load colyseus_load.cpp)
target_link_libraries(colyseus-load PRIVATE ladders_load)
