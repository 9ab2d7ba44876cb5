#include "store/settings.h"

#include "base/folders.h"
#include "base/folding.h"
#include "base/i18n.h"
#include "store/document.h"
#include "store/file.h"

#include <string.h>

enum {
    MOST_CHOICES = 5
};

static const Format format = {"settings", 1};

static const struct {
    const char *key;
    const char *choices[MOST_CHOICES];
} table[SETTING_COUNT] = {
    [SETTING_LANGUAGE] = {"language", {"auto", "en", "zh"}},
    [SETTING_THEME] = {"theme", {"default", "light", "contrast", "colour-blind", "mono"}},
    [SETTING_CHARACTERS] = {"characters", {"auto", "full", "narrow", "ascii"}},
    [SETTING_ANIMATION] = {"animation", {"normal", "fast", "slow", "off"}},
    [SETTING_MOUSE] = {"mouse", {"on", "off"}},
    [SETTING_CURSOR] = {"cursor", {"hidden", "shown"}},
    [SETTING_SIZE] = {"size", {"small", "medium", "large"}},
};

int setting_choice_count(Setting setting)
{
    int count = 0;
    while (count < MOST_CHOICES && table[setting].choices[count] != NULL) {
        count++;
    }
    return count;
}

static bool read_setting(const Document *document, const char *value, Settings *settings,
                         Error *error)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (document_key_is(document, table[setting].key)) {
            return document_choose(value, table[setting].choices, setting_choice_count(setting),
                                   &settings->choices[setting], error);
        }
    }
    if (document_key_is(document, "game")) {
        utf8_copy_name(settings->game, sizeof settings->game, value);
        return true;
    }
    return FAIL(error, _("There is no setting called \"%s\"."),
                EXCERPT(text_string(&document->key)));
}

bool settings_read(Input *input, const char *name, Settings *settings, Error *error)
{
    Document document = document_open(input, name, format, error);
    Settings found = {0};
    while (document_next(&document, error)) {
        Text value = {0};
        fold_text(document.value, &value);
        if (!read_setting(&document, text_string(&value), &found, error)) {
            document_blame(&document, error);
        }
        text_free(&value);
    }
    *settings = document.failed ? *settings : found;
    return document_close(&document);
}

bool settings_load(Settings *settings, Error *error)
{
    Text path = {0};
    *settings = (Settings){0};
    const bool loaded = !folder_path(FOLDER_CONFIG, "settings", &path, error) ||
                        !file_exists(path.bytes) ||
                        settings_read(input_open(path.bytes, error), path.bytes, settings, error) ||
                        FAIL(error, _("%s The file is kept as it is."), error->message);
    text_free(&path);
    return loaded;
}

void settings_write(const Settings *settings, Text *text)
{
    document_write_heading(format, text);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        text_printf(text, "%s: %s\n", table[setting].key,
                    table[setting].choices[settings->choices[setting]]);
    }
    if (settings->game[0] != '\0') {
        text_printf(text, "game: %s\n", settings->game);
    }
}

static void apply_changes(Settings *stored, const Settings *before, const Settings *after)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (after->choices[setting] != before->choices[setting]) {
            stored->choices[setting] = after->choices[setting];
        }
    }
    if (strcmp(after->game, before->game) != 0) {
        memcpy(stored->game, after->game, sizeof stored->game);
    }
}

bool settings_save(const Settings *before, const Settings *after, Error *error)
{
    Text path = {0};
    Text text = {0};
    Settings stored;
    const int lock = file_lock(FOLDER_CONFIG, ".lock", error);
    bool saved = lock >= 0 && settings_load(&stored, error);
    if (saved) {
        apply_changes(&stored, before, after);
        settings_write(&stored, &text);
        saved = folder_path(FOLDER_CONFIG, "settings", &path, error) &&
                file_replace(path.bytes, &text, error);
    }
    file_unlock(lock);
    text_free(&text);
    text_free(&path);
    return saved;
}
