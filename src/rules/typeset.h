/* Sets an explanation in lines of a given width, for a panel or for standard output. */
#ifndef NIMBER_RULES_TYPESET_H
#define NIMBER_RULES_TYPESET_H

#include "base/text.h"
#include "rules/explanation.h"

typedef enum {
    TONE_PLAIN,
    TONE_QUIET,    /* headings, and zero bits */
    TONE_STRESSED, /* the verdict, odd columns, stressed cells */
    TONE_RULE,     /* a run of hyphens, which a screen may draw as a line */
} Tone;

/* Text at a place. Spans come in reading order. */
typedef struct {
    int line;
    int column;
    Tone tone;
    char *text;
} Span;

typedef struct {
    LIST(Span) spans;
    int line_count;
} Typeset;

/* The layers from `first` to `last`, both included. */
Typeset typeset_explanation(const Explanation *why, Layer first, Layer last, int width);
void typeset_free(Typeset *typeset);

/* The same as plain lines, each ending in a newline. */
void typeset_write(const Explanation *why, Layer first, Layer last, int width, Text *text);

#endif
