/* The editor's changes that are asked for in a dialog, not made on the board. */
#ifndef NIMBER_UI_SCREENS_EDIT_MENUS_H
#define NIMBER_UI_SCREENS_EDIT_MENUS_H

#include "ui/app.h"
#include "ui/board/editor.h"

/* These two set the complaint if a change is refused. */

/* Adds a game, or changes or removes that part. Returns the part to select. */
size_t edit_menu_games(App *app, Editor *editor, size_t part, Error *complaint);

/* That part's options, and whether the last move wins. */
void edit_menu_options(App *app, Editor *editor, size_t part, Error *complaint);

/* The whole notation, starting from `initial` unless that is NULL. */
void edit_menu_type(App *app, Editor *editor, const char *initial);

#endif
