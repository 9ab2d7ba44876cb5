/* cmocka, with the headers that it wants first. One program runs one group. */
#ifndef NIMBER_TESTS_SUPPORT_TEST_H
#define NIMBER_TESTS_SUPPORT_TEST_H

#include "base/attributes.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#ifdef __has_feature
#define IS_SANITIZED __has_feature(address_sanitizer)
#elif defined __SANITIZE_ADDRESS__
#define IS_SANITIZED 1
#else
#define IS_SANITIZED 0
#endif

/* For a count that only repeats the same paths: the plain run has it all, and a sanitized one less.
 */
#define FULL_OR_SANITIZED(full, sanitized) (IS_SANITIZED ? (sanitized) : (full))

/* Defines a case that needs no state. */
#define TEST(name) static void name(void **state UNUSED)

#define assert_contains(text, wanted)                            \
    do {                                                         \
        if (strstr(text, wanted) == NULL) {                      \
            fail_msg("\"%s\" is not in:\n%s", (wanted), (text)); \
        }                                                        \
    } while (0)

#endif
