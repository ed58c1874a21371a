add_library(ladders_address STATIC address.cpp)
target_link_libraries(ladders_address PUBLIC ladders_base)
add_subdirectory(load)
