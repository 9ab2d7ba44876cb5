/* A class's marks, for a person to read or for a spreadsheet. */
#ifndef NIMBER_PLAIN_MARKS_H
#define NIMBER_PLAIN_MARKS_H

#include "learn/markbook.h"
#include "ui/term/glyphs.h"

/* Pupils against questions, then the questions most missed and the commonest wrong answers. */
void plain_marks(const Markbook *book, const char *title, GlyphSet glyphs);

/* A row for each pupil. */
void plain_marks_csv(const Markbook *book);

#endif
