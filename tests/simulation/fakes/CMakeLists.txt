add_library(ladders_fakes STATIC connection.cpp database.cpp fake_journal.cpp group_ledger.cpp ledger.cpp)
target_link_libraries(ladders_fakes PUBLIC ladders_hub PRIVATE ladders_record spdlog::spdlog)
