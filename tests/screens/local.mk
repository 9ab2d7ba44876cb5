check_PROGRAMS += tests/screens/home_test tests/screens/monkey_test tests/screens/play_test tests/screens/terminal_test
check_PROGRAMS += tests/screens/games_test
check_PROGRAMS += tests/screens/class_test
