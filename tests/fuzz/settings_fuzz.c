/* The settings file. A damaged one changes nothing, and a sound one survives being saved. */
#include "store/settings.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static void require_same_settings(const Settings *first, const Settings *second)
{
    REQUIRE(memcmp(first->choices, second->choices, sizeof first->choices) == 0, "the choices");
    require_same(first->game, second->game);
}

void fuzz_settings(const char *bytes, size_t size)
{
    Settings settings = {0};
    Settings again = {0};
    Error error;
    if (!settings_read(input_of_memory(bytes, size), "settings", &settings, &error)) {
        require_refusal(&error);
        require_same_settings(&settings, &again);
        return;
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const int choice = settings.choices[setting];
        REQUIRE(choice >= 0 && choice < setting_choice_count(setting), "a choice that exists");
    }
    require_printable(settings.game);
    Text saved = {0};
    settings_write(&settings, &saved);
    REQUIRE(settings_read(input_of_memory(saved.bytes, saved.length), "saved", &again, &error),
            error.message);
    require_same_settings(&settings, &again);
    text_free(&saved);
}
