/* A terminal's bytes. They must mean the same however a slow line splits them. */
#include "tests/fuzz/fuzz.h"
#include "ui/term/event_parser.h"

typedef struct {
    Text events;
    Key last_key;
} Log;

static void take_events(EventParser *parser, bool quiet, Log *log)
{
    for (Event event; event_parser_next(parser, quiet, &event);) {
        REQUIRE((event.kind == EVENT_KEY) == (event.key != 0) && event.key <= PRESS_F1, "a key");
        REQUIRE((event.kind == EVENT_WHEEL) == (event.wheel != 0), "a turn of the wheel");
        /* CR LF is one Enter only when the two come together. */
        if (event.key != PRESS_ENTER || log->last_key != PRESS_ENTER) {
            text_printf(&log->events, "%d %s %d,%d %d %s; ", (int)event.kind, NUMERAL(event.key),
                        event.point.x, event.point.y, event.wheel,
                        event.kind == EVENT_PASTE ? event.text : "");
        }
        log->last_key = event.key;
    }
}

static Log feed(const char *bytes, size_t size, size_t at_a_time)
{
    EventParser parser = {0};
    Log log = {0};
    for (size_t fed = 0; fed < size; fed += at_a_time) {
        text_add_bytes(&parser.bytes, bytes + fed, at_a_time);
        take_events(&parser, false, &log);
    }
    take_events(&parser, true, &log);
    REQUIRE(event_parser_patience(&parser) == -1, "nothing is left to wake up for");
    event_parser_free(&parser);
    return log;
}

void fuzz_keys(const char *bytes, size_t size)
{
    Log at_once = feed(bytes, size, size);
    Log slowly = feed(bytes, size, 1);
    require_same(text_string(&at_once.events), text_string(&slowly.events));
    text_free(&slowly.events);
    text_free(&at_once.events);
}
