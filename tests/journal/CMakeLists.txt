find_package(PostgreSQL REQUIRED)

ladders_test(journal
  SOURCES fixture.cpp journal_test.cpp postgres_test.cpp
  LINKS ladders_checksum ladders_journal_postgres ladders_journal_sqlite ladders_proto
        PostgreSQL::PostgreSQL)
