/* Sets an explanation in lines of a given width, for a panel or for standard output. */
#ifndef NIMBER_CORE_LAYOUT_H
#define NIMBER_CORE_LAYOUT_H

#include "base/text.h"
#include "core/explanation.h"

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
} Layout;

/* The layers from `first` to `last`, both included. */
Layout layout_of(const Explanation *why, Layer first, Layer last, int width);
void layout_free(Layout *layout);

/* As plain lines, each ending in a newline. */
void layout_write(const Layout *layout, Text *text);

#endif
