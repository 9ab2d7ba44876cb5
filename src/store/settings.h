/* What the player has chosen, kept in the file "settings" of the config folder. */
#ifndef NIMBER_STORE_SETTINGS_H
#define NIMBER_STORE_SETTINGS_H

#include "base/input.h"

/* Each is one of a few named choices. The first, 0, is the default. */
typedef enum {
    SETTING_LANGUAGE,   /* auto, then each Language in order: en, zh */
    SETTING_THEME,      /* default, light, contrast, colour-blind, mono */
    SETTING_CHARACTERS, /* auto, full, narrow, ascii */
    SETTING_ANIMATION,  /* normal, fast, slow, off */
    SETTING_MOUSE,      /* on, off */
    SETTING_CURSOR,     /* hidden, shown */
    SETTING_SIZE,       /* of the last deal: small, medium, large */
    SETTING_COUNT,
} Setting;

enum {
    SETTINGS_GAME_SIZE = 32
};

/* Starts as {0}: the defaults. */
typedef struct {
    int choices[SETTING_COUNT];
    char game[SETTINGS_GAME_SIZE]; /* the name of the last game chosen, or empty */
} Settings;

int setting_choice_count(Setting setting);

/* A missing file is no error. If it cannot be read, the error names it and the defaults apply. */
bool settings_load(Settings *settings, Error *error);

/* Takes the input over. `settings` is set only on success. */
bool settings_read(Input *input, const char *name, Settings *settings, Error *error);
void settings_write(const Settings *settings, Text *text);

/*
 * Stores what differs between the two, keeping whatever else another copy of the program has
 * changed meanwhile. A file that cannot be read is left alone, and named in the error.
 */
bool settings_save(const Settings *before, const Settings *after, Error *error);

#endif
