/* Whole files for tests. A failure fails the test. */
#ifndef NIMBER_TESTS_SUPPORT_FILES_H
#define NIMBER_TESTS_SUPPORT_FILES_H

/* Creates the folders too. */
void write_file(const char *path, const char *contents);

void assert_file_holds(const char *path, const char *contents);

#endif
