/*
 * Everything that playing a match on screen needs: the board, typed moves, the computer's turn, the
 * words for what happened, undo, hints and the why panel. A screen embeds one, passes it events
 * before looking at them itself, and draws its three parts where it likes:
 *
 *     arena_fill_frame(arena, canvas, &frame);    then add the screen's own keys
 *     const FrameAreas areas = frame_draw(&frame, canvas);
 *     arena_draw_board(arena, canvas, areas.body);
 *     arena_draw_status(arena, canvas, areas.status);
 *     arena_draw_panel(arena, canvas, areas.panel);
 *
 * The screen's `delay` is arena_delay.
 */
#ifndef NIMBER_UI_ARENA_ARENA_H
#define NIMBER_UI_ARENA_ARENA_H

#include "rules/match.h"
#include "ui/app.h"
#include "ui/arena/coach.h"
#include "ui/arena/move_log.h"
#include "ui/board/board.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/line_editor.h"

typedef enum {
    ARENA_REPLIES = 1 << 0, /* the computer moves by itself; otherwise on Enter */
    ARENA_UNDO = 1 << 1,
    ARENA_HINTS = 1 << 2,
    ARENA_WHY = 1 << 3,
    ARENA_EVERYTHING = ARENA_REPLIES | ARENA_UNDO | ARENA_HINTS | ARENA_WHY,
} ArenaFeature;

/* The fields down to `board` are the screen's to read, and the first three to set. */
typedef struct {
    unsigned features;

    /* Optional: hears of every move, undo and redo. It may call any function here. */
    void (*on_change)(void *context);
    void *context;

    App *app;
    Match match;
    Board *board;

    Coach coach;
    MoveLog log;
    Text title, rule, news, remark;
    Style remark_style;
    KeyBar board_keys;
    LineEditor line;
    bool typing;
    bool stalled; /* the computer was stopped, or gave up, and waits for Enter */
} Arena;

/* Call arena_start before anything else. */
Arena arena_make(App *app, unsigned features);
void arena_free(Arena *arena);

/* Takes over a match, at any cursor, whose start the app's solver can solve. */
void arena_start(Arena *arena, Match match);

/* Call after changing `match` directly, as by match_seek, match_resign or match_swap_sides. */
void arena_refresh(Arena *arena);

/* Plays a legal move for the seat to move, and shows it happening. */
void arena_play(Arena *arena, const Move *move);

/* Puts a message in place of the status, until the next key. */
void arena_remark(Arena *arena, Style style, const char *message);

/* Whether the match has a winner and its last move has been seen. */
bool arena_is_finished(const Arena *arena);

/* False if the event is the screen's to handle. Even then it may have hurried the computer. */
bool arena_handle(Arena *arena, const Event *event);
int arena_delay(const Arena *arena);

/* Sets the title, the rule, the panel and the status's rows, and adds the keys that work now. */
void arena_fill_frame(Arena *arena, const Canvas *canvas, Frame *frame);

/* Draw the status after the board, since it takes the cursor while a move is typed. */
void arena_draw_board(Arena *arena, Canvas *canvas, Rect area);
void arena_draw_status(Arena *arena, Canvas *canvas, Rect area);

/* The hints or the explanation if they were asked for, or else the list of moves. */
void arena_draw_panel(Arena *arena, Canvas *canvas, Rect area);

#endif
