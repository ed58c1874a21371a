#include "client-cli/commands/group_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "client-cli/commands/questions.hpp"
#include "client-cli/screen/canvas.hpp"
#include "client-cli/screen/words.hpp"
#include "core/csv.hpp"
#include "core/room/state.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

constexpr int narrowest_name = 8;
constexpr int other_columns = 62;
constexpr int places_shown = 5;

std::string_view place_word(const v1::Placing& placing) {
  return ordinal(std::clamp<std::size_t>(placing.place(), 1, max_seats) - 1);
}

double mean_place(const v1::Standing& standing) {
  double sum = 0;
  for (const v1::Placing& placing : standing.placings()) sum += placing.place();
  return standing.placings().empty() ? max_seats + 1 : sum / standing.placings_size();
}

// What they are doing now.
std::string doing(const Entrant& entrant) {
  const v1::State& table = entrant.table->state();
  const Seat at = to_seat(entrant.standing->seat());
  if (!has_seat(table, at)) return "left";
  const v1::Seat& seat = seat_at(table, at);
  if (seat.away()) return "away";
  if (table.phase() != v1::PHASE_PLAYING) return table.has_finished() ? "finished" : "ready";
  return fmt::format("on {}{}", seat.square(), next_seat(table) == at ? ", to roll" : "");
}

// Table by table, each under the name that its person has now.
std::vector<std::pair<std::uint32_t, v1::AnswerNote>> notes_of(const v1::Group& wall,
                                                               const AnswersByTable& answers) {
  std::vector<std::pair<std::uint32_t, v1::AnswerNote>> all;
  for (const v1::GroupRoom& room : wall.rooms()) {
    if (!answers.contains(room.code())) continue;
    const v1::Table& table = room.state().table();
    for (v1::AnswerNote note : answers.at(room.code())) {
      for (const v1::Standing& each : table.standings()) {
        if (each.member() == note.member() && each.seat() == note.seat())
          note.set_name(each.name());
      }
      all.emplace_back(table.number(), std::move(note));
    }
  }
  return all;
}

std::string watch_link(const v1::Group& wall) {
  const std::string invite = printable(wall.invite());
  return fmt::format("{}/w/{}", invite.substr(0, invite.rfind("/r/")), printable(wall.code()));
}

}  // namespace

int people_in(const v1::Group& wall) {
  std::ptrdiff_t people = 0;
  for (const v1::GroupRoom& room : wall.rooms()) {
    people += std::ranges::count_if(room.state().seats(), is_held);
  }
  return static_cast<int>(people);
}

bool is_played_out(const v1::Group& wall, bool sleepers_too) {
  const v1::Round& round = wall.state().round();
  const auto is_done = [&](const v1::GroupRoom& room) {
    const v1::State& state = room.state();
    const v1::Round& own = state.table().round();
    const bool is_over = own.phase() == v1::PHASE_FINISHED || state.has_finished() ||
                         (sleepers_too && state.asleep()) ||
                         std::ranges::none_of(state.seats(), is_held);
    return own.number() == round.number() && is_over;
  };
  return round.phase() != v1::PHASE_LOBBY && wall.rooms_size() == wall.state().rooms_size() &&
         (people_in(wall) > 0 || round.phase() == v1::PHASE_FINISHED) &&
         std::ranges::all_of(wall.rooms(), is_done);
}

std::vector<Entrant> entrants_of(const v1::Group& wall) {
  std::vector<Entrant> entrants;
  for (const v1::GroupRoom& room : wall.rooms()) {
    for (const v1::Standing& standing : room.state().table().standings()) {
      entrants.push_back({&standing, &room});
    }
  }
  std::ranges::sort(entrants, {}, [](const Entrant& each) {
    return std::tuple(-std::int64_t{each.standing->wins()}, mean_place(*each.standing),
                      each.table->state().table().number(), each.standing->member(),
                      each.standing->seat());
  });
  return entrants;
}

std::vector<std::string> standings_table(const std::vector<Entrant>& entrants, int width) {
  const int widest_name = std::max(width - other_columns, narrowest_name);
  std::vector<std::string> names{"NAME"};
  for (const Entrant& each : entrants) {
    names.push_back(clip(printable(each.standing->name()), widest_name));
  }
  const int column = width_of(std::ranges::max(names, {}, width_of));
  for (std::string& name : names) name.append(column - width_of(name), ' ');

  constexpr const char* row = "{:>5} {:>4}  {}  {:>5} {:>4}  {:<19}  {}";
  std::vector lines{
      fmt::format(row, "TABLE", "SEAT", names[0], "GAMES", "WINS", "LAST PLACES", "NOW")};
  for (const Entrant& each : entrants) {
    const v1::Standing& standing = *each.standing;
    std::vector<std::string_view> places;
    for (int at = std::max(standing.placings_size() - places_shown, 0);
         at < standing.placings_size(); ++at) {
      places.push_back(place_word(standing.placings(at)));
    }
    lines.push_back(fmt::format(row, each.table->state().table().number(),
                                standing.seat() != 0 ? std::to_string(standing.seat()) : "",
                                names[lines.size()], standing.games(), standing.wins(),
                                fmt::format("{}", fmt::join(places, " ")), doing(each)));
  }
  return lines;
}

std::string results_csv(const v1::Group& wall) {
  const std::vector<Entrant> entrants = entrants_of(wall);
  std::set<std::uint32_t> rounds;
  for (const Entrant& each : entrants) {
    for (const v1::Placing& placing : each.standing->placings()) rounds.insert(placing.round());
  }
  std::vector<std::vector<std::string>> rows{{"Name", "Table", "Games", "Wins"}};
  for (const std::uint32_t round : rounds) rows[0].push_back(fmt::format("Round {}", round));
  for (const auto& [standing, table] : entrants) {
    rows.push_back({printable(standing->name()), std::to_string(table->state().table().number()),
                    std::to_string(standing->games()), std::to_string(standing->wins())});
    for (const std::uint32_t round : rounds) {
      std::vector<std::string_view> places;
      for (const v1::Placing& placing : standing->placings()) {
        if (placing.round() == round) places.push_back(place_word(placing));
      }
      rows.back().push_back(fmt::format("{}", fmt::join(places, ", ")));
    }
  }
  return write_csv(rows);
}

std::vector<std::string> tell_answers(const v1::Group& wall, const AnswersByTable& answers) {
  std::map<std::pair<std::uint32_t, std::string>, std::pair<int, int>> scores;
  std::vector<v1::AnswerNote> notes;
  for (const auto& [table, note] : notes_of(wall, answers)) {
    auto& [right, asked] = scores[{table, printable(note.name())}];
    right += note.answer() == v1::ANSWER_RIGHT ? 1 : 0;
    ++asked;
    notes.push_back(note);
  }
  std::vector<std::string> lines;
  lines.reserve(scores.size());
  for (const auto& [who, score] : scores) {
    lines.push_back(fmt::format("Table {}: {} got {} of {} right.", who.first, who.second,
                                score.first, score.second));
  }
  std::ranges::move(tell_missed(notes), std::back_inserter(lines));
  return lines;
}

std::string answers_csv(const v1::Group& wall, const AnswersByTable& answers) {
  std::vector<std::vector<std::string>> rows{
      {"Name", "Table", "Round", "Question", "Right answer", "Answer given", "Result"}};
  for (const auto& [table, note] : notes_of(wall, answers)) {
    rows.push_back({printable(note.name()), std::to_string(table), std::to_string(note.round()),
                    printable(note.question().text()),
                    printable(fmt::format("{}", fmt::join(note.question().right(), " or "))),
                    printable(note.given()),
                    note.answer() == v1::ANSWER_RIGHT ? "Right"
                    : note.out_of_time()              ? "Out of time"
                                                      : "Wrong"});
  }
  return write_csv(rows);
}

std::vector<std::string> tell_links(const v1::Group& wall) {
  return {"Group " + printable(wall.code()), "Invite link: " + printable(wall.invite()),
          "To watch: " + watch_link(wall)};
}

std::string tell_hosts_link(const v1::Group& wall) {
  return fmt::format("To host from another device (keep this private): {}#host={}",
                     watch_link(wall), printable(wall.token()));
}

std::string tell_round(const v1::GroupState& state) {
  const v1::Round& round = state.round();
  const char* stands = round.phase() == v1::PHASE_LOBBY      ? "has not started"
                       : round.phase() == v1::PHASE_FINISHED ? "is over"
                       : round.paused()                      ? "is paused"
                                                             : "is being played";
  return fmt::format("Round {} {}.{}", round.number(), stands,
                     state.closed() ? " The door is closed." : "");
}

std::string tell_time_left(const v1::Round& round, std::int64_t server_now_ms) {
  if (round.ends_at_ms() == 0 && round.left_ms() == 0) return {};
  const std::int64_t ms = round.ends_at_ms() == 0
                              ? round.left_ms()
                              : std::max(round.ends_at_ms(), server_now_ms) - server_now_ms;
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::chrono::milliseconds{ms});
  return fmt::format("{}:{:02} left", seconds.count() / 60, seconds.count() % 60);
}

}  // namespace ladders
