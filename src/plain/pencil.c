#include "plain/pencil.h"

#include "base/folding.h"
#include "plain/output.h"
#include "play/pencil_text.h"

#include <string.h>

static bool is_one_of(const char *text, size_t length, const char *words)
{
    Prompt heard = {0};
    text_add_bytes(&heard.line, text, length);
    const bool found = prompt_heard(&heard, words);
    text_free(&heard.line);
    return found;
}

static void print_marks(const Pencil *pencil)
{
    Text words = {0};
    pencil_word(pencil, &words);
    if (words.length == 0) {
        text_add(&words, _("There are no pencil marks."));
    }
    output_take_line(&words);
}

static void obey(Pencil *pencil, const char *order)
{
    Error error;
    if (*order == '\0') {
        output_line(_("\"pencil 8\" marks a height, price or vertex as safe, and \"pencil 3 5\" "
                      "a square. \"pencil 8 = 2\" or \"pencil B = 2\" writes "
                      "a value. \"pencil B 4 2 1\" cuts heap B into blocks. \"pencil clear\" rubs "
                      "everything out."));
    } else if (is_one_of(order, strlen(order), NC_("typed", "clear"))) {
        pencil_clear(pencil);
    } else if (!pencil_read(pencil, order, &error)) {
        output_line("%s", error.message);
        return;
    }
    print_marks(pencil);
}

bool plain_pencil(const Prompt *prompt, Pencil *pencil)
{
    Text folded = {0};
    fold_text(text_string(&prompt->line), &folded);
    const char *const line = text_string(&folded);
    const size_t length = strcspn(line, " ");
    const bool heard = is_one_of(line, length, WORDS_FOR_PENCIL);
    if (heard) {
        obey(pencil, line + length + strspn(line + length, " "));
    }
    text_free(&folded);
    return heard;
}
