// Every reason for a refusal, a problem or a note, with its English. Clients rely on the names of
// reasons and of their values, so these never change. docs/reasons.md lists them.
//
//   {seat}        A value: a number, a name, a user's own text or a key of a file. Never English.
//   {options:or}  A value that is a list, "2, 5, 7". The English reads "2, 5 or 7".
//   {_cause}      A detail that only the English has. It is not among the values.
#pragma once

#include <array>
#include <string_view>

namespace ladders {

struct Wording {
  std::string_view reason;
  std::string_view english;
};

inline constexpr auto wordings = std::to_array<Wording>({
    // Entering a room.
    {"no_such_room",
     "No room has that code. Check it, or ask for a new link: the room may have expired."},
    {"no_seat_to_resume",
     "There is no seat to return to: the room has ended, or the token is not one of its players'. "
     "Try joining afresh."},
    {"room_full", "This room is full, but you can watch."},
    {"group_full", "This group is full, with {people} people, but you can watch."},
    {"match_made", "This match is made."},
    {"room_closed", "The host has closed this room to new players, but you can watch."},
    {"room_closed_to_companions", "The host has closed this room to new players."},
    {"still_removed",
     "The host has removed you from this room. You can only watch until they allow you back."},
    {"client_too_old",
     "This game has rules that your program does not know. Reload the page, or update the program, "
     "to play. You can still watch."},
    {"too_many_companions", "A table has {seats} seats, so no more than that can share a device."},
    {"one_seat_in_quick_match",
     "In a quick match each player has one seat. Open a room to share a device."},
    {"name_too_long", "A name can have at most {most} characters, in {_bytes} bytes."},

    // Being sent out of one.
    {"removed", "The host has removed you from the room."},
    {"replaced", "Your seat is now being played in another tab or on another device."},
    {"room_ended", "This room has ended."},
    {"group_ended", "This group has ended."},
    {"room_damaged",
     "This room cannot go on: what the server stored of it is damaged. Open a new one."},

    // Playing.
    {"not_seated", "You are watching. Take a seat to do that."},
    {"seat_not_yours", "Seat {seat} is not yours."},
    {"game_not_started", "The game has not started yet."},
    {"game_started", "This game has already started. Restart to play another."},
    {"game_over", "The game is over. Restart to play again."},
    {"game_paused", "The host has paused the game."},
    {"not_your_turn", "It is not your turn. Seat {seat} is next."},
    {"turn_played", "Turn {turn} has already been played."},
    {"turn_chosen",
     "Turn {turn} has already been played. It could move {options:or}, and {distance} was taken."},
    {"choice_awaited", "You have rolled. Choose {options:or}."},
    {"answer_awaited", "You have rolled. The question awaits its answer."},
    {"choice_after_question", "There is nothing to choose. The question awaits its answer."},
    {"not_your_question", "This question is for seat {seat}."},
    {"not_the_judge", "It is for somebody else at the table to judge this answer."},
    {"typed_answer_too_long", "That is longer than any answer."},
    {"deck_unreadable", "The group's questions cannot be read."},

    // Hosting.
    {"not_host", "Only the host can do that."},
    {"restart_needs_seat", "Only the host or a seated person can restart."},
    {"restart_needs_host", "Only the host can restart before the game is over."},
    {"not_in_lobby", "That can only be done in the lobby. Restart to go back there."},
    {"no_empty_seat", "No seat is empty."},
    {"seat_empty", "Nobody has seat {seat}."},
    {"seat_taken", "Seat {seat} is taken, so it cannot go."},
    {"own_seat", "That seat is yours. Leave it to give it up."},
    {"other_to_remove", "Seat {seat} has changed hands, so nobody was removed."},
    {"other_to_rename", "Seat {seat} has changed hands, so nobody was renamed."},
    {"bot_name_fixed", "That bot's name is already the server's."},
    {"name_invisible", "Give a name that can be seen."},
    {"names_are_given", "Where strangers meet, the server gives the names."},
    {"questions_need_private_room", "Where strangers meet there are no questions."},
    {"player_too_old",
     "{name} has a program that does not know these rules. They must reload the page, update the "
     "program, or give up their seat."},
    {"round_not_started", "The round has not started yet."},
    {"round_started", "This round has started. Restart for the next."},
    {"round_over", "This round is over. Restart for the next."},
    {"round_over_at_table", "This round is over. The host starts the next."},
    {"table_size_fixed",
     "People have sat down, so the size of the tables is fixed. Open a new group."},
    {"table_gone", "That table has gone."},
    {"no_such_table", "Name one of the group's tables: put its code in room, beside the request."},

    // Limits and the server.
    {"too_many_requests", "Too many requests. Wait a moment, then try again."},
    {"too_many_emotes", "Too many emotes. Wait a moment, then try again."},
    {"address_requests", "Too many requests from your address. Wait a moment, then try again."},
    {"address_wrong_codes",
     "Too many wrong codes from your address. Wait a moment, then try again."},
    {"address_rooms", "Too many new rooms from your address. Wait a moment, then try again."},
    {"address_games", "Too many new games from your address. Wait a moment, then try again."},
    {"address_boards", "Too many boards from your address. Wait a moment, then try again."},
    {"address_storage",
     "Too many moves and games stored for your address. Wait a moment, then try again."},
    {"address_connections", "Too many connections from your address."},
    {"server_connections", "The server has too many connections. Try again later."},
    {"server_rooms", "This server has as many rooms as it can hold. Try again later."},
    {"server_busy", "The server is busy. Try again shortly."},
    {"server_busy_with_boards", "The server is busy checking boards. Try again shortly."},
    {"cannot_store", "The server cannot store moves just now. Try again in a moment."},
    {"cannot_read", "The journal cannot be read. Try again shortly."},
    {"origin_not_allowed", "This server does not allow that page's origin."},
    {"body_too_large",
     "A request's body can be at most {_kib} KiB, and a board file 64 KiB. A file of questions can "
     "be {_deck_kib} KiB."},
    {"no_such_game",
     "No finished game has this id. It may still be running, or have been removed."},
    {"record_damaged", "This game's record is lost: what the server stored of it is damaged."},
    {"record_too_new",
     "The record's version is {_version}, and this release knows only up to {_known}. Check it "
     "with a newer one."},
    {"odds_slow_with_choice",
     "With a choice, these chances take too long to estimate within {_margin}. Ask about fewer "
     "positions, or a shorter board."},
    {"odds_slow_with_collisions",
     "With collisions, these chances take too long to estimate within {_margin}. Ask about fewer "
     "positions, or a shorter board."},
    {"review_too_slow", "Games on this board are too long to review."},

    // Boards and rules.
    {"bad_columns", "A board has {least} to {most} columns, not {columns}."},
    {"bad_rows", "A board has {least} to {most} rows, not {rows}."},
    {"bad_dice",
     "The dice cannot be {_dice}d{_sides}: use 1 to {most_dice} dice of {least_sides} to "
     "{most_sides} sides."},
    {"dice_exceed_board",
     "The dice {_dice}d{_sides} can throw {highest}, which is more than the board's {squares} "
     "squares."},
    {"doubles_need_dice", "One die cannot throw doubles. Use more dice, or change {_key}."},
    {"choice_needs_two_dice",
     "A choice needs exactly two dice, not {_dice}. Use dice such as 2d{_sides}, or turn choice "
     "off."},
    {"third_needs_extra_turn",
     "No throw earns another roll, so none is the third in a row. Set extra_turn, or let "
     "third_in_a_row be counts."},
    {"snake_off_board",
     "The snake from {from} to {to} is not allowed: square {_square} is off the board, which runs "
     "from 1 to {squares}."},
    {"ladder_off_board",
     "The ladder from {from} to {to} is not allowed: square {_square} is off the board, which runs "
     "from 1 to {squares}."},
    {"snake_from_last_square",
     "The snake from {from} to {to} is not allowed: it starts on the last square."},
    {"ladder_from_last_square",
     "The ladder from {from} to {to} is not allowed: it starts on the last square."},
    {"snake_goes_nowhere",
     "The snake from {from} to {to} is not allowed: it ends where it starts."},
    {"ladder_goes_nowhere",
     "The ladder from {from} to {to} is not allowed: it ends where it starts."},
    {"snake_goes_up", "The snake from {from} to {to} is not allowed: a snake must go down."},
    {"ladder_goes_down", "The ladder from {from} to {to} is not allowed: a ladder must go up."},
    {"two_jumps", "Two different jumps start on square {square}."},
    {"jumps_loop", "The jumps form a loop: from {_route}, and back to {square}."},
    {"extra_off_board",
     "Square {square} cannot be an extra-turn square: square {square} is off the board, which runs "
     "from 1 to {squares}."},
    {"missed_off_board",
     "Square {square} cannot be a missed-turn square: square {square} is off the board, which runs "
     "from 1 to {squares}."},
    {"extra_on_last_square",
     "Square {square} cannot be an extra-turn square: it is the last square."},
    {"missed_on_last_square",
     "Square {square} cannot be a missed-turn square: it is the last square."},
    {"extra_on_snake", "Square {square} cannot be an extra-turn square: a snake starts there."},
    {"missed_on_snake", "Square {square} cannot be a missed-turn square: a snake starts there."},
    {"extra_on_ladder", "Square {square} cannot be an extra-turn square: a ladder starts there."},
    {"missed_on_ladder", "Square {square} cannot be a missed-turn square: a ladder starts there."},
    {"missed_on_extra",
     "Square {square} cannot be a missed-turn square: it is an extra-turn square too."},
    {"trap", "A piece can reach square {square} and never finish from there."},
    {"game_too_long",
     "A lone piece needs {rolls} rolls on average, and the limit is 1,000. Take away some snakes, "
     "or add ladders."},
    {"game_far_too_long",
     "A lone piece needs over a million rolls on average, and the limit is 1,000. Take away some "
     "snakes, or add ladders."},
    {"square_needs_snake",
     "Square {square} needs a snake, or these dice would keep a piece there too long. Make it an "
     "ordinary square, or use overshoot: bounce."},
    {"no_room_for_jumps",
     "The special squares leave no room for snakes and ladders. Take some away, or use a bigger "
     "board."},
    {"no_board_so_short",
     "No board was found that takes about {rolls} rolls: the nearest took {_nearest}. Try a "
     "smaller board, bigger dice or overshoot: win."},
    {"no_board_so_long",
     "No board was found that takes about {rolls} rolls: the nearest took {_nearest}. Try a bigger "
     "board or smaller dice."},

    // Board files.
    {"board_file_too_large", "The board file is over the limit of {kib} KiB."},
    {"board_file_not_text",
     "The board file is not text. From a spreadsheet, save it as CSV; from an editor, as UTF-8."},
    {"board_file_empty", "The board file is empty."},
    {"not_a_square", "\"{text}\" is not the number of a square."},
    {"yaml_unreadable", "This cannot be read as YAML or JSON: {_cause}."},
    {"yaml_more_follows",
     "This cannot be read as YAML or JSON: more follows the end of the board."},
    {"yaml_too_deep", "This cannot be read as YAML or JSON: it is nested too deeply."},
    {"yaml_stray_comma", "This cannot be read as YAML or JSON: there is a stray comma or ---."},
    {"yaml_no_break_space", "{_fault} Put a plain space after a colon, not a no-break one."},
    {"yaml_tabs", "{_fault} Indent with spaces, not tabs."},
    {"not_a_board",
     "A board file holds keys such as \"snakes: {16: 6}\". For a table of jumps, end the file's "
     "name in .csv, .tsv or .txt."},
    {"unknown_key", "Unknown key \"{text}\"."},
    {"misspelt_key", "Unknown key \"{text}\". Did you mean \"{key}\"?"},
    {"key_twice", "The key {key} is given twice."},
    {"key_takes_one_value", "{key} takes one value, not a list."},
    {"key_takes_squares", "{key} must be a list of squares, such as [12, 33]."},
    {"key_takes_flag", "{key} must be true or false, not \"{text}\"."},
    {"key_takes_word", "{key} must be {words:or}, not \"{text}\"."},
    {"key_takes_side", "{key} must be a number from 4 to 20, not \"{text}\"."},
    {"key_not_utf8", "The {key} is not in UTF-8. Save the file as UTF-8."},
    {"dice_not_one_value", "dice takes one value, such as 2d6 for two dice of six sides."},
    {"dice_unreadable", "dice must be written like 1d6 or 2d10, not \"{text}\"."},
    {"size_unreadable",
     "size must be a number of squares from 16 to 400, such as 100 for 10x10, not \"{text}\"."},
    {"size_against_sides",
     "A size of {size} does not fit the columns and rows. Give either the size, or the columns and "
     "rows."},
    {"size_between_grids",
     "A size of {size} has no grid of {_least} to {_most} squares a side. The nearest sizes that "
     "have one are {below} and {above}."},
    {"size_beyond_grids",
     "A size of {size} has no grid of {_least} to {_most} squares a side. The nearest size that "
     "has one is {nearest}."},
    {"size_is_a_side", "{_fault} The size counts squares, so {side}x{side} is {squares}."},
    {"jump_needs_end", "The jump from {from} needs one square to end on."},
    {"jump_of_other_kind",
     "The {_field} \"{text}\" does not belong among the {key}. Use snake or ladder, to match the "
     "jump."},
    {"snake_not_a_pair", "Each of the snakes needs two squares, as in {16: 6} or [[16, 6]]."},
    {"jump_not_a_pair", "Each of the {key} needs two squares, as in {1: 38} or [[1, 38]]."},
    {"snake_needs_ends", "Each of the snakes needs from and to, start and end, or head and tail."},
    {"ladder_needs_ends",
     "Each of the ladders needs from and to, start and end, or bottom and top."},
    {"jump_needs_ends",
     "Each of the jumps needs from and to, or start and end, and perhaps a type."},
    {"stray_key_in_snake",
     "The key \"{text}\" does not belong here. Each of the snakes has from and to, start and end, "
     "or head and tail."},
    {"stray_key_in_ladder",
     "The key \"{text}\" does not belong here. Each of the ladders has from and to, start and end, "
     "or bottom and top."},
    {"stray_key_in_jump",
     "The key \"{text}\" does not belong here. Each of the jumps has from and to, or start and "
     "end, and perhaps a type."},
    {"table_without_jumps", "The table has no jumps. Write one a line, such as 38,9."},
    {"line_not_a_jump",
     "\"{text}\" is not a jump. A line holds two squares, and perhaps the word snake or ladder. To "
     "have other columns, name them in a header such as From,To,Notes. To have a line passed over, "
     "begin it with #."},
    {"line_not_a_count",
     "\"{text}\" is not a jump, nor the number of jumps below it. To have a line passed over, "
     "begin it with #."},
    {"line_against_header",
     "\"{text}\" is not a jump under the header on line {header}. Put each square in its column, "
     "and name every column that holds numbers. To have a line passed over, begin it with #."},
    {"line_opens_quote",
     "\"{text}\" opens a quote that takes in a jump below it. Close or remove the quote."},
    {"line_snake_or_ladder",
     "\"{text}\" may hold a snake or a ladder. Name its columns as \"Snake top\" or \"Ladder "
     "top\"."},
    {"line_jump_or_comment",
     "\"{text}\" may be a jump or a comment. Remove the #, or put a space after it."},
    {"line_jump_or_title",
     "\"{text}\" may be a title or a jump. For a title, begin it with #. For a jump, write "
     "\"{jump}\"."},
    {"line_jump_or_size",
     "\"{text}\" may be a size, {columns}x{rows}, or a jump. For a size, remove the line, and in a "
     "terminal add --columns {columns} --rows {rows}. For a jump, write \"{jump}\"."},

    // Notes on a board file.
    {"title_skipped", "Line {line} was passed over as a title: \"{text}\""},
    {"total_skipped", "Line {line} was passed over as a total: \"{text}\""},
    {"blank_skipped", "Line {line} was passed over as its squares are blank: \"{text}\""},
    {"numbers_skipped", "Column {column} was passed over, with its numbers."},
    {"words_skipped", "Column {column} was passed over, with its words."},
    {"named_numbers_skipped", "Column {column} (\"{name}\") was passed over, with its numbers."},
    {"named_words_skipped", "Column {column} (\"{name}\") was passed over, with its words."},
    {"many_skipped", "In all, {count} lines or columns were passed over."},

    // Questions.
    {"deck_too_large", "A deck can have at most {most} questions, in {kib} KiB. Split it in two."},
    {"deck_is_workbook",
     "This is a workbook or a document. Save it as \"CSV UTF-8\", and open that."},
    {"deck_not_text", "This is not a text file. Save it as \"CSV UTF-8\", and open that."},
    {"deck_not_utf8",
     "The file is not in UTF-8, so its letters cannot be made out. In a spreadsheet, save it as "
     "\"CSV UTF-8\". In a text editor, choose the encoding UTF-8 as you save."},
    {"deck_empty", "There is no question in this file."},
    {"too_many_cells", "A row can have at most {most} cells."},
    {"question_missing", "There are answers, but no question."},
    {"question_too_long", "A question can have at most {most} characters."},
    {"answer_too_long", "An answer can have at most {most} characters."},
    {"too_many_answers", "A question can have at most {most} answers."},
    {"no_right_answer", "There are wrong answers, but no right one."},
    {"no_answer_marked", "No answer is marked as the correct one."},
    {"right_and_wrong", "\"{text}\" is given as both right and wrong."},
    {"no_such_answer_number",
     "The correct answer is given as \"{text}\", which is not the number of an answer."},
    {"no_such_answer_letter", "ANSWER must give the letter of one of the answers above it."},
    {"no_answer_line", "This question has no line such as \"ANSWER: A\" after its answers."},

    // Notes on a file of questions.
    {"taken_for_title", "This is taken for a title, and is no question."},
    {"question_continued", "This line is taken to go on with the question above."},
    {"first_answer_right", "No column says which answer is correct, so the first is taken to be."},
    {"column_ignored", "The column \"{name}\" is passed over."},
    {"column_of_wrong_answers", "The column \"{name}\" is taken for wrong answers."},
    {"more_cells_than_header",
     "This has more cells than the header. If a cell holds a comma, put it in quotes."},
    {"asked_aloud", "This has no answer, so it is asked aloud, for the table to judge."},
    {"more_notes", "There are more such lines from here on."},

    // Only for programs.
    {"not_http", "That is not an HTTP request."},
    {"headers_too_large", "A request's headers can be at most {kib} KiB."},
    {"no_such_path", "There is nothing at this address."},
    {"wrong_method", "This address takes only {methods}."},
    {"websocket_only",
     "This address takes only WebSockets. A proxy must pass on the Upgrade header."},
    {"bad_admin_token", "That needs the server's admin token, as a bearer token."},
    {"address_wrong_tokens",
     "Too many wrong admin tokens from your address. Wait a minute, then try again."},
    {"table_of_group", "That is one table of the group {group}. End the group."},
    {"frame_unreadable", "A binary frame must hold one ladders.v1.ClientMessage."},
    {"json_unreadable", "The JSON cannot be read: {_cause}"},
    {"json_too_deep", "The JSON is nested more than {most} deep."},
    {"unknown_request",
     "This server has no such request. Begin with create, join, quick or watch."},
    {"not_in_room", "Create, join or watch a room first."},
    {"in_another_room", "Leave this room before entering another."},
    {"already_a_member", "You are already in this room. Send sit to take one more seat."},
    {"host_cannot_join", "This connection hosts the group. Join on another one to play."},
    {"only_for_groups", "That is for a group, and this is a single room."},
    {"not_for_groups", "In a group, bots take the spare seats at the start."},
    {"bad_token_length", "A token of your own must be {least} to {most} random characters."},
    {"bad_seat_count", "A room has {least} to {most} seats."},
    {"turn_limit_too_long", "A turn can be limited to at most {most} seconds. 0 is no limit."},
    {"round_limit_too_long", "A round can be limited to at most {most} seconds. 0 is no limit."},
    {"bad_looks", "There is no such colour or piece."},
    {"bad_bot_level", "A bot's level is easy, normal or hard."},
    {"bad_gesture", "An emote needs a gesture, such as GESTURE_WAVE."},
    {"bad_asked", "Questions are asked on every roll, or at jumps."},
    {"bad_stir_length", "A stir must be exactly {bytes} bytes."},
    {"cannot_stir", "Those seated when the game is locked can stir once, before it starts."},
    {"turn_not_come", "Turn {turn} has not come: this is turn {present}."},
    {"nothing_to_choose", "There is nothing to choose. Roll first."},
    {"bad_distance", "This throw cannot move {distance}. Choose {options:or}."},
    {"nothing_asked", "No question has been asked. Roll first."},
    {"judgement_missing", "This question is answered aloud. Say in judged whether it was right."},
    {"answer_not_offered", "That is not one of the question's answers."},
    {"no_such_preset",
     "There is no such preset. Choose classic, arcade, party, tactics or little."},
    {"preset_and_board", "Give a preset or a board, not both."},
    {"no_board_given", "Give a preset, a board, a file or a recipe."},
    {"unknown_rule_value", "This release does not know that value of {key}."},
    {"bad_recipe_rolls", "A board can take 1 to 1,000 rolls on average, not {rolls}."},
    {"too_many_positions", "Ask about at most {most} positions at a time, not {positions}."},
    {"position_empty", "A position needs at least one piece."},
    {"bad_position_seats", "A position has {least} to {most} squares, one a seat, not {seats}."},
    {"bad_position_next", "Seat {seat} cannot be next: the seats are 1 to {seats}."},
    {"bad_position_owing", "Seat {seat} cannot owe a turn: the seats are 1 to {seats}."},
    {"bad_position_run", "A run is 0 to {most} throws, not {run}."},
    {"position_off_board", "Square {square} is off the board, which ends at {squares}."},
    {"position_unreachable",
     "No piece can reach square {square}, and one put there might never finish."},
    {"position_two_winners", "Only one piece can stand on square {square}, the last."},
    {"bad_record_seats", "A record has 2 to 4 seats, of which one rolls first."},
    {"bad_record_move", "Move {move} is not one that the rules allow."},
    {"review_with_questions", "A game with questions has no review."},
});

}  // namespace ladders
