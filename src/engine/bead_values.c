#include "engine/bead_values.h"

void bead_values_free(BeadValues *values)
{
    intern_free(&values->shapes);
    free(values->values.items);
    *values = (BeadValues){0};
}

static Number key_of(Shape shape)
{
    factors_settle_shape(&shape);
    return factors_least_of_shape(&shape);
}

static bool recall(const BeadValues *values, Number key, Number *value)
{
    uint32_t id = 0;
    if (!intern_find(&values->shapes, &key, sizeof key, &id)) {
        return false;
    }
    *value = values->values.items[id];
    return true;
}

/*
 * Counts like an odometer from no exponents up to those of `whole`, so that every divisor comes
 * after all of its own. False once it has passed `whole`.
 */
static bool next_divisor(Shape *divisor, const Shape *whole)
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
static Number work_out(const BeadValues *values, const Shape *shape)
{
    Numbers options = {0};
    Number all = 0;
    Number value = 0;
    Shape divisor = {.count = shape->count};
    while (recall(values, key_of(divisor), &value)) {
        LIST_PUSH(&options, value);
        all ^= value;
        next_divisor(&divisor, shape);
    }
    for (size_t i = 0; i < options.count; i++) {
        options.items[i] ^= all;
    }
    value = number_mex(options.items, options.count);
    free(options.items);
    return value;
}

Number bead_value(BeadValues *values, Number pile)
{
    const Shape shape = factors_shape(MAX(pile, 1));
    Number value = 0;
    if (recall(values, key_of(shape), &value)) {
        return value;
    }
    Shape divisor = {.count = shape.count};
    do {
        const Number key = key_of(divisor);
        if (!recall(values, key, &value)) {
            value = work_out(values, &divisor);
            intern_add(&values->shapes, &key, sizeof key);
            LIST_PUSH(&values->values, value);
        }
    } while (next_divisor(&divisor, &shape));
    return value;
}
