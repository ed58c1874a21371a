add_library(ladders_room STATIC state.cpp)
target_link_libraries(ladders_room PUBLIC ladders_base ladders_proto)
