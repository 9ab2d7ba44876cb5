/*
 * An open page of the notebook: one rule's safe positions, laid out so that their pattern can be
 * seen, and the player's guesses at more of them.
 */
#ifndef NIMBER_LEARN_NOTEBOOK_PAGE_H
#define NIMBER_LEARN_NOTEBOOK_PAGE_H

#include "learn/notebook.h"
#include "learn/spotting.h"

typedef enum {
    LEAF_CHART, /* a line or a grid, for the positions of one number or two */
    LEAF_LIST,  /* all the others, sorted into groups, after those that are proposed for guessing */
    LEAF_COUNT,
} Leaf;

/* Starts as {0}. */
typedef struct {
    Session *session;
    Chart leaves[LEAF_COUNT]; /* one that has no entries has no cells */
    Position sample;          /* a position of its rule */
    const char *caption; /* untranslated: what the chart's numbers are; NULL if that is plain */
    Random random;
    Spotting test; /* the last */
    int run;       /* right marks since the last wrong one */
} NotebookPage;

/* Replaces the page. */
void notebook_page_open(NotebookPage *page, Session *session, const Collection *collection);
void notebook_page_free(NotebookPage *page);

/* How many of a leaf's cells are shown to be safe. */
int notebook_page_count(const NotebookPage *page, Leaf leaf);
Leaf notebook_page_fullest(const NotebookPage *page);

/* How many rows and columns of the chart are worth showing: its entries, and room to guess. */
int notebook_page_extent(const NotebookPage *page);

/* Replaces the list's candidates, unless one of them is safe. True if there are new ones. */
bool notebook_page_propose(NotebookPage *page);

/* Finds any position of the page's rule, and lists it if need be. Fails if it cannot be solved. */
bool notebook_page_place(NotebookPage *page, const Position *position, Leaf *leaf, int *cell,
                         Error *error);

/*
 * Tests a leaf's marks, and appends what is to be said. The right ones are kept in the progress,
 * and so is the position that refutes a wrong one. The list's cells may then be in another order.
 */
bool notebook_page_test(NotebookPage *page, Leaf leaf, Text *words, Error *error);

/* Whether so many marks in a row were right that it is time to go on. */
bool notebook_page_is_seen(const NotebookPage *page);

/* Appends the secret of the page's game, if it is found. */
void notebook_page_word_secret(const NotebookPage *page, Text *text);

#endif
