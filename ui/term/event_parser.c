#include "ui/term/event_parser.h"

#include <string.h>

enum {
    ESCAPE_PATIENCE_MS = 25,
    SEQUENCE_PATIENCE_MS = 1000,
    MAX_PARAMETERS = 3,
    MAX_PARAMETER = 9999,
    PASTE_BEGINS = 200,
    MOUSE_MODIFIERS = 4 | 8 | 16,
    MOUSE_WHEEL_UP = 64,
    MOUSE_WHEEL_DOWN = 65,
    OLD_MOUSE_BYTES = 3,
    OLD_MOUSE_OFFSET = 32,
};

static const char paste_ends[] = "\033[201~";

typedef enum {
    STEP_EVENT,
    STEP_SKIPPED,
    STEP_UNFINISHED,
} Step;

/* ESC [ or ESC O, then numbers, then a final byte. */
typedef struct {
    int parameters[MAX_PARAMETERS];
    char prefix, final;
    size_t length;
} Sequence;

void event_parser_free(EventParser *parser)
{
    text_free(&parser->bytes);
    text_free(&parser->paste);
    *parser = (EventParser){0};
}

static const char *waiting(const EventParser *parser)
{
    return text_string(&parser->bytes) + parser->taken;
}

static size_t waiting_length(const EventParser *parser)
{
    return parser->bytes.length - parser->taken;
}

static Step press(Key key, Event *event)
{
    *event = (Event){.kind = EVENT_KEY, .key = key};
    return key != 0 ? STEP_EVENT : STEP_SKIPPED;
}

static Step mouse(int button, int column, int row, Event *event)
{
    button &= ~MOUSE_MODIFIERS;
    const int wheel = (button == MOUSE_WHEEL_DOWN) - (button == MOUSE_WHEEL_UP);
    *event = (Event){.kind = wheel != 0 ? EVENT_WHEEL : EVENT_CLICK,
                     .point = {column - 1, row - 1},
                     .wheel = wheel};
    return button == 0 || wheel != 0 ? STEP_EVENT : STEP_SKIPPED;
}

static bool read_sequence(const char *bytes, size_t length, Sequence *sequence)
{
    *sequence = (Sequence){0};
    size_t index = 0;
    for (size_t i = 2; i < length; i++) {
        const char byte = bytes[i];
        if (byte >= '0' && byte <= '9') {
            int *parameter = &sequence->parameters[index];
            *parameter = MIN(*parameter * 10 + (byte - '0'), MAX_PARAMETER);
        } else if (byte == ';') {
            index = MIN(index + 1, MAX_PARAMETERS - 1);
        } else if (i == 2 && (byte == '<' || byte == '?' || byte == '[')) {
            sequence->prefix = byte;
        } else {
            sequence->final = byte;
            sequence->length = byte == PRESS_ESCAPE ? i : i + 1;
            return true;
        }
    }
    return false;
}

static Key key_of(const Sequence *sequence)
{
    static const struct {
        char final;
        int number;
        Key key;
    } keys[] = {
        {'A', 0, PRESS_UP},      {'B', 0, PRESS_DOWN},      {'C', 0, PRESS_RIGHT},
        {'D', 0, PRESS_LEFT},    {'H', 0, PRESS_HOME},      {'F', 0, PRESS_END},
        {'M', 0, PRESS_ENTER},   {'P', 0, PRESS_F1},        {'Z', 0, PRESS_BACK_TAB},
        {'~', 1, PRESS_HOME},    {'~', 3, PRESS_DELETE},    {'~', 4, PRESS_END},
        {'~', 5, PRESS_PAGE_UP}, {'~', 6, PRESS_PAGE_DOWN}, {'~', 7, PRESS_HOME},
        {'~', 8, PRESS_END},     {'~', 11, PRESS_F1},
    };
    const int number = sequence->final == '~' ? sequence->parameters[0] : 0;
    for (size_t i = 0; i < LENGTH(keys) && sequence->prefix == 0; i++) {
        if (keys[i].final == sequence->final && keys[i].number == number) {
            return keys[i].key;
        }
    }
    return 0;
}

static Step step_sequence(EventParser *parser, Event *event)
{
    const char *bytes = waiting(parser);
    Sequence sequence;
    if (!read_sequence(bytes, waiting_length(parser), &sequence)) {
        return STEP_UNFINISHED;
    }
    const int *numbers = sequence.parameters;
    if (bytes[1] == '[' && bytes[2] == 'M') {
        if (waiting_length(parser) < sequence.length + OLD_MOUSE_BYTES) {
            return STEP_UNFINISHED;
        }
        const unsigned char *report = (const unsigned char *)bytes + sequence.length;
        parser->taken += sequence.length + OLD_MOUSE_BYTES;
        return mouse(report[0] - OLD_MOUSE_OFFSET, report[1] - OLD_MOUSE_OFFSET,
                     report[2] - OLD_MOUSE_OFFSET, event);
    }
    parser->taken += sequence.length;
    if (sequence.prefix == '<' && sequence.final == 'M') {
        return mouse(numbers[0], numbers[1], numbers[2], event);
    }
    if (sequence.final == 'R' && numbers[0] == 1) {
        parser->reported_column = numbers[1];
    } else if (sequence.final == '~' && numbers[0] == PASTE_BEGINS) {
        parser->pasting = true;
        text_truncate(&parser->paste, 0);
    }
    return press(key_of(&sequence), event);
}

static Step step_paste(EventParser *parser, bool quiet, Event *event)
{
    for (; waiting_length(parser) > 0; parser->taken++) {
        const size_t length = MIN(waiting_length(parser), strlen(paste_ends));
        if (memcmp(waiting(parser), paste_ends, length) == 0) {
            break;
        }
        if (parser->paste.length < EVENT_PARSER_MAX_PASTE && *waiting(parser) != '\0') {
            text_add_bytes(&parser->paste, waiting(parser), 1);
        }
    }
    if (waiting_length(parser) < strlen(paste_ends) && !quiet) {
        return STEP_UNFINISHED;
    }
    parser->taken += MIN(waiting_length(parser), strlen(paste_ends));
    parser->pasting = false;
    *event = (Event){.kind = EVENT_PASTE, .text = text_string(&parser->paste)};
    return STEP_EVENT;
}

static Step step_character(EventParser *parser, Event *event)
{
    const char *start = waiting(parser);
    const char *cursor = start;
    const char *end = start + waiting_length(parser);
    const unsigned char lead = (unsigned char)*start;
    if (end - start < 1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0)) {
        return STEP_UNFINISHED;
    }
    const Codepoint character = utf8_next(&cursor, end);
    cursor += character == '\r' && *cursor == '\n';
    parser->taken += (size_t)(cursor - start);
    return press(character == '\r'   ? PRESS_ENTER
                 : character == '\b' ? PRESS_BACKSPACE
                                     : character,
                 event);
}

static bool opens_sequence(const char *bytes)
{
    return bytes[0] == PRESS_ESCAPE && (bytes[1] == '[' || bytes[1] == 'O');
}

static bool is_lone_escape(const EventParser *parser)
{
    return !parser->pasting && waiting_length(parser) == 1 && *waiting(parser) == PRESS_ESCAPE;
}

static Step step(EventParser *parser, bool quiet, Event *event)
{
    if (parser->pasting) {
        return step_paste(parser, quiet, event);
    }
    if (waiting_length(parser) == 0 || (is_lone_escape(parser) && !quiet)) {
        return STEP_UNFINISHED;
    }
    return opens_sequence(waiting(parser)) ? step_sequence(parser, event)
                                           : step_character(parser, event);
}

bool event_parser_next(EventParser *parser, bool quiet, Event *event)
{
    Step result = STEP_SKIPPED;
    while (result == STEP_SKIPPED) {
        result = step(parser, quiet, event);
    }
    if (waiting_length(parser) == 0 || (quiet && result == STEP_UNFINISHED)) {
        text_truncate(&parser->bytes, 0);
        parser->taken = 0;
    }
    return result == STEP_EVENT;
}

int event_parser_patience(const EventParser *parser)
{
    if (is_lone_escape(parser)) {
        return ESCAPE_PATIENCE_MS;
    }
    return parser->pasting || waiting_length(parser) > 0 ? SEQUENCE_PATIENCE_MS : -1;
}

bool event_parser_take_escape(EventParser *parser)
{
    const char *bytes = waiting(parser);
    for (size_t i = 0; i < waiting_length(parser) && !parser->pasting; i++) {
        if (bytes[i] == PRESS_ESCAPE && !opens_sequence(bytes + i)) {
            parser->taken += i + 1;
            return true;
        }
    }
    return false;
}
