// Each file in transcripts/ is a scenario, played through the real hub on a fake clock: commands
// in, and what each client hears out. The indented lines are the output, which this writes afresh:
//
//   LADDERS_REWRITE=1 test-room
//
// and the change is then for a reviewer to judge. It writes tests/vectors/apply.jsonl likewise. The
// commands:
//
//   NAME {JSON}     that client sends this, having connected if need be
//   NAME drops      its connection closes
//   wait MS         time passes: bots take 1000 to move, the grace is 5000, and rooms last 60000
//   play on         time passes until the game is over, and only that is shown
//   crash           the server is killed, and started again after that many MS, if given
//   outage MS       the journal cannot be written for so long
//   & COMMAND       the next command comes at the same moment
//
// In JSON, $code is the last room entered, $lower the same in lower case, $commitment the last one
// published, $group the last group's code, $token:NAME that client's token, and $board a small
// board with no snakes or ladders.
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

#include "core/text.hpp"
#include "core/wire/json.hpp"
#include "tests/room/apply_vectors.hpp"
#include "tests/room/describe.hpp"
#include "tests/simulation/fakes/cluster.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ladders::simulation {
namespace {

class Stage {
public:
  explicit Stage(ApplyVectors& vectors) : vectors_(vectors) {}

  // Gives the output.
  std::string perform(std::string_view command) {
    const bool together = command.starts_with("& ");
    if (together) command.remove_prefix(2);
    const std::size_t space = std::min(command.find(' '), command.size());
    obey(std::string(command.substr(0, space)), std::string(trimmed(command.substr(space))));
    if (together) return "";
    cluster_.timeline.run_for(0ms);

    std::string output;
    for (const auto& [names, line] : std::exchange(heard_, {})) {
      output += fmt::format("  {} < {}\n", boost::join(names, ", "), line);
    }
    for (auto& [name, client] : clients_) {
      if (client && !client->is_open()) {
        output += fmt::format("  {} is disconnected\n", name);
        client.reset();
      }
    }
    return output;
  }

private:
  void obey(const std::string& first, std::string rest) {
    const auto duration = [&] { return std::chrono::milliseconds{std::stoi("0" + rest)}; };
    if (first == "wait") {
      cluster_.timeline.run_for(duration());
    } else if (first == "play") {
      while (!cluster_.ledger.room(variables_.at("$code")).state().has_finished()) {
        cluster_.timeline.run_for(1s);
      }
      heard_.erase(heard_.begin(), heard_.end() - 1);
    } else if (first == "crash") {
      cluster_.nodes[0].reset();
      cluster_.timeline.run_for(duration());
      cluster_.start(0);
    } else if (first == "outage") {
      cluster_.database.down_until = cluster_.timeline.now() + duration();
    } else if (rest == "drops") {
      std::exchange(clients_.at(first), nullptr)->hang_up(0ms);
    } else {
      for (const auto& [variable, value] : variables_) boost::replace_all(rest, variable, value);
      client(first).say(rest, Format::json);
    }
  }

  Connection& client(const std::string& name) {
    std::shared_ptr<Connection>& known = clients_[name];
    if (!known) {
      known = cluster_.nodes[0]->accept([=, this](const auto& message) { hear(name, message); });
    }
    return *known;
  }

  void hear(const std::string& name, const v1::ServerMessage& message) {
    if (message.has_pulse() || message.has_audience()) return;
    if (message.has_welcome()) {
      variables_["$code"] = message.welcome().code();
      variables_["$lower"] = lower_case(message.welcome().code());
      variables_["$token:" + name] = message.welcome().token();
    }
    if (message.has_group()) {
      variables_["$group"] = message.group().code();
      variables_["$token:" + name] = message.group().token();
    }
    const bool is_own_delta = message.has_delta() && message.room().empty();
    if (message.has_welcome() || (is_own_delta && message.delta().has_opened())) {
      v1::Restart restart;
      restart.set_commitment(clients_.at(name)->view().state().commitment());
      const std::string json = to_json(restart);
      variables_["$commitment"] = json.substr(json.find(':') + 2, base64_hash_size);
    }
    const v1::State& state = clients_.at(name)->view().state();
    if (is_own_delta) vectors_.add(states_.at(name), message.delta(), state);
    states_[name] = state;
    const std::string line = describe(message);
    if (heard_.empty() || heard_.back().second != line) heard_.push_back({{}, line});
    heard_.back().first.push_back(name);
  }

  static constexpr std::size_t base64_hash_size = 44;

  ApplyVectors& vectors_;
  // What each client knew after its last message.
  std::map<std::string, v1::State> states_;
  Cluster cluster_{1, 1, {.timings = {.bot_delay = 1s, .grace = 5s}, .retention = {.rooms = 60s}}};
  std::map<std::string, std::shared_ptr<Connection>> clients_;
  std::map<std::string, std::string> variables_{
      {"$board", R"("board":{"columns":4,"rows":4},"rules":{"overshoot":"OVERSHOOT_WIN"})"}};
  std::vector<std::pair<std::vector<std::string>, std::string>> heard_;
};

std::string played(const std::string& transcript, ApplyVectors& vectors) {
  Stage stage(vectors);
  std::string result;
  std::istringstream lines(transcript);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("  ")) continue;
    result += line + "\n";
    if (!line.empty() && !line.starts_with('#')) result += stage.perform(line);
  }
  return result;
}

// The transcripts quote protobuf 3's JSON errors. Later ones differ, and vary from run to run.
std::string comparable(std::string text) {
#if GOOGLE_PROTOBUF_VERSION >= 4022000
  constexpr std::string_view lead = "The JSON cannot be read: ";
  for (auto at = text.find(lead); at != std::string::npos; at = text.find(lead, at)) {
    at += lead.size();
    text.erase(at, text.find('\n', at) - at);
  }
#endif
  return text;
}

void check_written(const std::filesystem::path& file, const std::string& result) {
  INFO(file.filename());
  if (std::getenv("LADDERS_REWRITE") != nullptr) std::ofstream(file) << result;
  CHECK(comparable(result) == comparable(testing::contents(file)));
}

}  // namespace

TEST_CASE("each transcript plays as it is written") {
  const std::set<std::filesystem::path> files{
      std::filesystem::directory_iterator(testing::fixture("room/transcripts")), {}};
  REQUIRE_FALSE(files.empty());
  ApplyVectors vectors;
  for (const auto& file : files) check_written(file, played(testing::contents(file), vectors));
  check_written(testing::fixture("vectors/apply.jsonl"), vectors.text());
}

}  // namespace ladders::simulation
