/* All that a view needs to draw one part, and the strokes that the views have in common. */
#ifndef NIMBER_UI_BOARD_PAINTER_H
#define NIMBER_UI_BOARD_PAINTER_H

#include "ui/board/counters.h"
#include "ui/board/cursor.h"
#include "ui/board/marks.h"
#include "ui/board/shapes.h"

enum {
    PROGRESS_DONE = 1000,
    BADGE_SIZE = 48,
};

typedef struct {
    int width, height;
    GlyphSet glyphs;
    bool big;   /* large numerals are wanted */
    bool print; /* small pieces and no solid areas */
    int group;  /* stones to a row of a heap, or 0 for as few as will fit */
} Room;

/* Which edges a picture can do without and still make sense. */
typedef enum {
    SCROLL_ACROSS,
    SCROLL_ANY_WAY,
    SCROLL_NEVER,
} Scrolling;

/* A picture's size and scale. */
typedef struct {
    int width, height;
    Point piece; /* the cells that one counter or square takes */
    Point pitch; /* from one to the next */
    int columns; /* of them, before they wrap */
    int slot;    /* the width of a heap, step or card, with its margins */
    bool big;
    bool print;
    Scrolling scrolling;
} Plan;

/* A move that is being previewed, shown happening or remembered. It has no picks if none is. */
typedef struct {
    Move move;
    Role role;
    int progress; /* from 0 in a preview to PROGRESS_DONE */
} Act;

typedef enum {
    CLICK_PICK,
    CLICK_ITEM,   /* it chooses the item, or the next that can move, and never plays */
    CLICK_BEFORE, /* it chooses the last item before this one that can move */
    CLICK_SCROLL,
} ClickKind;

/* What a click on a target means. */
typedef struct {
    ClickKind kind;
    Pick pick;
    Point scroll;
    size_t part;
} Click;

typedef LIST(Click) Clicks;

typedef struct {
    Canvas *canvas;
    Rect area;  /* what can be seen */
    Rect frame; /* the whole picture */
    Plan plan;
    const Stage *stage;
    size_t part;
    bool in_sum;
    const Cursor *cursor; /* NULL unless it is shown, and in this part */
    Act act;
    size_t added;   /* heaps that the act makes, while it is shown happening, */
    Plan next_plan; /* and how they will then stand */
    Act last;
    const Stage *before; /* the last move; NULL unless that was in this part */
    Move pointed;        /* a hint points at its items */
    const Marks *marks;
    Clicks *clicks; /* which also owns the canvas's targets; NULL if nothing can be clicked */
    bool selecting;
    Rect focus; /* set by the view: what must not be scrolled out of sight */
} Painter;

/* A few characters and their style. */
typedef struct {
    char text[BADGE_SIZE];
    Style style;
} Badge;

void paint_target(Painter *painter, Rect area, Click click);

/* Makes an area stand for a pick, or for its item alone. */
void paint_pick_target(Painter *painter, Rect area, size_t item, Number at);
void paint_item_target(Painter *painter, Rect area, size_t item);

/* For a label: while its item is selected, it stands for the pick under the cursor. */
void paint_label_target(Painter *painter, Rect area, size_t item);

/* That share of the distance which the act has covered. */
int paint_progress(const Painter *painter, int distance);
Rect paint_glide(const Painter *painter, Rect from, Rect to);

/* A move's first pick on an item, or NULL. */
const Pick *paint_pick_on(const Move *move, size_t item);

bool paint_is_selected(const Painter *painter, size_t item);

/* The item to keep in sight: the selected one, or else the one that moves or has moved. */
size_t paint_focus_item(const Painter *painter);

/* Whether the last move changed an item, or made it. */
bool paint_is_touched(const Painter *painter, size_t item);

const Mark *paint_mark(const Painter *painter, size_t item, MarkKind kind, Number place);

/* For a board that is shown as heaps: whether taking from an item reaches a safe square. */
bool paint_leads_to_safety(const Painter *painter, size_t item);

/* A tick, cross or value for a place, as much as fits in `width`; empty if it has none. */
Badge paint_sign(const Painter *painter, size_t item, Number place, int width);

/* The colour and badge of the counter at a place, from the marks. */
Badge paint_counter_badge(const Painter *painter, size_t item, Number place, int width);

/* What there is to say of an item: a hint's star, a note, or that it is held. */
Badge paint_remark(const Painter *painter, size_t item);

/* Failing that, how the last move changed it, for a view in which it leaves no other trace. */
Badge paint_news(const Painter *painter, size_t item);

void paint_badge(Painter *painter, Rect area, Badge badge);

Label paint_label(const Painter *painter, size_t item);
Style paint_label_style(const Painter *painter, size_t item);

/* Of the longest label that the stage has had. */
int paint_label_width(const Stage *stage);

/* A caption is an item's label and size. These are the cells that the largest of them needs. */
Point paint_caption_size(const Stage *stage, Room room);
void paint_caption(Painter *painter, Rect area, size_t item);

int paint_digits(Number number);

#endif
