// `ladders play`: a game with no server.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <iostream>
#include <random>
#include <tuple>

#include "client-cli/commands/commentary.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/commands/offline.hpp"
#include "client-cli/commands/offline_record.hpp"
#include "client-cli/commands/questions.hpp"
#include "core/game/narration.hpp"
#include "core/questions/dealing.hpp"
#include "core/questions/deck.hpp"
#include "core/questions/marking.hpp"
#include "core/room/names.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

std::vector<std::string> names_from(const PlayOptions& options) {
  std::vector<std::string> names;
  for (const std::string& usual : numbered_players(options.players)) {
    const std::size_t seat = names.size();
    std::string name = seat < options.names.size() ? typed_name(options.names[seat], names) : "";
    names.push_back(name.empty() ? typed_name(usual, names) : std::move(name));
  }
  return names;
}

// A game without a move replaces no earlier one.
Outcome save_game(const PlayOptions& options, const OfflineTable& table) {
  if (!options.save || table.last_game.moves.empty()) return {};
  return write_file(*options.save, to_json(offline_record(table)) + "\n");
}

// People answer on standard input. Nothing once that has run out.
std::optional<Mark> ask_in_words(const PlayOptions& options, OfflineTable& table, Seat seat) {
  const v1::Asking asking = table.ask(seat);
  for (const std::string& line : tell_asking(asking, table.names[index(seat)])) {
    options.view.json ? remark(line) : print_line(line);
  }
  if (table.bots[index(seat)]) return table.mark_bots(seat);
  // A signal may end the wait. A failure is reported by the save at the end.
  std::ignore = save_game(options, table);
  for (std::string line; remark(prompt_for(asking)), std::getline(std::cin, line);) {
    if (const auto given = answer_in(line, asking)) return table.mark(seat, *given);
  }
  return std::nullopt;
}

// It stops where --rolls, --choices or the answers run out.
Outcome play_in_words(const PlayOptions& options, OfflineTable& table) {
  const SnakesAndLadders& game = table.game;
  std::size_t rolls_used = 0;
  std::size_t choices_used = 0;
  const Die die = [&](int sides) {
    return options.rolls ? options.rolls->at(rolls_used++) : table.dice(sides);
  };

  Position position = options.rolls ? opening(options.players) : table.begin();
  table.last_game = {.positions = {position}};
  while (!game.over(position)) {
    const Square from = position.mover().square;
    if (options.rolls && rolls_used + game.dice_from(from) > options.rolls->size()) return {};
    const Faces faces = game.roll(position, die);
    int distance = 0;
    if (const Distances offered = game.options(position, faces); !offered.empty()) {
      if (options.choices && choices_used == options.choices->size()) return {};
      distance = options.choices ? options.choices->at(choices_used++) : table.bot(position, faces);
      if (std::ranges::count(offered, distance) == 0) {
        return refused(fmt::format("Choice {} is {}, but a throw of {} and {} can move {}.",
                                   choices_used, distance, faces[0], faces[1],
                                   list_options(offered)));
      }
    }
    const auto mark = game.asks(position, faces, distance)
                          ? ask_in_words(options, table, position.next)
                          : Mark::none;
    if (!mark) return {};
    const Move move = game.move(position, faces, distance, *mark);
    table.last_game.moves.push_back(move);
    table.last_game.positions.push_back(position);
    for (const std::string& line : options.view.json
                                       ? std::vector{to_json(to_proto(move))}
                                       : narrate(table.variant, move, from, table.names)) {
      print_line(line);
    }
    if (*mark != Mark::none && !options.view.json && !is_spoken(table.question())) {
      print_line(tell_right(table.question().right()));
    }
  }
  if (options.view.json) return {};
  print_line(table.tell_end(position));
  for (const std::string& line : tell_missed(table.answers)) print_line(line);
  return {};
}

// Asked before the game, which would otherwise be lost. It leaves the file as it is.
Outcome check_writable(const std::filesystem::path& path) {
  if (path == "-" || !path.has_filename()) return refused("--save takes the name of a file.");
  const auto cannot = [&](int error) {
    return refused(
        fmt::format("Cannot write {}: {}.", printable(path.string()), std::strerror(error)));
  };
  std::error_code unreadable;
  if (std::filesystem::is_directory(path, unreadable)) return cannot(EISDIR);
  if (access(path.c_str(), W_OK) == 0) return {};
  if (errno == ENOENT && access((path.parent_path() / ".").c_str(), W_OK) == 0) return {};
  return cannot(errno);
}

}  // namespace

OfflineTable::OfflineTable(const PlayOptions& options, Variant chosen, v1::Questions questions)
    : variant{std::move(chosen)},
      deck{std::move(questions)},
      names{names_from(options)},
      dice{options.board.seed.value_or(std::random_device{}())},
      level{options.level} {
  for (int seat = 0; seat < options.players; ++seat)
    bots.push_back(seat >= options.seated_people());
  if (options.level == BotLevel::hard && variant.rules.choice) odds.emplace(variant);
  bot = ladders::bot(options.level, game, odds ? &*odds : nullptr, Random{Random{dice}.bits()});
}

Position OfflineTable::begin() {
  const int seats = static_cast<int>(names.size());
  return opening(seats,
                 Seat{variant.rules.first_player == FirstPlayer::roulette ? dice(seats) : 1});
}

v1::Asking OfflineTable::ask(Seat seat) {
  item = deal(progress.at(index(seat)), deck.items_size(), deck_key + number(seat));
  return pose(question(), std::ref(luck));
}

Mark OfflineTable::mark(Seat seat, const v1::GiveAnswer& given) {
  const bool right = is_spoken(question()) ? given.judged() == v1::ANSWER_RIGHT
                                           : is_right(question(), given.text());
  if (!right) bring_back(progress.at(index(seat)), item);
  v1::AnswerNote& note = answers.emplace_back();
  *note.mutable_question() = question();
  note.set_given(given.text());
  note.set_answer(right ? v1::ANSWER_RIGHT : v1::ANSWER_WRONG);
  return right ? Mark::right : Mark::wrong;
}

Mark OfflineTable::mark_bots(Seat seat) {
  const Mark marked = bots_mark(level, std::ref(luck));
  if (marked == Mark::wrong) bring_back(progress.at(index(seat)), item);
  return marked;
}

std::string OfflineTable::tell_end(const Position& end) const {
  v1::Finished finished;
  finished.set_winner(number(game.winner(end).value_or(Seat{0})));
  finished.set_ending(v1::ENDING_ROLL_LIMIT);
  for (const Seat seat : end.places) finished.add_places(number(seat));
  return tell_ending(finished, names);
}

Outcome run_play(const PlayOptions& options) {
  const auto variant = choose_variant(options.board, "classic");
  if (!variant) return tl::unexpected{variant.error()};
  if (std::max<long>(options.people.value_or(0), std::ssize(options.names)) > options.players) {
    return refused(fmt::format("There are only {} seats. Ask for more with --players, up to {}.",
                               options.players, max_seats));
  }
  for (const int face : options.rolls.value_or(std::vector<int>{})) {
    if (face >= 1 && face <= variant->rules.dice.sides) continue;
    return refused(fmt::format("--rolls has a {}, but these dice show 1 to {}.", face,
                               variant->rules.dice.sides));
  }

  if (options.choices && !variant->rules.choice) {
    return refused("--choices is for a game with a choice. Add --choice, or --preset tactics.");
  }

  auto deck = choose_deck(options.questions);
  if (!deck) return tl::unexpected{deck.error()};

  if (options.save) {
    if (auto writable = check_writable(*options.save); !writable) return writable;
  }

  OfflineTable table{options, *variant, std::move(*deck)};
  if (options.rolls || options.choices || !wants_screen(options.view)) {
    return play_in_words(options, table).and_then([&] { return save_game(options, table); });
  }
  const auto ending = play_at_screen(options, table);
  // Before anything is printed, which fails if the terminal has hung up.
  Outcome saved = save_game(options, table);
  if (ending) print_line(*ending);
  for (const std::string& line : tell_missed(table.answers)) print_line(line);
  return saved;
}

}  // namespace ladders
