check_PROGRAMS += tests/widgets/widgets_test
