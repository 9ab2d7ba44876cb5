/* What an event did on the board. */
#ifndef NIMBER_UI_BOARD_RESULT_H
#define NIMBER_UI_BOARD_RESULT_H

typedef enum {
    BOARD_IGNORED, /* the event is the caller's to handle */
    BOARD_CHANGED,
    BOARD_CHOSEN,  /* play board_preview's move; in BOARD_SELECT, act on board_selection */
    BOARD_REFUSED, /* show board_refusal */
} BoardResult;

#endif
