# Precompiled headers. Most of a source file's time would go into parsing the same libraries again.
# Only libraries and generated code are listed, so that editing a header rebuilds only its users.

# ladders_precompile(NAME LINKS target... HEADERS header... FOR target...)
function(ladders_precompile name)
  cmake_parse_arguments(arg "" "" "LINKS;HEADERS;FOR" ${ARGN})
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(precompiled_${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(precompiled_${name} PRIVATE ${arg_LINKS})
  target_precompile_headers(precompiled_${name} PRIVATE ${arg_HEADERS})
  foreach(target ${arg_FOR})
    target_precompile_headers(${target} REUSE_FROM precompiled_${name})
  endforeach()
endfunction()

set(standard_headers
  <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory> <optional> <random> <set>
  <span> <sstream> <string> <unordered_map> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
set(message_headers <ladders/v1/api.pb.h> <ladders/v1/journal.pb.h> <ladders/v1/wire.pb.h>)

ladders_precompile(standard LINKS ladders_base HEADERS ${standard_headers}
  FOR ladders_address ladders_boards ladders_files ladders_game ladders_screen)
ladders_precompile(messages LINKS ladders_base ladders_proto
  HEADERS ${standard_headers} ${message_headers}
  FOR ladders ladders_analysis ladders_api ladders_hub ladders_load ladders_online ladders_record
      ladders_room ladders_wire)
ladders_precompile(asio LINKS ladders_base ladders_proto spdlog::spdlog
  HEADERS ${standard_headers} ${message_headers} <boost/asio/io_context.hpp> <boost/asio/ip/tcp.hpp>
          <boost/asio/post.hpp> <boost/asio/steady_timer.hpp> <spdlog/spdlog.h>
  FOR ladders-server ladders_journal_postgres ladders_journal_sqlite ladders_net)

if(LADDERS_TESTS)
  ladders_precompile(tests LINKS ladders_proto ladders_testing
    HEADERS ${standard_headers} ${message_headers} <rapidcheck.h> tests/support/catch.hpp
    FOR test-cli test-core test-journal test-room test-simulation)
endif()
