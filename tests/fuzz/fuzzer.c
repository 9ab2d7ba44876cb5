/* libFuzzer's way in. NIMBER_FUZZ_TARGET names the target. */
#include "tests/fuzz/fuzz.h"

#include <string.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static FuzzTarget *chosen;

int LLVMFuzzerInitialize(int *count UNUSED, char ***arguments UNUSED)
{
    const char *const wanted = getenv("NIMBER_FUZZ_TARGET");
#define TARGET(name) chosen = wanted != NULL && strcmp(wanted, #name) == 0 ? fuzz_##name : chosen;
#include "tests/fuzz/targets.def"
    if (chosen == NULL) {
        fputs("Set NIMBER_FUZZ_TARGET to one of the names in tests/fuzz/targets.def.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_run(chosen, bytes, size);
    return 0;
}
