/* Gives a game tables that the solver keeps for it. */
#ifndef NIMBER_GAMES_COMMON_MEMO_H
#define NIMBER_GAMES_COMMON_MEMO_H

#include "solve/solver.h"

/* Defines `Type *name(Solver *, const Part *)`, for a type that starts as {0}. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be bracketed */
#define DEFINE_MEMO(name, Type, release, bytes_held)                                  \
    static void *name##_create(const Part *part UNUSED)                               \
    {                                                                                 \
        return memory_alloc(1, sizeof(Type));                                         \
    }                                                                                 \
    static void name##_destroy(void *memo)                                            \
    {                                                                                 \
        release(memo);                                                                \
        free(memo);                                                                   \
    }                                                                                 \
    static size_t name##_measure(const void *memo)                                    \
    {                                                                                 \
        return bytes_held(memo);                                                      \
    }                                                                                 \
    static Type *name(Solver *solver, const Part *part)                               \
    {                                                                                 \
        static const MemoKind kind = {name##_create, name##_destroy, name##_measure}; \
        return solver_memo(solver, &kind, "", part);                                  \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
