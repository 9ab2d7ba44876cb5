#include "ui/decoder.h"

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

void decoder_free(Decoder *decoder)
{
    text_free(&decoder->bytes);
    text_free(&decoder->paste);
    *decoder = (Decoder){0};
}

static const char *waiting(const Decoder *decoder)
{
    return text_string(&decoder->bytes) + decoder->taken;
}

static size_t waiting_length(const Decoder *decoder)
{
    return decoder->bytes.length - decoder->taken;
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

static Step step_sequence(Decoder *decoder, Event *event)
{
    const char *bytes = waiting(decoder);
    Sequence sequence;
    if (!read_sequence(bytes, waiting_length(decoder), &sequence)) {
        return STEP_UNFINISHED;
    }
    const int *numbers = sequence.parameters;
    if (bytes[1] == '[' && bytes[2] == 'M') {
        if (waiting_length(decoder) < sequence.length + OLD_MOUSE_BYTES) {
            return STEP_UNFINISHED;
        }
        const unsigned char *report = (const unsigned char *)bytes + sequence.length;
        decoder->taken += sequence.length + OLD_MOUSE_BYTES;
        return mouse(report[0] - OLD_MOUSE_OFFSET, report[1] - OLD_MOUSE_OFFSET,
                     report[2] - OLD_MOUSE_OFFSET, event);
    }
    decoder->taken += sequence.length;
    if (sequence.prefix == '<' && sequence.final == 'M') {
        return mouse(numbers[0], numbers[1], numbers[2], event);
    }
    if (sequence.final == 'R' && numbers[0] == 1) {
        decoder->reported_column = numbers[1];
    } else if (sequence.final == '~' && numbers[0] == PASTE_BEGINS) {
        decoder->pasting = true;
        text_truncate(&decoder->paste, 0);
    }
    return press(key_of(&sequence), event);
}

static Step step_paste(Decoder *decoder, bool quiet, Event *event)
{
    for (; waiting_length(decoder) > 0; decoder->taken++) {
        const size_t length = MIN(waiting_length(decoder), strlen(paste_ends));
        if (memcmp(waiting(decoder), paste_ends, length) == 0) {
            break;
        }
        if (decoder->paste.length < DECODER_MAX_PASTE && *waiting(decoder) != '\0') {
            text_add_bytes(&decoder->paste, waiting(decoder), 1);
        }
    }
    if (waiting_length(decoder) < strlen(paste_ends) && !quiet) {
        return STEP_UNFINISHED;
    }
    decoder->taken += MIN(waiting_length(decoder), strlen(paste_ends));
    decoder->pasting = false;
    *event = (Event){.kind = EVENT_PASTE, .text = text_string(&decoder->paste)};
    return STEP_EVENT;
}

static Step step_character(Decoder *decoder, Event *event)
{
    const char *start = waiting(decoder);
    const char *cursor = start;
    const char *end = start + waiting_length(decoder);
    const unsigned char lead = (unsigned char)*start;
    if (end - start < 1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0)) {
        return STEP_UNFINISHED;
    }
    const Codepoint character = utf8_next(&cursor, end);
    cursor += character == '\r' && *cursor == '\n';
    decoder->taken += (size_t)(cursor - start);
    return press(character == '\r'   ? PRESS_ENTER
                 : character == '\b' ? PRESS_BACKSPACE
                                     : character,
                 event);
}

static bool opens_sequence(const char *bytes)
{
    return bytes[0] == PRESS_ESCAPE && (bytes[1] == '[' || bytes[1] == 'O');
}

static bool is_lone_escape(const Decoder *decoder)
{
    return !decoder->pasting && waiting_length(decoder) == 1 && *waiting(decoder) == PRESS_ESCAPE;
}

static Step step(Decoder *decoder, bool quiet, Event *event)
{
    if (decoder->pasting) {
        return step_paste(decoder, quiet, event);
    }
    if (waiting_length(decoder) == 0 || (is_lone_escape(decoder) && !quiet)) {
        return STEP_UNFINISHED;
    }
    return opens_sequence(waiting(decoder)) ? step_sequence(decoder, event)
                                            : step_character(decoder, event);
}

bool decoder_next(Decoder *decoder, bool quiet, Event *event)
{
    Step result = STEP_SKIPPED;
    while (result == STEP_SKIPPED) {
        result = step(decoder, quiet, event);
    }
    if (waiting_length(decoder) == 0 || (quiet && result == STEP_UNFINISHED)) {
        text_truncate(&decoder->bytes, 0);
        decoder->taken = 0;
    }
    return result == STEP_EVENT;
}

int decoder_patience(const Decoder *decoder)
{
    if (is_lone_escape(decoder)) {
        return ESCAPE_PATIENCE_MS;
    }
    return decoder->pasting || waiting_length(decoder) > 0 ? SEQUENCE_PATIENCE_MS : -1;
}

bool decoder_take_escape(Decoder *decoder)
{
    const char *bytes = waiting(decoder);
    for (size_t i = 0; i < waiting_length(decoder) && !decoder->pasting; i++) {
        if (bytes[i] == PRESS_ESCAPE && !opens_sequence(bytes + i)) {
            decoder->taken += i + 1;
            return true;
        }
    }
    return false;
}
