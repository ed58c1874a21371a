#include "core/room/standings.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/room/state.hpp"

namespace ladders {
namespace {

template <class Predicate>
void erase_standings(v1::Table& table, Predicate goes) {
  auto& all = *table.mutable_standings();
  all.erase(std::remove_if(all.begin(), all.end(), goes), all.end());
}

}  // namespace

void rank(v1::Finished& finished) {
  const auto& places = finished.places();
  // Lower is better.
  const auto key = [&](int seat) {
    return std::pair(std::ranges::find(places, seat + 1U) - places.begin(),
                     -static_cast<std::int64_t>(finished.seats(seat).square()));
  };
  for (int seat = 0; seat < finished.seats_size(); ++seat) {
    std::uint32_t place = 1;
    for (int other = 0; other < finished.seats_size(); ++other) {
      if (key(other) < key(seat)) ++place;
    }
    finished.add_ranks(place);
  }
}

void count_game(v1::Table& table, const v1::Finished& finished) {
  for (v1::Standing& standing : *table.mutable_standings()) {
    if (standing.seat() == 0 || std::cmp_greater(standing.seat(), finished.ranks_size())) continue;
    const std::uint32_t place = finished.ranks(static_cast<int>(standing.seat()) - 1);
    standing.set_games(standing.games() + 1);
    if (place == 1) standing.set_wins(standing.wins() + 1);

    auto& placings = *standing.mutable_placings();
    if (placings.size() >= limits::placings) placings.erase(placings.begin());
    v1::Placing& placing = *placings.Add();
    placing.set_round(table.round().number());
    placing.set_place(place);
  }
}

void update_standings(v1::Table& table, const google::protobuf::RepeatedPtrField<v1::Seat>& seats) {
  auto& all = *table.mutable_standings();
  for (std::uint32_t at = 1; const v1::Seat& seat : seats) {
    auto standing = std::ranges::find(all, at, &v1::Standing::seat);
    if (standing != all.end() && standing->member() != seat.member()) {
      standing->clear_seat();
      standing = all.end();
    }
    if (seat.member() != 0) {
      v1::Standing& own = standing != all.end() ? *standing : *all.Add();
      own.set_name(seat.name());
      own.set_member(seat.member());
      own.set_seat(at);
    }
    ++at;
  }
  erase_standings(table, [](const auto& each) { return each.seat() == 0 && each.games() == 0; });
  while (std::ranges::count(all, 0U, &v1::Standing::seat) > limits::former_standings) {
    // So that one device cannot crowd out the others'.
    all.erase(std::ranges::max_element(all, {}, [&](const v1::Standing& one) {
      return std::ranges::count_if(all, [&](const v1::Standing& other) {
        return one.seat() == 0 && other.seat() == 0 && other.member() == one.member();
      });
    }));
  }
}

// One that has a seat's name goes to that seat, and the rest go in order.
void restore_standings(v1::State& state, MemberId former, MemberId member) {
  auto& all = *state.mutable_table()->mutable_standings();
  for (const bool by_name : {true, false}) {
    for (std::uint32_t at = 1; std::cmp_less_equal(at, state.seats_size()); ++at) {
      const v1::Seat& seat = seat_at(state, to_seat(at));
      const auto is_new = [&](const v1::Standing& each) {
        return each.seat() == at && MemberId{each.member()} == member;
      };
      const auto old = std::ranges::find_if(all, [&](const v1::Standing& each) {
        return MemberId{each.member()} == former && (!by_name || each.name() == seat.name());
      });
      if (holder_of(seat) != member || old == all.end() || std::ranges::any_of(all, is_new))
        continue;
      old->set_member(number(member));
      old->set_seat(at);
    }
  }
}

void forget_standings(v1::Table& table, MemberId member) {
  erase_standings(table, [&](const auto& each) { return MemberId{each.member()} == member; });
}

}  // namespace ladders
