/*
 * A lesson's words. Where they call a position safe or unsafe, or give its value, they do so in
 * braces, and the solver must agree:
 *
 *     Leave {safe 3 5}.    Never {unsafe 6 | six stones}.    {value=2 nim 2} is worth 2.
 *
 * What is shown is the position as it was typed, or else the words after the bar. "{{" is a brace.
 */
#ifndef NIMBER_LEARN_PROSE_H
#define NIMBER_LEARN_PROSE_H

#include "base/i18n.h"
#include "learn/cases.h"

typedef struct {
    size_t offset; /* in the text that is shown */
    size_t length;
    bool wins;
    char *notation; /* exact, of the first position that it names */
} Claim;

typedef struct {
    char *text; /* printable, and without its markup */
    LIST(Claim) claims;
} Wording;

/* A title or a paragraph. Starts as {0}. */
typedef struct {
    Wording written;
    Wording translations[LANGUAGE_COUNT]; /* without a text where there is none */
    bool stressed;
} Words;

typedef LIST(Words) Prose;

/* With no reader, braces are not markup. Free the words whatever the result. */
bool wording_read(const CaseReader *reader, const char *line, Wording *wording, Error *error);

/* In that language, or the current one, if they have it; or else as they were written. */
const Wording *words_in(const Words *words, Language language);
const Wording *words_wording(const Words *words);
const char *words_text(const Words *words);

/* Appends its paragraphs, with an empty line before each if anything comes before it. */
void prose_write(const Prose *prose, Text *text);

void words_free(Words *words);
void prose_free(Prose *prose);

#endif
