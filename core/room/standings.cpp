#include "core/room/standings.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"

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
    all.erase(std::ranges::find(all, 0U, &v1::Standing::seat));
  }
}

void forget_standings(v1::Table& table, MemberId member) {
  erase_standings(table, [&](const auto& each) { return MemberId{each.member()} == member; });
}

}  // namespace ladders
