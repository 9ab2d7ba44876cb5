/* Compiler hints that buy extra checking or speed, and vanish where the compiler lacks them. */
#ifndef NIMBER_BASE_ATTRIBUTES_H
#define NIMBER_BASE_ATTRIBUTES_H

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define RETURNS_FORMAT(format_at) __attribute__((format_arg(format_at)))
#define NEVER_NULL __attribute__((returns_nonnull))
#define UNUSED __attribute__((unused))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PRINTF_LIKE(format_at, first_at)
#define RETURNS_FORMAT(format_at)
#define NEVER_NULL
#define UNUSED
#define PREFETCH(address) ((void)(address))
#endif

#endif
