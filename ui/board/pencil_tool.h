/* The pencil in the hand: the keys and clicks with which its marks are made on a board. */
#ifndef NIMBER_UI_BOARD_PENCIL_TOOL_H
#define NIMBER_UI_BOARD_PENCIL_TOOL_H

#include "play/pencil.h"
#include "ui/board/board.h"

typedef enum {
    PENCIL_AWAY,
    PENCIL_WRITES, /* ticks and values */
    PENCIL_CUTS,   /* heaps into blocks, and pairs those; it writes on anything else */

    /* For a lesson's tasks, which it cannot be changed from or put away in. */
    PENCIL_ONLY_CUTS,
    PENCIL_ONLY_PAIRS,
} PencilGrip;

/* Starts as {board, pencil}, which must be at the same position. */
typedef struct {
    Board *board;
    Pencil *pencil;
    PencilGrip grip;

    Number height; /* of the point, on a heap */
    Number typed;  /* the size of a block, while its digits come */
    bool holds;    /* a block, for its twin to be found */
    PencilPoint held;
    const char *refusal; /* of the last key, or NULL */
} PencilTool;

static inline bool pencil_tool_is_out(const PencilTool *tool)
{
    return tool->grip != PENCIL_AWAY;
}

/* Takes it out as suits the position. The board is in BOARD_PLAY again once it is put away. */
void pencil_tool_take_out(PencilTool *tool);
void pencil_tool_grip(PencilTool *tool, PencilGrip grip);

/* Puts the point on that heap: on a block of that size, or for 0 where the work goes on. */
void pencil_tool_go_to(PencilTool *tool, PencilPoint heap, Number block);

/* Puts the marks on the board, which loses them whenever its position or its marks are set. */
void pencil_tool_show(const PencilTool *tool);

/* While it is out. False if the event is the caller's to handle. Enter, Esc and m put it away. */
bool pencil_tool_handle(PencilTool *tool, const Event *event);

/* A line on what Space would do now, or on why the last key did nothing. The canvas owns it. */
const char *pencil_tool_guide(const PencilTool *tool, Canvas *canvas);
void pencil_tool_add_keys(const PencilTool *tool, KeyBar *keys);

#endif
