// The `ladders` command: its options and their help. The work is in commands/.
//
// tools/manuals/generate.py makes the man pages and completions from this help. A value that is
// called FILE or RECORD is completed as a file, and one whose help ends in a list, such as
// "When: a, b or c", as one of those words.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <boost/algorithm/string/join.hpp>

#include "client-cli/command_line.hpp"
#include "client-cli/commands/admin.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/load/load.hpp"
#include "client-cli/option_kinds.hpp"
#include "client-cli/screen/canvas.hpp"
#include "client-cli/screen/interrupt.hpp"
#include "core/boards/check.hpp"
#include "core/boards/rule_specs.hpp"
#include "core/game/move.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using Entry = RoomOptions::Entry;
// Filled in by the subcommand that was asked for.
using Job = std::function<Outcome()>;

constexpr int longest_turn_seconds = limits::longest_turn.count();
constexpr int signalled_status = 128;

void add_board_options(CLI::App& app, BoardOptions& options, const std::string& seed_help) {
  const std::string group = "Board";
  auto* preset =
      add_text(app, "--preset", options.preset, "classic, arcade, party, tactics or little");
  auto* file = add_text(app, "--board", options.file, "A board file: YAML, JSON or a table");
  preset->type_name("NAME")->group(group);
  file->type_name("FILE")->group(group)->excludes(preset);
  add_number(app, "--seed", options.seed, std::uint64_t{0}, UINT64_MAX, seed_help)->group(group);

  const auto setting = [&](const std::string& key, const std::string& value,
                           const std::string& help) {
    std::string name = "--" + key;
    std::ranges::replace(name, '_', '-');
    const auto read = [key, &options](const std::string& text) { options.settings[key] = text; };
    return app.add_option_function<std::string>(name, read, help)->type_name(value)->group(group);
  };
  setting("size", "N", "Squares; with no preset or file, generates a board");
  setting("columns", "N", "4 to 20");
  setting("rows", "N", "4 to 20");
  setting("first_row", "WAY", "left-to-right or right-to-left");
  setting("dice", "NdS", "Like 2d6: 1 to 6 dice of 2 to 20 sides");
  for (const RuleSpec& rule : rule_specs()) {
    auto* option = setting(std::string{rule.key}, std::string{rule.placeholder},
                           rule.help.empty() ? one_of(rule.words()) : std::string{rule.help});
    if (rule.field.is_flag) option->expected(0, 1)->default_str("true");
  }
}

void add_question_options(CLI::App& app, QuestionOptions& options) {
  auto* file = add_text(app, "--questions", options.file, "A file of questions to play with");
  file->type_name("FILE");
  app.add_option("--asked", options.asked, "When, by default on every roll: every-roll or at-jumps")
      ->type_name("WHEN")
      ->transform(CLI::IsMember({"every-roll", "at-jumps"}, CLI::ignore_case).description(""))
      ->needs(file);
}

void add_view_options(CLI::App& app, ViewOptions& options, const std::string& json_help) {
  app.add_flag("--json", options.json, json_help);
  app.add_flag("--plain", options.plain, "Print narration, even on a terminal");
  app.add_flag("--no-chances", options.hide_chances, "Start with the win chances hidden");
}

void add_server_option(CLI::App& app, std::optional<std::string>& server) {
  add_text(app, "--server", server, "Default: LADDERS_SERVER, then http://127.0.0.1:8080")
      ->type_name("URL");
}

// For a command with commands under it, to which `parse_arguments` hands the value down.
void add_early_server_option(CLI::App& parent) {
  parent.add_option("--server")
      ->description("The server, for any command that takes one")
      ->type_name("URL")
      ->take_all();
}

void add_code(CLI::App& app, std::string& code) {
  // A code that was read aloud, or a pasted invite, may come as several words.
  const auto join = [&code](const std::vector<std::string>& words) {
    code = boost::join(words, " ");
  };
  app.add_option_function<std::vector<std::string>>("CODE", join,
                                                    "A room's or a group's code, or its link")
      ->type_name("")
      ->required();
}

void add_names(CLI::App& app, std::vector<std::string>& names) {
  app.add_option("--name", names, "Your name; repeat it for more seats at this keyboard")
      ->type_name("NAME")
      ->allow_extra_args(false);
}

// A subcommand, whose options live as long as the job that reads them.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& parent, Job& job, const char* name,
                                           const char* summary, const std::string& examples,
                                           Outcome (*run)(const Options&)) {
  CLI::App& app = *parent.add_subcommand(name, summary);
  const auto options = std::make_shared<Options>();
  app.footer("Examples:\n" + examples);
  app.callback([&job, options, run] { job = [options, run] { return run(*options); }; });
  return {app, *options};
}

// A command with commands under it. Alone, it shows its help.
CLI::App& add_parent(CLI::App& root, const char* name, const char* summary,
                     const std::string& examples) {
  return *root.add_subcommand(name, summary)
              ->require_subcommand(0, 1)
              ->footer("Examples:\n" + examples);
}

void add_play(CLI::App& parent, Job& job) {
  auto [app, options] =
      add_command(parent, job, "play", "Play a game offline",
                  "  ladders play\n"
                  "  ladders play --players 3 --name Ada --name Bo --preset party\n"
                  "  ladders play --preset tactics --level hard\n"
                  "  ladders play --people 0 --save game.json\n"
                  "  ladders play --rolls 4,3,5 --json",
                  run_play);
  add_number(app, "--players", options.players, min_seats, max_seats, "Seats: 2 to 4, default 2");
  add_number(app, "--people", options.people, 0, max_seats,
             "Seats for people; bots take the rest. Default 1");
  add_names(app, options.names);
  add_numbers(app, "--rolls", options.rolls, "The faces to throw, one die at a time");
  add_numbers(app, "--choices", options.choices, "A distance for each throw that offers a choice");
  add_level(app, options.level, "How bots choose: easy, normal or hard");
  add_text(app, "--save", options.save, "Write the game there, for `ladders replay`")
      ->type_name("FILE");
  add_question_options(app, options.questions);
  add_view_options(app, options.view, "Print each move as a line of JSON");
  add_board_options(app, options.board, "Repeats the dice, and a generated board");
}

std::pair<CLI::App&, RoomOptions&> add_room(CLI::App& parent, Job& job, Entry entry,
                                            const char* name, const char* summary,
                                            const std::string& examples) {
  auto [app, options] = add_command(parent, job, name, summary, examples, run_room);
  options.entry = entry;
  if (entry == Entry::join || entry == Entry::watch) add_code(app, options.code);
  add_server_option(app, options.server);
  if (entry == Entry::create || entry == Entry::join) add_names(app, options.names);
  if (entry != Entry::watch) {
    const auto choice = [&app](const char* option, std::string& target,
                               const std::vector<std::string>& words, const char* help) {
      app.add_option(option, target, help)
          ->type_name("NAME")
          ->transform(CLI::IsMember(words, CLI::ignore_case).description(""));
    };
    choice("--colour", options.colour, {"red", "blue", "yellow", "green", "purple", "orange"},
           "red, blue, yellow, green, purple or orange");
    choice("--piece", options.piece, {"pawn", "knight", "rook", "bishop", "queen", "king"},
           "pawn, knight, rook, bishop, queen or king");
  }
  app.add_flag("--auto", options.automatic, "Roll and choose unprompted");
  add_view_options(app, options.view, "Print each server message as a line of JSON");
  return {app, options};
}

void add_game_options(CLI::App& app, GameOptions& options) {
  add_number(app, "--seats", options.seats, min_seats, max_seats, "2 to 4, default 4");
  add_number(app, "--turn-seconds", options.turn_seconds, 0, longest_turn_seconds,
             "Time for a turn; 0 is no limit");
  add_level(app, options.level, "How bots choose: easy, normal or hard");
  add_question_options(app, options.questions);
  add_number(app, "--answer-seconds", options.answer_seconds, 0, longest_turn_seconds,
             "Time for an answer; 0 is no limit, default 120");
  app.add_flag("--given-names", options.given_names, "Have the server give all names");
  add_board_options(app, options.board, "Chooses among generated boards");
}

void add_rooms(CLI::App& parent, Job& job) {
  auto [app, options] = add_room(parent, job, Entry::create, "new", "Open a room and host it",
                                 "  ladders new --name Ada\n"
                                 "  ladders new --board my-board.yaml --seats 2 --turn-seconds 0\n"
                                 "  ladders new --auto --json --seats 4 --start-when 2\n"
                                 "  ladders new --spectate --start-when 0");
  add_number(app, "--start-when", options.start_when, 0, max_seats,
             "Start once this many seats are taken");
  app.add_flag("--spectate", options.spectate, "Host without taking a seat");
  app.add_flag("--listed", options.listed, "Show the room to strangers in `ladders rooms`");
  add_game_options(app, options.game);

  add_room(parent, job, Entry::join, "join", "Take a seat in a room, or return to yours",
           "  ladders join KQZM7P --name Bo\n"
           "  ladders join http://192.168.1.20:8080/r/KQZM7P");
  add_room(parent, job, Entry::quick, "quick", "Play with whoever else is waiting",
           "  ladders quick\n  ladders quick --server https://example.org --piece queen");
  add_room(parent, job, Entry::watch, "watch", "Watch a room or a group",
           "  ladders watch KQZM7P\n  ladders watch KQZM7P --json");
}

void add_groups(CLI::App& root, Job& job) {
  constexpr int most_rounds = 1'000'000;
  CLI::App& parent = add_parent(root, "group", "Host many tables behind one code",
                                "  ladders group new --preset classic");
  add_early_server_option(parent);
  auto [app, options] =
      add_command(parent, job, "new", "Open a group and host it",
                  "  ladders group new --preset classic --minutes 15\n"
                  "  ladders group new --seats 2 --start-when 16 --rounds 3 --json",
                  run_group);
  add_server_option(app, options.server);
  add_number(app, "--minutes", options.minutes, 0, longest_round_minutes,
             "End each round after this long; 0 is no limit");
  add_number(app, "--start-when", options.start_when, 0, static_cast<int>(limits::group_people),
             "Start once this many people are seated");
  add_number(app, "--rounds", options.rounds, 1, most_rounds,
             "Go on to each next round unprompted, and exit after this many");
  app.add_flag("--json", options.view.json, "Print each server message as a line of JSON");
  app.add_flag("--plain", options.view.plain, "Print lines and read commands, even on a terminal");
  add_game_options(app, options.game);
}

void add_listing(CLI::App& parent, Job& job) {
  auto [app, options] = add_command(parent, job, "rooms", "List the rooms that are open to all",
                                    "  ladders rooms --server https://example.org", run_rooms);
  add_server_option(app, options.server);
  app.add_flag("--json", options.json, "Print the list as JSON");
}

void add_seats(CLI::App& parent, Job& job) {
  auto [app, options] =
      add_command(parent, job, "seats", "List the seats that you can return to",
                  "  ladders seats\n"
                  "  ladders seats --server https://example.org --json\n\n"
                  "Return with `ladders join CODE --server URL`. A host uses `watch` for `join`.",
                  run_seats);
  add_text(app, "--server", options.server, "Only the seats there")->type_name("URL");
  app.add_flag("--json", options.json, "Print the list as JSON");
}

void add_bot(CLI::App& parent, Job& job) {
  auto [app, options] = add_command(parent, job, "bot", "Fill seats with bots until the game ends",
                                    "  ladders bot KQZM7P --count 2 --delay 2000\n"
                                    "  ladders bot KQZM7P --level hard --stay",
                                    run_bot);
  add_code(app, options.code);
  add_server_option(app, options.server);
  add_number(app, "--count", options.count, 1, static_cast<int>(limits::group_people),
             "How many; default 1. A room has 4 seats, and a group 200");
  add_number(app, "--delay", options.delay_ms, 0, longest_turn_seconds * 1000,
             "Milliseconds to wait before each roll; default 0");
  add_level(app, options.level, "How they choose: easy, normal or hard");
  app.add_flag("--stay", options.stay, "Stay for rematches, until only bots are left");
  app.add_option("--name", options.name, "Their name")->type_name("NAME");
  app.add_flag("--json", options.json, "Print each of the first bot's messages as JSON");
}

void add_arena(CLI::App& parent, Job& job) {
  constexpr int most_games = 100'000'000;
  auto [app, options] = add_command(parent, job, "arena", "Play many games between bots",
                                    "  ladders arena --games 10000 hard normal\n"
                                    "  ladders arena --games 200 './my-bot --bold' normal --json",
                                    run_arena);
  app.add_option("PLAYER", options.players,
                 "easy, normal, hard, or a command that is run with an invite link")
      ->type_name("")
      ->required();
  add_number(app, "--games", options.games, 1, most_games, "Default 1000");
  add_number(app, "--timeout", options.timeout_seconds, 1, longest_turn_seconds,
             "Seconds for a program to sit, roll or choose; default 10");
  add_text(app, "--server", options.server, "Play there, in place of a private server")
      ->type_name("URL");
  app.add_flag("--json", options.json, "Print the results as JSON");
  add_board_options(app, options.board, "Repeats a run among levels, and a generated board");
}

void add_boards(CLI::App& root, Job& job) {
  CLI::App& parent = add_parent(root, "board", "Check, draw or generate a board",
                                "  ladders board show --preset party\n"
                                "  ladders board new --size 56 > board.yaml");
  auto [show, shown] = add_command(parent, job, "show", "Check a board and draw it",
                                   "  ladders board show --preset party\n"
                                   "  ladders board show --board jumps.csv --size 72 --json",
                                   run_board_show);
  show.add_flag("--json", shown.json, "Print it as a board file");
  add_board_options(show, shown.board, "Chooses among generated boards");

  auto [make, made] = add_command(parent, job, "new", "Generate a board file",
                                  "  ladders board new --size 56 --seed 7 > board.yaml\n"
                                  "  ladders board new --rolls 20 --dice 2d6 --json",
                                  run_board_new);
  add_number(make, "--rolls", made.rolls, 1, max_mean_rolls,
             "Aim for a lone piece to need this many on average");
  make.add_flag("--json", made.json, "Print JSON instead of YAML");
  add_board_options(make, made.board, "One seed gives one board; default a fresh one");
}

void add_questions(CLI::App& root, Job& job) {
  CLI::App& parent = add_parent(root, "questions", "Check a file of questions",
                                "  ladders questions show words.csv");
  auto [app, options] = add_command(parent, job, "show", "List a file's questions and answers",
                                    "  ladders questions show words.csv\n"
                                    "  ladders questions show quiz.txt --json",
                                    run_questions_show);
  app.add_option("FILE", options.file, "A table or an Aiken file, or - for standard input")
      ->type_name("")
      ->required();
  app.add_flag("--json", options.json, "Print them as `create` takes them");
}

void add_odds(CLI::App& parent, Job& job) {
  auto [app, options] = add_command(parent, job, "odds", "How long a game takes, and who will win",
                                    "  ladders odds --board my-board.yaml\n"
                                    "  ladders odds --at 12,40 --next 2 --json\n"
                                    "  ladders odds --preset tactics --at 12,40 --throw 2,5",
                                    run_odds);
  add_number(app, "--players", options.players, min_seats, max_seats, "Seats: 2 to 4, default 2");
  add_numbers(app, "--at", options.at, "Each seat's square; default the start");
  add_number(app, "--next", options.next, 1, max_seats, "The seat to roll; default 1");
  add_numbers(app, "--throw", options.thrown, "Two faces, to see which distance a hard bot takes");
  app.add_flag("--json", options.json, "Print the figures as JSON");
  add_board_options(app, options.board, "Chooses among generated boards");
}

void add_records(CLI::App& parent, Job& job) {
  const auto add_source = [](CLI::App& app, RecordOptions& options) {
    app.add_option("RECORD", options.source, "A file, - for standard input, or a game's link or id")
        ->type_name("")
        ->required();
    add_server_option(app, options.server);
  };
  auto [verify, verified] =
      add_command(parent, job, "verify", "Check every roll of a finished game",
                  "  ladders verify game.json\n"
                  "  ladders verify http://127.0.0.1:8080/g/ID\n"
                  "  ladders verify ID --server https://example.org --json",
                  run_verify);
  add_source(verify, verified);
  verify.add_flag("--json", verified.view.json, "Print the verdict as JSON");
  auto [replay, replayed] = add_command(parent, job, "replay", "Play a finished game back",
                                        "  ladders replay game.json\n"
                                        "  ladders replay http://127.0.0.1:8080/g/ID",
                                        run_replay);
  add_source(replay, replayed);
  add_view_options(replay, replayed.view, "Print each move as a line of JSON");
}

struct LoadCommand {
  LoadOptions options;
  std::vector<std::string> servers;
};

Outcome run_load_command(const LoadCommand& command) {
  std::vector<std::optional<std::string>> given{command.servers.begin(), command.servers.end()};
  if (given.empty()) given.emplace_back();
  LoadOptions options = command.options;
  options.servers.clear();
  for (const auto& option : given) {
    const auto server = choose_server(option);
    if (!server) return tl::unexpected{server.error()};
    options.servers.push_back(*server);
  }
  const int status = run_load(options);
  return status == 0 ? Outcome{} : tl::unexpected{Failure{status, {}}};
}

void add_load(CLI::App& parent, Job& job) {
  auto [app, command] = add_command(
      parent, job, "load", "Play many games at once, and report throughput and latency",
      "  ladders load --rooms 250 --as-page\n"
      "  ladders load --rooms 4000 --rate 4000 --seconds 30 --json\n"
      "  ladders load --server localhost:8081 --server localhost:8082 --spread --rate 1000\n\n"
      "Start the server with --no-rate-limits. The rooms stay on it until they expire.",
      run_load_command);
  LoadOptions& options = command.options;
  app.add_option("--server", command.servers, "A server to load; repeat it for each node")
      ->type_name("URL")
      ->allow_extra_args(false);
  app.add_flag("--spread", options.spread, "Put a room's clients on different servers");
  const auto add = [&app](const char* name, auto& target, const char* value, const char* help) {
    app.add_option(name, target, help)->type_name(value)->capture_default_str();
  };
  add("--rooms", options.rooms, "N", "Rooms at once");
  add("--players", options.players, "N", "Players in each room, 2 to 4");
  add("--spectators", options.spectators, "N", "Spectators in each room");
  add("--preset", options.preset, "NAME", "The board to play on");
  add("--rate", options.rate, "N", "Moves a second in all; 0 is flat out");
  app.add_flag("--odds", options.odds, "Ask for live odds");
  app.add_flag("--as-page", options.as_page, "Send all that the page does, --odds included");
  app.add_flag("--churn", options.churn, "Abandon rooms in every phase, and open new ones");
  app.add_flag("--idle", options.idle, "Sit in the lobbies without playing");
  add("--warm-up", options.warm_up_seconds, "SECONDS", "Play this long before measuring");
  add("--seconds", options.seconds, "SECONDS", "Measure for this long");
  add("--timeout", options.timeout_seconds, "SECONDS", "Give up on a server silent this long");
  app.add_flag("--json", options.json, "Print the report as one JSON object");
}

void add_admin(CLI::App& root, Job& job) {
  CLI::App& parent = add_parent(root, "admin", "Look after a server, with LADDERS_ADMIN_TOKEN",
                                "  ladders admin rooms");
  add_early_server_option(parent);
  const auto add = [&](const char* name, const char* summary, const char* example, auto run,
                       const char* target) {
    auto [app, options] = add_command(parent, job, name, summary, example, run);
    if (target != nullptr) {
      app.add_option(target, options.target, "Or a link with it")->type_name("")->required();
    }
    add_server_option(app, options.server);
    app.add_flag("--json", options.json, "Print the result as JSON");
  };
  add("rooms", "List every room and group", "  ladders admin rooms", run_admin_rooms, nullptr);
  add("end", "End a room or a group", "  ladders admin end KQZM7P", run_admin_end, "CODE");
  add("forget", "Delete a finished game's record",
      "  ladders admin forget 0f3a9c41d2b87e65a1c04f9b3e7d2a58", run_admin_forget, "GAME");
}

struct HelpOptions {
  const CLI::App* root = nullptr;
  std::vector<std::string> words;
};

Outcome run_help(const HelpOptions& options) { return print_help(*options.root, options.words); }

void add_help(CLI::App& root, Job& job) {
  auto [app, options] = add_command(root, job, "help", "Show a command's options and examples",
                                    "  ladders help play\n  ladders help board new", run_help);
  options.root = &root;
  app.add_option("COMMAND", options.words, "With none, lists the commands")->type_name("");
}

Outcome run(int argc, char** argv) {
  CLI::App app{"Snakes and Ladders in the terminal, offline or with others.", "ladders"};
  app.set_version_flag("--version", "ladders " LADDERS_VERSION);
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(26);
  add_early_server_option(app);
  // The help is that of the last command named.
  Job job = [&]() -> Outcome { return refused(std::string{trimmed(app.help())}); };
  for (const auto add :
       {add_play, add_rooms, add_groups, add_listing, add_seats, add_bot, add_arena, add_boards,
        add_questions, add_odds, add_records, add_load, add_admin, add_help}) {
    add(app, job);
  }
  app.footer(
      "Examples:\n"
      "  ladders play                   Play against a bot, with no server\n"
      "  ladders new --name Ada         Open a room, and get a code to share\n"
      "  ladders join KQZM7P            Join it from another terminal\n"
      "  ladders help play              See a command's options\n\n"
      "The exit status is 0 when done, 1 after a failure, and 2 for wrong usage or a refused "
      "file.");
  return parse_arguments(app, {argv + 1, argv + argc}).and_then([&](bool has_job) {
    return has_job ? job() : Outcome{};
  });
}

}  // namespace
}  // namespace ladders

int main(int argc, char** argv) {
  using namespace ladders;
  use_utf8();
  Outcome outcome;
  try {
    outcome = run(argc, argv);
  } catch (const std::exception& error) {
    outcome = failed(printable(error.what()));
  }
  if (outcome) return interruption() == 0 ? 0 : signalled_status + interruption();
  if (!outcome.error().message.empty()) remark(outcome.error().message);
  return outcome.error().status;
}
