/* Writes a worksheet as pages of plain text. */
#ifndef NIMBER_WORKSHEET_PAGES_H
#define NIMBER_WORKSHEET_PAGES_H

#include "ui/term/glyphs.h"
#include "worksheet/worksheet.h"

enum {
    PAGE_WIDTH = 76,
    PAGE_LINES = 60,
};

/* Appends those sides. The key starts a page, and `page_break` goes between any two. */
void worksheet_write_pages(const Worksheet *sheet, unsigned sides, GlyphSet glyphs,
                           const char *page_break, Text *text);

#endif
