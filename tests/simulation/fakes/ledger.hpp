// The truth: everything that was ever stored. Each append, and each message to a client, is held
// against it at the moment that it happens.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/room/decide.hpp"
#include "server/journal/journal.hpp"
#include "tests/simulation/fakes/timeline.hpp"

namespace ladders::simulation {

// No two nodes' clocks differ by more, unless the clock was set between their starts.
inline constexpr Duration max_skew = 40ms;

class Ledger {
public:
  enum class Play : std::uint8_t { roll, choice, answer };

  // A request to roll, to choose or to answer.
  struct Roll {
    // Nobody, for an answer, which may come from a judge.
    MemberId member{};
    // As it was named, which may be not at all.
    Turn turn{};
    Play play = Play::roll;
    auto operator<=>(const Roll&) const = default;
  };

  // The node that sent an append.
  struct Writer {
    // When it started, or last came out of an outage.
    Time able_since;
    // How wrong the machines' clocks were when it started.
    Duration clock_error{};
  };

  Ledger(Timeline& timeline, const Timings& timings) : timeline_(timeline), timings_(timings) {}

  void stored(const std::string& code, const Append& append, Writer writer);
  // A damaged room may be lost, but what is stored and sent of it must still be right.
  void damaged(const std::string& code) { histories_.at(code).damaged = true; }
  // It is, or another room of its group.
  bool is_damaged(const std::string& code) const;
  void discarded(const std::string& code);

  void sent(const std::string& code, const v1::Delta& delta) const;
  void sent(const std::string& code, Seq seq, v1::State state) const;

  void asked(const std::string& code, Roll roll);
  void refused(const std::string& code, Roll roll);

  // A group's host is told `ok`. The group stood at that seq when the order was read.
  void answered(const std::string& code, const v1::ClientMessage& order, Seq asked_at) const;
  // The table is where its group wants it.
  bool has_followed(const std::string& code) const;

  const Room& room(const std::string& code) const { return histories_.at(code).room; }
  bool all_rooms_ended() const;

private:
  struct History {
    Room room;
    // Encoded, by seq. There is a state for the end of each entry.
    std::map<Seq, std::string> deltas{};
    std::map<Seq, std::string> states{};
    // Those that have been neither refused nor needed to explain a move.
    std::multiset<Roll> rolls{};
    std::vector<v1::Seat> locked_seats{};
    // A group's, at the end of each entry.
    std::map<Seq, v1::Round> rounds{};
    bool damaged = false;
    bool discarded = false;
  };

  void check_move(History& history, const v1::Entry& entry, Time decided, Time able_since) const;
  void check_grace(const Room& room, const v1::Entry& entry, Time decided) const;
  void check_record(const History& history, const Append& append, const v1::Entry& entry) const;
  void check_table(const History& history, const v1::State& before, const v1::Entry& entry) const;

  Timeline& timeline_;
  const Timings& timings_;
  std::map<std::string, History> histories_;
};

}  // namespace ladders::simulation
