// What the page says for each of the server's reasons, which docs/reasons.md lists.

export type Values = Record<string, string>;

// Sentences that serve several reasons.
const closed = "This room is closed to newcomers.";
const removed = "The host has removed you. You can only watch.";
const seatsTurn = ({ seat }: Values) => `It is seat ${seat}’s turn.`;
const answerFirst = "Answer the question first.";
const hostOnly = "Only the host can do that.";
const changedHands = ({ seat }: Values) =>
  `Someone else has seat ${seat} now, so nothing was done.`;
const roundOver = "The round is over.";
const tableGone = "That table has gone.";
const tooFast = "That was a lot at once. Try again in a moment.";
const busy = "The server is busy. Try again in a little while.";
const outage = "The server has a problem. Try again in a moment.";
const tooSlow = "That takes too long to work out on this board.";
const jumpOffBoard = ({ from, to, squares }: Values) =>
  `The jump from ${from} to ${to} must stay within 1 to ${squares}.`;
const jumpFromLast = ({ from, to }: Values) =>
  `The jump from ${from} to ${to} cannot start on the last square.`;
const mustGoDown = ({ from, to }: Values) => `The snake from ${from} to ${to} must go down.`;
const mustGoUp = ({ from, to }: Values) => `The ladder from ${from} to ${to} must go up.`;
const signOffBoard = ({ square, squares }: Values) =>
  `The sign on ${square} must be within 1 to ${squares}.`;
const signOnLast = ({ square }: Values) =>
  `Square ${square} is the last, so it cannot have a sign.`;
const signOnJump = ({ square }: Values) =>
  `A snake or ladder starts on ${square}, so it cannot have a sign.`;
const saveAsCsv = "Save the file as “CSV UTF-8”, and open that.";
const needsEnds = "Each jump needs “from” and “to”.";
const strayKey = ({ text }: Values) => `“${text}” does not belong here. Use “from” and “to”.`;
const notAJump = ({ text }: Values) =>
  `“${text}” is not a jump. Write two squares, or begin the line with #.`;
const lineSkipped = ({ line, text }: Values) => `Line ${line} was skipped: “${text}”.`;
const columnSkipped = ({ column }: Values) => `Column ${column} was skipped.`;
const namedColumnSkipped = ({ column, name }: Values) =>
  `Column ${column}, “${name}”, was skipped.`;
const noRightAnswer = "No answer is marked as right.";

export const reasons = {
  // Entering a room.
  no_such_room: "No room has that code. It may be mistyped, or have expired.",
  no_seat_to_resume: "Your seat has gone. Try joining again.",
  room_full: "This room is full, but you can watch.",
  group_full: ({ people }: Values) =>
    `This class is full, with ${people} people, but you can watch.`,
  match_made: "That match has begun. Try again.",
  room_closed: closed,
  room_closed_to_companions: closed,
  still_removed: removed,
  client_too_old: "Reload the page to play this game.",
  too_many_companions: ({ seats }: Values) => `At most ${seats} people can share a device.`,
  one_seat_in_quick_match: "To share a device, open a room of your own.",
  name_too_long: ({ most }: Values) => `A name can have at most ${most} characters.`,

  // Being sent out of one.
  removed,
  replaced: "Your game has moved to another tab or device.",
  room_ended: "This room has ended.",
  group_ended: "This class has ended.",
  room_damaged: "This room is damaged. Open a new one.",

  // Playing.
  not_seated: "Take a seat to do that.",
  seat_not_yours: ({ seat }: Values) => `Seat ${seat} is not yours.`,
  game_not_started: "The game has not started.",
  game_started: "The game has already started.",
  game_over: "The game is over.",
  game_paused: "The game is paused.",
  not_your_turn: seatsTurn,
  turn_played: ({ turn }: Values) => `Turn ${turn} is over.`,
  turn_chosen: ({ turn, options, distance }: Values) =>
    `Turn ${turn} is over. Of ${options}, the choice was ${distance}.`,
  choice_awaited: ({ options }: Values) => `Choose one of ${options}.`,
  answer_awaited: answerFirst,
  choice_after_question: answerFirst,
  not_your_question: seatsTurn,
  not_the_judge: "Someone else judges this answer.",
  typed_answer_too_long: "That answer is too long.",
  deck_unreadable: "The questions cannot be read just now.",

  // Hosting.
  not_host: hostOnly,
  restart_needs_seat: "Only the host or a player can restart.",
  restart_needs_host: hostOnly,
  not_in_lobby: "That can only be done before a game starts.",
  no_empty_seat: "No seat is empty.",
  seat_empty: ({ seat }: Values) => `Seat ${seat} is empty.`,
  seat_taken: ({ seat }: Values) => `Seat ${seat} is taken, so it must stay.`,
  own_seat: "That is your own seat.",
  other_to_remove: changedHands,
  other_to_rename: changedHands,
  bot_name_fixed: "A bot keeps its name.",
  name_invisible: "Type a name.",
  names_are_given: "Here, everyone is given a name.",
  questions_need_private_room: "Only a private room can have questions.",
  player_too_old: ({ name }: Values) => `${name} must reload the page to play by these rules.`,
  round_not_started: "The round has not started.",
  round_started: "The round has already started.",
  round_over: roundOver,
  round_over_at_table: roundOver,
  table_size_fixed: "People have sat down, so the tables cannot change size.",
  table_gone: tableGone,
  no_such_table: tableGone,

  // Limits and the server.
  too_many_requests: tooFast,
  too_many_emotes: tooFast,
  address_requests: tooFast,
  address_wrong_codes: "Too many wrong codes. Try again in a moment.",
  address_rooms: tooFast,
  address_games: tooFast,
  address_boards: tooFast,
  address_storage: tooFast,
  address_connections: "Too many devices on your network are connected.",
  server_connections: busy,
  server_rooms: busy,
  server_busy: busy,
  server_busy_with_boards: busy,
  cannot_store: outage,
  cannot_read: outage,
  origin_not_allowed: "The server does not allow play from this address.",
  body_too_large: "That is too big to send.",
  no_such_game: "This game has not finished, or is no longer kept.",
  record_damaged: "This game’s record is damaged.",
  record_too_new: "This game is too new for this server.",
  odds_slow_with_choice: tooSlow,
  odds_slow_with_collisions: tooSlow,
  review_too_slow: tooSlow,

  // Boards and rules.
  bad_columns: ({ least, most, columns }: Values) =>
    `A board has ${least} to ${most} columns, not ${columns}.`,
  bad_rows: ({ least, most, rows }: Values) => `A board has ${least} to ${most} rows, not ${rows}.`,
  bad_dice: ({ most_dice, least_sides, most_sides }: Values) =>
    `Use 1 to ${most_dice} dice of ${least_sides} to ${most_sides} sides.`,
  dice_exceed_board: ({ highest, squares }: Values) =>
    `The dice can roll ${highest}, but the board ends at ${squares}.`,
  doubles_need_dice: "Doubles need more than one die.",
  choice_needs_two_dice: "Choosing a die needs exactly two dice.",
  third_needs_extra_turn: "“The third in a row” needs a roll that gives another turn.",
  snake_off_board: jumpOffBoard,
  ladder_off_board: jumpOffBoard,
  snake_from_last_square: jumpFromLast,
  ladder_from_last_square: jumpFromLast,
  snake_goes_nowhere: mustGoDown,
  ladder_goes_nowhere: mustGoUp,
  snake_goes_up: mustGoDown,
  ladder_goes_down: mustGoUp,
  two_jumps: ({ square }: Values) => `Only one snake or ladder can start on ${square}.`,
  jumps_loop: ({ square }: Values) => `The snakes and ladders from ${square} go round in a circle.`,
  extra_off_board: signOffBoard,
  missed_off_board: signOffBoard,
  extra_on_last_square: signOnLast,
  missed_on_last_square: signOnLast,
  extra_on_snake: signOnJump,
  missed_on_snake: signOnJump,
  extra_on_ladder: signOnJump,
  missed_on_ladder: signOnJump,
  missed_on_extra: ({ square }: Values) => `Square ${square} can have only one sign.`,
  trap: ({ square }: Values) => `A piece on ${square} could never finish.`,
  game_too_long: ({ rolls }: Values) =>
    `A game would take about ${rolls} rolls. Remove snakes, or add ladders.`,
  game_far_too_long: "A game would hardly ever end. Remove snakes, or add ladders.",
  square_needs_snake: ({ square }: Values) =>
    `Pieces would get stuck on ${square}. Remove its sign.`,
  no_room_for_jumps: "The signs leave no room for snakes and ladders.",
  no_board_so_short: ({ rolls }: Values) =>
    `For ${rolls} rolls, try a smaller board or bigger dice.`,
  no_board_so_long: ({ rolls }: Values) =>
    `For ${rolls} rolls, try a bigger board or smaller dice.`,

  // Board files.
  board_file_too_large: ({ kib }: Values) => `The file can be at most ${kib} KB.`,
  board_file_not_text: saveAsCsv,
  board_file_empty: "The file is empty.",
  not_a_square: ({ text }: Values) => `“${text}” is not a square’s number.`,
  yaml_unreadable: "This cannot be read as YAML or JSON.",
  yaml_more_follows: "Something follows the end of the board.",
  yaml_too_deep: "This is nested too deeply.",
  yaml_stray_comma: "There is a stray comma or “---”.",
  yaml_no_break_space: "Put a plain space after each colon, not a no-break one.",
  yaml_tabs: "Indent with spaces, not tabs.",
  not_a_board: "This is not a board. If it is a table, end its name in “.csv”.",
  unknown_key: ({ text }: Values) => `“${text}” is not known.`,
  misspelt_key: ({ text, key }: Values) => `“${text}” is not known. Did you mean “${key}”?`,
  key_twice: ({ key }: Values) => `“${key}” is given twice.`,
  key_takes_one_value: ({ key }: Values) => `“${key}” takes one value, not a list.`,
  key_takes_squares: ({ key }: Values) => `“${key}” takes a list of squares, such as [12, 33].`,
  key_takes_flag: ({ key, text }: Values) => `“${key}” must be “true” or “false”, not “${text}”.`,
  key_takes_word: ({ key, text, words }: Values) =>
    `“${key}” cannot be “${text}”. Use one of: ${words}.`,
  key_takes_side: ({ key, text }: Values) => `“${key}” must be a number, not “${text}”.`,
  key_not_utf8: ({ key }: Values) => `“${key}” cannot be read. Save the file as UTF-8.`,
  dice_not_one_value: "Write “dice” like 2d6, for two dice of six sides.",
  dice_unreadable: ({ text }: Values) => `Write “dice” like 2d6, not “${text}”.`,
  size_unreadable: ({ text }: Values) => `“size” must be a number of squares, not “${text}”.`,
  size_against_sides: ({ size }: Values) =>
    `A size of ${size} does not match the columns and rows.`,
  size_between_grids: ({ size, below, above }: Values) =>
    `No board has a size of ${size}. Try ${below} or ${above}.`,
  size_beyond_grids: ({ size, nearest }: Values) =>
    `No board has a size of ${size}. Try ${nearest}.`,
  size_is_a_side: ({ side, squares }: Values) =>
    `“size” counts squares: for ${side} × ${side}, write ${squares}.`,
  jump_needs_end: ({ from }: Values) => `The jump from ${from} needs one square to end on.`,
  jump_of_other_kind: ({ text, key }: Values) => `“${text}” does not belong in “${key}”.`,
  snake_not_a_pair: "Each snake needs two squares, such as [[16, 6]].",
  jump_not_a_pair: ({ key }: Values) => `Each of “${key}” needs two squares, such as [[1, 38]].`,
  snake_needs_ends: needsEnds,
  ladder_needs_ends: needsEnds,
  jump_needs_ends: needsEnds,
  stray_key_in_snake: strayKey,
  stray_key_in_ladder: strayKey,
  stray_key_in_jump: strayKey,
  table_without_jumps: "The table has no jumps. Write one on each line, such as “38,9”.",
  line_not_a_jump: notAJump,
  line_not_a_count: notAJump,
  line_against_header: ({ text, header }: Values) =>
    `“${text}” does not fit the headings on line ${header}.`,
  line_opens_quote: ({ text }: Values) => `Close the quotation mark in “${text}”.`,
  line_snake_or_ladder: ({ text }: Values) =>
    `Is “${text}” a snake or a ladder? Head its column “Snake top” or “Ladder top”.`,
  line_jump_or_comment: ({ text }: Values) =>
    `Is “${text}” a jump? If so, remove the #. If not, put a space after it.`,
  line_jump_or_title: ({ text, jump }: Values) =>
    `Is “${text}” a jump? If so, write “${jump}”. If not, begin it with #.`,
  line_jump_or_size: ({ text, columns, rows, jump }: Values) =>
    `Is “${text}” the size, ${columns} × ${rows}? If so, remove it. If not, write “${jump}”.`,

  // Notes on a board file.
  title_skipped: lineSkipped,
  total_skipped: lineSkipped,
  blank_skipped: lineSkipped,
  numbers_skipped: columnSkipped,
  words_skipped: columnSkipped,
  named_numbers_skipped: namedColumnSkipped,
  named_words_skipped: namedColumnSkipped,
  many_skipped: ({ count }: Values) => `In all, ${count} lines or columns were skipped.`,

  // Questions.
  deck_too_large: ({ most, kib }: Values) =>
    `The limit is ${most} questions, in ${kib} KB. Split them in two.`,
  deck_is_workbook: saveAsCsv,
  deck_not_text: saveAsCsv,
  deck_not_utf8: "The letters cannot be read. Save the file as UTF-8, or as “CSV UTF-8”.",
  deck_empty: "The file has no questions.",
  too_many_cells: ({ most }: Values) => `A row can have at most ${most} cells.`,
  question_missing: "There are answers, but no question.",
  question_too_long: ({ most }: Values) => `A question can have at most ${most} characters.`,
  answer_too_long: ({ most }: Values) => `An answer can have at most ${most} characters.`,
  too_many_answers: ({ most }: Values) => `A question can have at most ${most} answers.`,
  no_right_answer: noRightAnswer,
  no_answer_marked: noRightAnswer,
  right_and_wrong: ({ text }: Values) => `“${text}” is both right and wrong.`,
  no_such_answer_number: ({ text }: Values) => `“${text}” is not the number of an answer.`,
  no_such_answer_letter: "“ANSWER” must give the letter of an answer above it.",
  no_answer_line: "Add a line such as “ANSWER: A” after the answers.",

  // Notes on a file of questions.
  taken_for_title: "This was read as a title.",
  question_continued: "This was read as part of the question above.",
  first_answer_right: "The first answer was taken as the right one.",
  column_ignored: ({ name }: Values) => `The column “${name}” was skipped.`,
  column_of_wrong_answers: ({ name }: Values) => `The column “${name}” was read as wrong answers.`,
  more_cells_than_header:
    "This has more cells than headings. Put quotes around any that has a comma.",
  asked_aloud: "This has no answer, so the players will judge it.",
  more_notes: "More such lines follow.",
};
