// Sends any bytes to the real hub, as binary and JSON frames from four clients. The simulation's
// ledger and connections check all that is stored and sent. Run it with:
//
//   build/fuzz/bin/fuzz-request -max_total_time=600 "$(mktemp -d)" tests/fuzz/corpus/request
//
// An input is a series of steps, each a ">" at the start of a line, a letter, and a frame:
//
//   a to d   that client sends the frame as JSON      w   seconds pass, one for each byte
//   A to D   that client sends it as binary           k   the server is killed and started again
//   1 to 4   that client hangs up
//
// In a frame, $$$$$$ stands for the code of the room that was last entered.
#include <google/protobuf/stubs/logging.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <string_view>

#include "tests/simulation/fakes/cluster.hpp"

namespace ladders::simulation {
namespace {

constexpr std::string_view separator = "\n>";
constexpr Duration longest_wait = 20s;

class Clients {
public:
  void step(char letter, std::string_view frame) {
    if (letter >= 'a' && letter <= 'd') send(letter - 'a', frame, Format::json);
    if (letter >= 'A' && letter <= 'D') send(letter - 'A', frame, Format::binary);
    if (letter >= '1' && letter <= '4' && clients_[letter - '1']) {
      clients_[letter - '1']->hang_up(0s);
    }
    if (letter == 'k') cluster_.start(0);
    const Duration wait = letter == 'w' ? std::ssize(frame) * 1s : 0s;
    cluster_.timeline.run_for(std::min(wait, longest_wait));
  }

private:
  void send(int index, std::string_view frame, Format format) {
    std::shared_ptr<Connection>& client = clients_[index];
    if (!client || !client->is_open()) {
      client = cluster_.nodes[0]->accept([this](const v1::ServerMessage& message) {
        if (message.has_welcome()) code_ = message.welcome().code();
      });
    }
    client->say(boost::replace_all_copy(std::string(frame), "$$$$$$", code_), format);
  }

  Cluster cluster_{1, 1, {.timings = {.bot_delay = 1s, .grace = 3s}, .retention = {.rooms = 15s}}};
  std::array<std::shared_ptr<Connection>, 4> clients_;
  std::string code_ = "BCDFGH";
};

}  // namespace
}  // namespace ladders::simulation

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ladders::simulation;
  const google::protobuf::LogSilencer quiet;
  Clients clients;
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  while (rest.size() >= 2) {
    rest.remove_prefix(1);
    const std::string_view step = rest.substr(0, rest.find(separator, 1));
    clients.step(step[0], step.substr(1));
    rest.remove_prefix(std::min(step.size() + 1, rest.size()));
  }
  return 0;
}
