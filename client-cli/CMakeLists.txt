pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

add_library(ladders_address STATIC address.cpp)
target_link_libraries(ladders_address PUBLIC ladders_base)
add_subdirectory(load)

add_library(ladders_screen STATIC
  screen/animator.cpp screen/board_art.cpp screen/board_window.cpp screen/canvas.cpp
  screen/card.cpp screen/charts.cpp screen/confetti.cpp screen/dots.cpp screen/game_view.cpp screen/interrupt.cpp
  screen/odds_worker.cpp screen/panel.cpp screen/terminal.cpp screen/words.cpp)
# The macros of curses.h, such as `move` and `erase`, must reach no other file.
set_source_files_properties(screen/terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(ladders_screen SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(ladders_screen
  PUBLIC ladders_boards
  PRIVATE ladders_odds PkgConfig::ncursesw Threads::Threads)

add_library(ladders_online STATIC
  online/api.cpp online/autopilot.cpp online/connection.cpp online/game_auditor.cpp
  online/group_client.cpp online/membership.cpp online/network.cpp online/room_client.cpp
  online/seat_file.cpp online/trouble.cpp)
target_link_libraries(ladders_online
  PUBLIC ladders_address ladders_record ladders_room
  PRIVATE OpenSSL::SSL Threads::Threads)

add_library(ladders_arena STATIC arena/child.cpp arena/match.cpp arena/private_server.cpp)
target_link_libraries(ladders_arena PUBLIC ladders_online)

add_executable(ladders
  main.cpp command_line.cpp spelling.cpp
  commands/admin.cpp
  commands/arena.cpp commands/board.cpp commands/commentary.cpp commands/game_review.cpp
  commands/group.cpp commands/group_at_screen.cpp commands/group_in_pipe.cpp
  commands/group_report.cpp commands/history.cpp commands/inputs.cpp commands/odds.cpp
  commands/offline_record.cpp commands/play.cpp commands/play_at_screen.cpp commands/questions.cpp
  commands/record.cpp commands/record_source.cpp commands/room.cpp commands/room_at_screen.cpp
  commands/room_in_pipe.cpp commands/room_keys.cpp commands/room_news.cpp commands/seats.cpp)
target_compile_definitions(ladders PRIVATE LADDERS_VERSION="${PROJECT_VERSION}")
target_link_libraries(ladders PRIVATE
  ladders_arena ladders_files ladders_load ladders_odds ladders_online ladders_screen CLI11::CLI11)
install(TARGETS ladders RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})

# For both programs. tools/manuals/generate.py writes them, and they are committed, since a build for
# another architecture cannot run what it has built.
install(DIRECTORY generated/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY generated/bash/ DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY generated/fish/ DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in the first under /usr/local, and in the second under /usr.
install(DIRECTORY generated/zsh/ DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(DIRECTORY generated/zsh/ DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
