#include "cli/reasons.h"

#include "plain/console.h"
#include "plain/output.h"
#include "rules/typeset.h"

#include <string.h>

static const char *const layer_names[LAYER_COUNT] = {
    [LAYER_VERDICT] = "verdict",
    [LAYER_IDEA] = "idea",
    [LAYER_WORKING] = "working",
    [LAYER_MOVES] = "moves",
};

void reasons_print(const Explanation *why, Layer first, Layer last, int indent)
{
    Typeset typeset = typeset_explanation(why, first, last, console_prose_width(stdout) - indent);
    Text lines = {0};
    Text indented = {0};
    typeset_write(&typeset, &lines);
    text_add_indented(&indented, text_string(&lines), indent);
    output_drain(&indented);
    text_free(&indented);
    text_free(&lines);
    typeset_free(&typeset);
}

static void add_table(const Block *block, Json *json)
{
    json_open(json, "table", '[');
    for (size_t row = 0; row < block->cells.count / block->columns; row++) {
        json_open(json, NULL, '[');
        for (size_t column = 0; column < block->columns; column++) {
            json_string(json, NULL, block->cells.items[row * block->columns + column].text);
        }
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void add_terms(const Block *block, Json *json)
{
    json_open(json, "xor", '[');
    for (size_t i = 0; i < block->terms.count; i++) {
        json_open(json, NULL, '{');
        json_string(json, "name", block->terms.items[i].name);
        json_number(json, "value", block->terms.items[i].value);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void reasons_json(const Explanation *why, const char *key, Json *json)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < why->blocks.count; i++) {
        const Block *const block = &why->blocks.items[i];
        json_open(json, NULL, '{');
        json_string(json, "layer", layer_names[block->layer]);
        switch (block->kind) {
        case BLOCK_PARAGRAPH:
            json_string(json, "text", block->text);
            break;
        case BLOCK_TABLE:
            add_table(block, json);
            break;
        case BLOCK_XOR:
            add_terms(block, json);
            break;
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}
