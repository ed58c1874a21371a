// Sends any bytes to the real hub, as binary and JSON frames from four clients. The simulation's
// ledger and connections check all that is stored and sent. Run it with
// `tests/full/run fuzz`.
//
// An input is a series of steps, each a ">" at the start of a line, a letter, and a frame:
//
//   a to d   that client sends the frame as JSON      w   seconds pass, one for each byte
//   A to D   that client sends it as binary           k   the server is killed and started again
//   1 to 4   that client hangs up
//
// In a frame, $$$$$$ stands for the code of the room or group that was last entered, and %%%%%% for
// the last group's. Only the fourth client can be answered in JSON.
#include <google/protobuf/stubs/logging.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <string_view>

#include "core/boards/rule_specs.hpp"
#include "core/room/requests.hpp"
#include "tests/fuzz/mutate.hpp"
#include "tests/simulation/fakes/cluster.hpp"

namespace ladders::simulation {
namespace {

constexpr const char* last_code = "$$$$$$";
constexpr const char* last_group = "%%%%%%";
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
        if (message.has_group()) code_ = group_ = message.group().code();
      });
      // Its first frame settles how it is answered, and JSON is ten times as slow.
      if (index != 3 && format == Format::json) client->say("", Format::binary);
    }
    std::string bytes = boost::replace_all_copy(std::string(frame), last_code, code_);
    boost::replace_all(bytes, last_group, group_);
    client->say(std::move(bytes), format);
  }

  Cluster cluster_{1, 1, {.timings = {.bot_delay = 1s, .grace = 3s}, .retention = {.rooms = 15s}}};
  std::array<std::shared_ptr<Connection>, 4> clients_;
  std::string code_ = "BCDFGH";
  std::string group_ = code_;
};

// A step for a new connection would be refused nearly always, unless it brought a code.
std::string any_step(Random& random) {
  if (random(4) == 1) {
    const char letter = "1234kwww"[random.between(0, 7)];
    return letter + std::string(letter == 'w' ? random(20) : 0, '.');
  }
  v1::ClientMessage request;
  while (request.request_case() == v1::ClientMessage::REQUEST_NOT_SET)
    mutate_field(request, random);
  const char* code = random(4) == 1 ? last_group : last_code;
  if (request.has_join()) request.mutable_join()->set_code(code);
  if (request.has_watch()) request.mutable_watch()->set_code(code);
  if (request.has_resume()) request.mutable_resume()->set_code(code);
  if (traits_of(request).in_group == RequestTraits::InGroup::for_table) request.set_room(last_code);
  if (random(2) == 1) declare_revision(request, known_revision);
  return "AABCD"[random.between(0, 4)] + request.SerializeAsString();
}

void mutate(Parts& steps, Random& random) {
  const int way = random(8);
  if (steps.empty() || way <= 2) {
    steps.insert(steps.begin() + any_below(steps.size() + 1, random), any_step(random));
    return;
  }
  const auto step = steps.begin() + any_below(steps.size(), random);
  const bool is_binary = !step->empty() && step->front() >= 'A' && step->front() <= 'D';
  if (way <= 5) {
    steps.erase(step);
  } else if (way <= 7 && is_binary) {
    *step = step->front() + with_field_mutated<v1::ClientMessage>(step->substr(1), random);
  } else {
    mutate_bytes(*step);
  }
}

}  // namespace
}  // namespace ladders::simulation

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  const google::protobuf::LogSilencer quiet;
  ladders::Random random(seed);
  ladders::Parts steps = ladders::parts_of(data, size);
  ladders::simulation::mutate(steps, random);
  return ladders::write_parts(steps, data, max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const google::protobuf::LogSilencer quiet;
  ladders::simulation::Clients clients;
  for (const std::string_view step : ladders::parts_of(data, size)) {
    if (!step.empty()) clients.step(step[0], step.substr(1));
  }
  return 0;
}
