add_library(ladders_metrics STATIC metrics.cpp)
target_link_libraries(ladders_metrics PUBLIC ladders_base prometheus-cpp::core)
