check_PROGRAMS += \
	tests/widgets/chart_view_test \
	tests/widgets/widgets_test
