find_package(PostgreSQL REQUIRED)

add_library(ladders_journal_postgres STATIC
  archive.cpp connection.cpp lease.cpp notes.cpp postgres.cpp pq.cpp queries.cpp schema.cpp)
target_link_libraries(ladders_journal_postgres
  PUBLIC ladders_base
  PRIVATE ladders_proto OpenSSL::SSL PostgreSQL::PostgreSQL spdlog::spdlog Threads::Threads)
