add_library(ladders_admin STATIC admin.cpp)
target_link_libraries(ladders_admin
  PUBLIC ladders_api
  PRIVATE ladders_hub OpenSSL::Crypto spdlog::spdlog)
