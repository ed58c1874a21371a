# Most of a source file's time would go into parsing and instantiating the same libraries again.

# Each of these targets is compiled as one file, so a name is used once in its unnamed namespaces.
if(LADDERS_UNITY)
  set_target_properties(
    ladders ladders-server ladders_arena ladders_boards ladders_game ladders_hub
    ladders_journal_postgres ladders_journal_sqlite ladders_load ladders_net ladders_odds
    ladders_online ladders_questions ladders_room ladders_screen
    PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  # g++ warns of their unnamed namespaces, unless each is the main file.
  set_source_files_properties(client-cli/load/network.cpp client-cli/online/network.cpp
    TARGET_DIRECTORY ladders_load ladders_online PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# The terminal's own code waits on a person, so it is optimized less, which compiles a fifth faster.
foreach(target ladders ladders_online ladders_screen)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

# Only libraries and generated code are precompiled, so that editing a header rebuilds only its users.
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

set(common_headers
  <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory> <optional> <random> <set>
  <span> <sstream> <string> <unordered_map> <variant> <vector> <fmt/format.h> <fmt/ranges.h> <tl/expected.hpp>
  <ladders/v1/api.pb.h> <ladders/v1/journal.pb.h> <ladders/v1/wire.pb.h>)

ladders_precompile(messages LINKS ladders_base ladders_proto
  HEADERS ${common_headers}
  FOR ladders ladders_analysis ladders_api ladders_hub ladders_load ladders_online ladders_record
      ladders_questions ladders_room ladders_wire)
ladders_precompile(asio LINKS ladders_base ladders_proto spdlog::spdlog
  HEADERS ${common_headers} <boost/asio/io_context.hpp> <boost/asio/ip/tcp.hpp>
          <boost/asio/post.hpp> <boost/asio/steady_timer.hpp> <spdlog/spdlog.h>
  FOR ladders-server ladders_admin ladders_journal_postgres ladders_journal_sqlite ladders_net)

if(LADDERS_TESTS)
  if(LADDERS_UNITY)
    set_target_properties(ladders_fakes test-core test-room test-simulation
      PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  ladders_precompile(tests LINKS ladders_proto ladders_testing
    HEADERS ${common_headers} <rapidcheck.h> tests/support/catch.hpp
    FOR test-cli test-core test-journal test-room test-simulation)
endif()
