/* Prints an explanation. */
#ifndef NIMBER_CLI_REASONS_H
#define NIMBER_CLI_REASONS_H

#include "cli/json.h"
#include "rules/explanation.h"

/* The layers from `first` to `last`, set to the terminal's width less `indent`. */
void reasons_print(const Explanation *why, Layer first, Layer last, int indent);

/* An array of blocks. Each has its "layer", and a "text", a "table" or an "xor". */
void reasons_json(const Explanation *why, const char *key, Json *json);

#endif
