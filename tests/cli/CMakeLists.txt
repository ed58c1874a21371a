ladders_test(cli SOURCES cli_test.cpp LINKS ladders_address ladders_online ladders_screen)
