/* Writes a worksheet as one web page to print, which has no script and fetches nothing. */
#ifndef NIMBER_WORKSHEET_HTML_H
#define NIMBER_WORKSHEET_HTML_H

#include "worksheet/worksheet.h"

/* Appends those sides. The key starts a sheet of paper. */
void worksheet_write_html(const Worksheet *sheet, unsigned sides, Text *html);

#endif
