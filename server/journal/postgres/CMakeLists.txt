find_package(PostgreSQL REQUIRED)
find_package(spdlog REQUIRED)

add_library(ladders_journal_postgres STATIC
  connection.cpp link.cpp notes.cpp postgres.cpp pq.cpp queries.cpp schema.cpp)
target_link_libraries(ladders_journal_postgres
  PUBLIC ladders_base
  PRIVATE OpenSSL::SSL PostgreSQL::PostgreSQL spdlog::spdlog Threads::Threads)
