#include "plain/prompt.h"

#include "base/spelling.h"
#include "plain/output.h"
#include "plain/report.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    LONGEST_LINE = 4096
};

void prompt_save(Prompt *prompt)
{
    Text *const notices = &prompt->session->notices;
    session_save(prompt->session);
    for (const char *line = text_string(notices); *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        output_flush();
        report_note("%.*s", (int)length, line);
        line += length + (line[length] == '\n');
    }
    text_truncate(notices, 0);
}

void prompt_load(Prompt *prompt)
{
    session_load_progress(prompt->session);
    prompt_save(prompt);
}

/* Folds full-width characters, and drops the blanks at both ends. */
static void tidy(Text *line)
{
    char *const typed = text_take(line);
    size_t kept = 0;
    for (const char *at = typed, *const end = typed + strlen(typed); at < end;) {
        const Codepoint character = utf8_fold_to_ascii(utf8_next(&at, end));
        const bool blank = character == ' ' || character == '\t';
        if (!blank || kept > 0) {
            text_add_character(line, blank ? ' ' : utf8_printable(character));
        }
        kept = blank ? kept : line->length;
    }
    text_truncate(line, kept);
    free(typed);
}

bool prompt_ask(Prompt *prompt, const char *question)
{
    output_string(question);
    output_flush();
    Error error;
    const ReadResult read = input_line(prompt->input, LONGEST_LINE, &prompt->line, &error);
    if (read != READ_OK) {
        text_truncate(&prompt->line, 0);
    }
    tidy(&prompt->line);

    /* Where no terminal has echoed the line, the prompt's line is still open. */
    if (read == READ_END || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        output_printf("%s\n", text_string(&prompt->line));
    }
    if (read == READ_FAILED) {
        output_line("%s", error.message);
    }
    prompt->leaving = read == READ_END || prompt_heard(prompt, WORDS_FOR_QUIT);
    return read == READ_OK && !prompt->leaving;
}

bool prompt_heard_exactly(const Prompt *prompt, const char *text)
{
    return text[0] != '\0' && strcasecmp(text, text_string(&prompt->line)) == 0;
}

bool prompt_heard_opening(const Prompt *prompt, size_t length, const char *words)
{
    Text opening = {0};
    text_add_bytes(&opening, text_string(&prompt->line), length);
    bool heard = false;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        heard |= spelling_find(text_string(&opening), i18n_translate_into(language, words)) >= 0;
    }
    text_free(&opening);
    return heard;
}

bool prompt_heard(const Prompt *prompt, const char *words)
{
    return prompt_heard_opening(prompt, prompt->line.length, words);
}
