find_package(prometheus-cpp CONFIG REQUIRED)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)

# The slowest to compile starts first, so that no core is left idle at the end.
add_subdirectory(net)
add_subdirectory(analysis)
add_subdirectory(journal)
add_subdirectory(limits)
add_subdirectory(metrics)
add_subdirectory(work)
add_subdirectory(hub)
add_subdirectory(api)
add_subdirectory(admin)

add_executable(ladders-server lan.cpp main.cpp options.cpp system_environment.cpp)
target_compile_definitions(ladders-server PRIVATE LADDERS_VERSION="${PROJECT_VERSION}")
target_link_libraries(ladders-server PRIVATE
  ladders_net ladders_journal_postgres ladders_journal_sqlite
  CLI11::CLI11 OpenSSL::Crypto PkgConfig::qrencode spdlog::spdlog)
# It makes a move cheaper than the system's allocator does. The sanitizers bring their own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  pkg_check_modules(jemalloc REQUIRED IMPORTED_TARGET jemalloc)
  # conda-forge's replaces `free` but not `aligned_alloc`, and so crashes on what Asio allocates.
  execute_process(COMMAND ${CMAKE_NM} --dynamic --defined-only ${jemalloc_LINK_LIBRARIES}
                  OUTPUT_VARIABLE jemalloc_symbols)
  if(jemalloc_symbols MATCHES " aligned_alloc\n")
    target_link_libraries(ladders-server PRIVATE PkgConfig::jemalloc)
  else()
    message(WARNING "This jemalloc has no aligned_alloc, so the server uses the system's allocator.")
  endif()
endif()
install(TARGETS ladders-server)
