#include "base/spelling.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_WORD = 32,
    LETTERS_PER_SLIP = 3,
};

int spelling_find(const char *typed, const char *names)
{
    for (int index = 0; *names != '\0'; index++) {
        const size_t length = strcspn(names, "|");
        if (length == strlen(typed) && strncasecmp(names, typed, length) == 0) {
            return index;
        }
        names += length + (names[length] == '|');
    }
    return -1;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many letters must be added, dropped, changed, or swapped with a neighbour. */
static size_t slips_between(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t slips[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            size_t least = MIN(slips[i - 1][j], slips[i][j - 1]) + 1;
            least = MIN(least, slips[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                least = MIN(least, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = least;
        }
    }
    return slips[a_length][b_length];
}

void spelling_consider(Spelling *spelling, const char *name)
{
    const size_t typed_length = strlen(spelling->typed);
    const size_t name_length = strlen(name);
    if (typed_length == 0 || typed_length > LONGEST_WORD || name_length > LONGEST_WORD) {
        return;
    }
    const bool cut_short = strncasecmp(spelling->typed, name, typed_length) == 0;
    const size_t slips = slips_between(spelling->typed, typed_length, name, name_length);
    const size_t distance = cut_short ? MIN(slips, 1) : slips;
    const size_t allowed = MAX(1, MAX(typed_length, name_length) / LETTERS_PER_SLIP);
    if (distance <= allowed && (spelling->nearest == NULL || distance < spelling->distance)) {
        spelling->nearest = name;
        spelling->distance = distance;
    }
}
