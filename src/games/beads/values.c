#include "games/beads/values.h"

void bead_values_free(BeadValues *values)
{
    intern_free(&values->shapes);
    free(values->options.items);
    *values = (BeadValues){0};
}

static Number key_of(PrimeShape shape)
{
    factors_sort_shape(&shape);
    return factors_least_of_shape(&shape);
}

static bool recall(const BeadValues *values, Number key, uint64_t *options)
{
    uint32_t id = 0;
    if (!intern_find(&values->shapes, &key, sizeof key, &id)) {
        return false;
    }
    *options = values->options.items[id];
    return true;
}

/*
 * Counts like an odometer from no exponents up to those of `whole`, so that every divisor comes
 * after all of its own. False once it has passed `whole`.
 */
static bool next_divisor(PrimeShape *divisor, const PrimeShape *whole)
{
    for (int wheel = 0; wheel < whole->count; wheel++) {
        if (divisor->exponents[wheel] < whole->exponents[wheel]) {
            divisor->exponents[wheel]++;
            return true;
        }
        divisor->exponents[wheel] = 0;
    }
    return false;
}

/* For a shape that is new, and whose proper divisors are all known. */
static uint64_t work_out(const BeadValues *values, const PrimeShape *shape)
{
    uint64_t present = 0;
    int all = 0;
    uint64_t known = 0;
    PrimeShape divisor = {.count = shape->count};
    while (recall(values, key_of(divisor), &known)) {
        const int value = (int)bead_value_of_options(known);
        present |= bit_at(value);
        all ^= value;
        next_divisor(&divisor, shape);
    }
    uint64_t options = 0;
    for (; present != 0; present &= present - 1) {
        options |= bit_at(bits_lowest(present) ^ all);
    }
    return options;
}

uint64_t bead_options(BeadValues *values, Number heap)
{
    const PrimeShape shape = factors_shape(MAX(heap, 1));
    uint64_t options = 0;
    if (recall(values, key_of(shape), &options)) {
        return options;
    }
    PrimeShape divisor = {.count = shape.count};
    do {
        const Number key = key_of(divisor);
        if (!recall(values, key, &options)) {
            options = work_out(values, &divisor);
            intern_add(&values->shapes, &key, sizeof key);
            LIST_PUSH(&values->options, options);
        }
    } while (next_divisor(&divisor, &shape));
    return options;
}
