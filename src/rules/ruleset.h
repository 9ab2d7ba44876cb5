/*
 * One game, as a table of facts and functions. Only the fields marked "required" need be given:
 * behind every fast path stands one bounded search. src/games/nim.c is a short example.
 */
#ifndef NIMBER_RULES_RULESET_H
#define NIMBER_RULES_RULESET_H

#include "base/budget.h"
#include "base/text.h"
#include "rules/edit.h"
#include "rules/explanation.h"
#include "rules/move.h"
#include "rules/scene.h"

typedef struct Solver Solver;
typedef struct MoveReader MoveReader;

typedef enum {
    /* A piece is two numbers, rows x columns. */
    TRAIT_PAIRS = 1 << 0,
    /* Each piece is a game of its own: a move concerns one piece and changes no option. */
    TRAIT_INDEPENDENT = 1 << 1,
    /* A move may hold several picks. */
    TRAIT_MULTI_PICK = 1 << 2,
    /* Its terms act as Nim heaps in misere play too, in any sum of such games. */
    TRAIT_TAME = 1 << 3,
    /* `outcome`, `winning_moves` and `explain` cover misere play too. */
    TRAIT_MISERE_FORMULA = 1 << 4,
} Trait;

typedef enum {
    GOAL_FAR,
    GOAL_IN_REACH, /* the player to move can win at once */
    GOAL_REACHED,  /* the whole game is over, and the player to move has lost */
} Goal;

typedef enum {
    SIZE_SMALL,  /* a beginner can think it through */
    SIZE_MEDIUM, /* needs the strategy; fits 80x24 beside the side panel */
    SIZE_LARGE,
    SIZE_COUNT,
} Size;

typedef struct {
    const char *name;
    bool required;
    bool varies;  /* it is part of the state of play, not of the rule */
    Number least; /* for a number, which goes into part->options */

    /*
     * For any other kind of value, which goes into part->shared. It arrives in lower-case ASCII
     * where it can, its items parted by single commas; a path arrives as it was typed. An option
     * that has `read` but no `write` is left out of the printed form.
     */
    bool (*read)(Part *part, const char *value, Error *error);
    void (*write)(const Part *part, Text *text);
    bool is_path;
    bool is_word; /* not a list: a comma ends it */
} Option;

/* A wrong rule that people play by. */
typedef struct {
    const char *cause; /* N_(): names the mistake to the player, and what is true instead */

    /* Whether someone who believed it would choose this move, which in fact loses. */
    bool (*chooses)(const Part *before, const Move *move, const Part *after, bool misere);
} Fallacy;

/* The values of heaps 0, 1, 2 ... It borrows from the solver, until the solver's next use. */
typedef struct {
    Number (*value)(const void *data, Number heap);
    const void *data;
    Number largest; /* of the heaps that were asked for */
    bool periodic;  /* proven so */
    Number preperiod;
    Number period;
    Number checked_to; /* the last heap that the proof had to look at; 0 if a theorem gives it */
} Sequence;

/* All but the names are marked with N_(). */
typedef struct {
    const char *const *aliases;      /* ends with NULL; case, spaces and hyphens do not matter */
    const char *const *misere_names; /* ends with NULL; names that imply misere */
    const char *title;               /* required */
    const char *misere_title;
    const char *rule;        /* required: what a move is, in a sentence of under 50 characters */
    const char *goal;        /* in place of "Whoever moves last wins." */
    const char *misere_goal; /* in place of "Whoever moves last loses." */
    const char *details;     /* the rules in full, where the sentence leaves something out */
    const char *formula;     /* which positions are losses in normal play, where that is short */
    const char *move_help;   /* required: how to type a move, by example */

    /* The rule's sentence with this part's options in it. */
    void (*word_rule)(const Part *part, Text *text);

} GameWords;

typedef struct {
    /*
     * Fast paths. Those that take a solver return false only to give up: when its budget is spent,
     * or through solver_refuse. What they answer for a part they must answer for all that follows
     * from it, and for a finished part too.
     */

    /*
     * A part's value is the XOR of its terms, and every move belongs to one term. The terms are the
     * pieces with TRAIT_INDEPENDENT, or else the whole part. A game that counts its own needs
     * `value` and `moves_to_value`.
     */
    size_t (*term_count)(const Part *part);
    bool (*value)(Solver *solver, const Part *part, size_t term, Number *value);

    /* Adds every move of the term that leaves `target`, which is not its value, in its place. */
    bool (*moves_to_value)(Solver *solver, const Part *part, size_t term, Number target,
                           MoveList *list);

    /*
     * For a tame game whose moves can split a term: its winning misere moves when no other term
     * exceeds 1 and those others XOR to `others`.
     */
    void (*misere_endgame)(const Part *part, size_t term, Number others, MoveList *list);

    /* For a game whose outcome alone is easier than its value; used when nothing else is left. */
    bool (*outcome)(Solver *solver, const Part *part, bool misere, bool *wins);

    /* Adds all the winning moves of a part that is won, by `outcome` or by GOAL_IN_REACH. */
    bool (*winning_moves)(Solver *solver, const Part *part, bool misere, MoveList *list);

    /* Helps the search: rewrites a part as the one that stands for all that play alike. */
    void (*simplify)(Part *part);

    /* Heaps 0 to `last` in bulk, and a period where one is sought and those heaps prove it. */
    bool (*sequence)(Solver *solver, const Part *part, Number last, bool seek_period,
                     Sequence *sequence);

    /*
     * Adds the idea and the working for a solved, unfinished part played alone, in plain words
     * ("value", never "Grundy"). The verdict and the winning moves are added around it.
     */
    void (*explain)(Solver *solver, const Part *part, bool misere, Explanation *why);

    const Fallacy *fallacies; /* ends with {0} */
} Theory;

typedef struct {

    Look look; /* required */
    Growth growth;

    /*
     * Amends a scene that already has the look, and an item for each piece with its numbers. A game
     * with several variants sets their count, and takes `variant` modulo that.
     */
    void (*amend_scene)(const Part *part, size_t variant, Scene *scene);

    /*
     * Required: gives an empty part random pieces, and any options that it lacks. Unfair results
     * are thrown away. Each size must be solved at once, also in misere play and in a sum.
     */
    void (*deal)(Part *part, Size size, Random *random);

    /* For a board that does not simply show the part's numbers. `normalise` is called afterwards.
     */
    EditResult (*edit)(Part *part, Edit *edit, Error *error);

    /* Tables. */

    int axes;      /* 1 or 2 for a game of that many numbers */
    Number origin; /* where they start */

    /* Sets the pieces of an empty part, if they are not simply the one or two numbers. */
    void (*tabulate)(Part *part, Number row, Number column);
} Presentation;

struct Ruleset {

    const char *name;    /* required: as printed */
    const char *example; /* required: a small position, in its printed form */
    /* For games that share their functions: what sets this one apart. */
    const void *constants;

    /* Notation. */

    unsigned traits;
    Option options[PART_MAX_OPTIONS];
    size_t piece_count; /* if it is fixed */

    /* For pieces that are not plain numbers. One word may add several; options are read first. */
    bool (*read_piece)(Part *part, const char *word, Error *error);
    void (*write_pieces)(const Part *part, Text *text);

    /* Rejects what is not a position, whatever its numbers are, and puts it into printed form. */
    bool (*normalise)(Part *part, Error *error);

    /* Moves. */

    size_t item_count; /* if items are not the pieces */

    /*
     * Required: adds the picks on `item` that, together with those held, are part of some legal
     * move, in whatever order they are picked. Nothing is held without TRAIT_MULTI_PICK.
     */
    void (*offer)(const Part *part, const Move *held, size_t item, Offers *offers);

    /*
     * For rules whose moves take work to find, or may be at fault: works out those of this part, so
     * that `offer` and `apply` cannot fail on it. The solver calls it before either.
     */
    bool (*prepare)(const Part *part, Budget *budget, Error *error);
    /* Whether offered picks make a whole move. By default any do. */
    bool (*is_complete)(const Part *part, const Move *move);

    /* Required. The move is legal. */
    void (*apply)(Part *part, const Move *move);

    /* For a game that is won by reaching something. It has no misere form. */
    Goal (*goal_state)(const Part *part);

    /* May replace the error with a better reason why this move, of items that exist, is illegal. */
    void (*refuse)(const Part *part, const Move *move, Error *error);

    /* By default a label and a number for each pick: "B 3". See move_text.h. */
    void (*write_move)(const Part *part, const Move *move, Text *text);
    bool (*read_move)(const Part *part, MoveReader *reader, Move *move);

    /* Required: a sentence. "Take 2 from A, leaving 1." if `who` is NULL, else "%s took 2 ...". */
    void (*word_move)(const Part *part, const Move *move, const char *who, Text *text);

    GameWords words;
    Theory theory;
    Presentation presentation;
};

static inline bool rules_have(const Ruleset *rules, Trait trait)
{
    return (rules->traits & (unsigned)trait) != 0;
}

/* Checks a part that was read, dealt or edited, and puts it into its printed form. */
bool part_normalise(Part *part, Error *error);

/* Fails, naming the option, if the part lacks one that it requires. */
bool part_check_options(const Part *part, Error *error);

size_t part_item_count(const Part *part);

/* Replaces `offers` with the picks on `item` that may join `held`, which may be NULL or empty. */
void part_offers(const Part *part, const Move *held, size_t item, Offers *offers);

/* Whether these picks, each of them offered, make a whole move. */
bool part_move_is_complete(const Part *part, const Move *move);

/* `variant` is taken modulo the number of variants. The scene must not outlive the part. */
Scene scene_of(const Part *part, size_t variant);

#endif
