#include "tests/bench/play_cases.h"

#include "base/random.h"
#include "core/position.h"

enum {
    CROWD = POSITION_MAX_PIECES_ON_SCREEN,
    MILLION = 1000000,
    LEAST_SIDE = 4,
    EDGES_PER_VERTEX = 2,
    LONGEST_EDGE = 5,
};

#define PIECES(start, count, most)       \
    {                                    \
        start, count, most, FILL_NUMBERS \
    }
#define EXACTLY(notation)            \
    {                                \
        notation, 0, 0, FILL_NUMBERS \
    }

/* Ten times the pieces of a large deal, where their number is free, each ten times as big. */
const PlayCase tenfold_cases[] = {
    PIECES("bash max=70", 30, 400),
    EXACTLY("auction max=70 400"),
    EXACTLY("kiki 150x200"),
    PIECES("nim", 60, 150),
    PIECES("anti-nim", 60, 150),
    PIECES("apples", 50, 140),
    PIECES("be-the-winner", 50, 140),
    PIECES("staircase", 70, 70),
    FILLED("georgia", 70, 2400, FILL_CELLS),
    EXACTLY("wythoff 300 200"),
    EXACTLY("fibonacci 880"),
    EXACTLY("euclid 1290 290"),
    PIECES("subtract set=2,5,7", 30, 300),
    FILLED("turtles max=3", 140, 0, FILL_COINS),
    FILLED("ruler", 140, 0, FILL_COINS),
    FILLED("graph", 40, 180, FILL_TOKENS),
    FILLED("paper", 20, 130, FILL_SHEETS),
    PIECES("beads", 40, 600),
    PIECES("lasker", 40, 90),
    PIECES("kayles", 40, 110),
    PIECES("dawson", 40, 120),
    PIECES("grundy", 30, 160),
    PIECES("octal code=0.07", 40, 110),
    PIECES("merge", 70, 50),
    PIECES("endnim", 70, 90),
    PIECES("moore k=2", 50, 70),
    {0},
};

const PlayCase giant_cases[] = {
    PIECES("bash max=1e9", 3, NUMBER_MAX),
    EXACTLY("auction max=1e9 1e18"),
    EXACTLY("kiki 1e18 999999999999999999"),
    PIECES("nim", 6, NUMBER_MAX),
    PIECES("anti-nim", 6, NUMBER_MAX),
    PIECES("apples", 5, NUMBER_MAX),
    PIECES("be-the-winner", 5, NUMBER_MAX),
    PIECES("staircase", 10, NUMBER_MAX / 10),
    FILLED("georgia", 7, NUMBER_MAX, FILL_CELLS),
    EXACTLY("wythoff 1e18 1e17"),
    EXACTLY("fibonacci 1e18"),
    EXACTLY("euclid 1e18 123456789012345"),
    PIECES("subtract set=2,5,7", 3, NUMBER_MAX),
    FILLED("paper", 2, NUMBER_MAX, FILL_SHEETS),
    EXACTLY("beads 999999999989 999962000357"),
    EXACTLY("beads 963761198400 12"),
    PIECES("lasker", 4, NUMBER_MAX),
    PIECES("kayles", 4, NUMBER_MAX),
    PIECES("dawson", 4, NUMBER_MAX),
    PIECES("octal code=0.07", 4, NUMBER_MAX),
    PIECES("merge 1 1 1", 7, NUMBER_MAX / 10),
    PIECES("endnim", 7, NUMBER_MAX),
    PIECES("moore k=2", 5, NUMBER_MAX),
    PIECES("moore k=32", 40, NUMBER_MAX),
    {0},
};

/* The numbers are as large as one argument of a command has room for. */
const PlayCase crowded_cases[] = {
    PIECES("bash max=70", CROWD, MILLION),
    PIECES("nim", CROWD, MILLION),
    PIECES("anti-nim", CROWD, MILLION),
    PIECES("apples", CROWD, MILLION),
    PIECES("be-the-winner", CROWD, MILLION),
    PIECES("staircase", CROWD, MILLION),
    FILLED("georgia", CROWD, MILLION, FILL_CELLS),
    PIECES("subtract set=2,5,7", CROWD, MILLION),
    FILLED("turtles max=3", CROWD, 0, FILL_COINS),
    FILLED("ruler", CROWD, 0, FILL_COINS),
    FILLED("graph", CROWD, 2000, FILL_TOKENS),
    FILLED("paper", CROWD, 10000, FILL_SHEETS),
    PIECES("beads", CROWD, MILLION),
    PIECES("lasker", CROWD, MILLION),
    PIECES("kayles", CROWD, MILLION),
    PIECES("dawson", CROWD, MILLION),
    PIECES("octal code=0.07", CROWD, MILLION),
    PIECES("merge", CROWD, 9),
    PIECES("endnim", CROWD, MILLION),
    PIECES("moore k=2", CROWD, MILLION),
    {0},
};

/* No formula is known for these. Ten times a deal of chomp or cram is beyond the limit. */
const PlayCase tabled_cases[] = {
    EXACTLY("grundy 4000000"),
    EXACTLY("octal code=0.007 50000"),
    FILLED("turtles max=5", 256, 0, FILL_COINS),
    EXACTLY("chomp 10x10"),
    EXACTLY("chomp 13x13"),
    EXACTLY("cram 5x6"),
    EXACTLY("cram 5x8"),
    EXACTLY("wythoff 2000 1999 + nim 5"),
    EXACTLY("misere kayles 47"),
    EXACTLY("misere beads 96"),
    {0},
};

static void write_edges(Number vertices, Random *random, Text *notation)
{
    const char *separator = " edges=";
    for (Number from = 1; from < vertices; from++) {
        for (int i = 0; i < EDGES_PER_VERTEX; i++) {
            const Number to = random_between(random, MAX(from - LONGEST_EDGE, 0), from - 1);
            text_printf(notation, "%s%s-%s", separator, NUMERAL(from), NUMERAL(to));
            separator = ",";
        }
    }
}

static void write_piece(const PlayCase *play_case, int index, Random *random, Text *notation)
{
    const Number most = play_case->most;
    const Number share = most / play_case->count;
    switch (play_case->fill) {
    case FILL_NUMBERS:
        text_add(notation, NUMERAL(random_between(random, 1, most)));
        break;
    case FILL_CELLS:
        text_add(notation, NUMERAL(index * share + random_between(random, 1, share)));
        break;
    case FILL_SHEETS:
        text_printf(notation, "%sx", NUMERAL(random_between(random, LEAST_SIDE, most)));
        text_add(notation, NUMERAL(random_between(random, LEAST_SIDE, most)));
        break;
    case FILL_COINS:
        text_add(notation, random_index(random, 2) == 0 ? "h" : "t");
        break;
    case FILL_TOKENS:
        text_add(notation, NUMERAL(random_between(random, 1, most - 1)));
        break;
    }
}

void play_case_write(const PlayCase *play_case, Text *notation)
{
    Random random = {2};
    text_add(notation, play_case->start);
    if (play_case->fill == FILL_TOKENS) {
        write_edges(play_case->most, &random, notation);
    }
    for (int i = 0; i < play_case->count; i++) {
        text_add(notation, " ");
        write_piece(play_case, i, &random, notation);
    }
}

void play_case_label(const PlayCase *play_case, Text *label)
{
    text_add(label, play_case->start);
    if (play_case->count > 0 && play_case->count < CROWD) {
        text_printf(label, " [%d]", play_case->count);
    }
}
