/* A page of the notebook on screen: its leaves, the marks on them, and what is said of those. */
#ifndef NIMBER_UI_SCREENS_NOTEBOOK_PAGE_VIEW_H
#define NIMBER_UI_SCREENS_NOTEBOOK_PAGE_VIEW_H

#include "learn/notebook_page.h"
#include "ui/board/board.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/frame.h"

/* Starts as {0}, and is not to be moved once open. */
typedef struct {
    NotebookPage page;
    ChartView views[LEAF_COUNT];
    Leaf leaf;
    bool takes_marks;
    Text remark;  /* on the last key */
    bool refuted; /* the remark answers a wrong mark, which is selected */
} PageView;

/* Replaces the view. */
void page_view_open(PageView *view, Session *session, const Collection *collection,
                    bool takes_marks);
void page_view_free(PageView *view);

bool page_view_has_marks(const PageView *view);

/* Wipes the remark, and takes the arrows, clicks, Tab, Space and Enter. Fails if a test does. */
bool page_view_handle(PageView *view, const Event *event, Error *error);

void page_view_add_keys(const PageView *view, KeyBar *keys);

/* Just the leaf, with no selection. */
void page_view_draw_small(PageView *view, Canvas *canvas, Rect area);

/* `secret` is empty unless it is found. */
void page_view_draw(PageView *view, const char *secret, Canvas *canvas, Rect area);

#endif
