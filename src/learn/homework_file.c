#include "learn/homework_file.h"

#include "base/charset.h"
#include "base/folding.h"
#include "base/notice.h"
#include "learn/homework_text.h"
#include "store/file.h"

#include <string.h>
#include <strings.h>

/* What a shell or Windows would trip over. */
#define AWKWARD " /\\:*?\"'<>|&;$`!#~()[]{}.-"

enum {
    CASE_BIT = 'a' - 'A'
};

void homework_file_free(HomeworkFile *file)
{
    homework_free(&file->homework);
    text_free(&file->path);
    text_free(&file->on_disk);
}

bool homework_file_is_offered(const HomeworkFile *file)
{
    return !homework_file_is_open(file) && file->homework.exercises.count > 0;
}

/* "Ada-Lovelace-threes.txt", in whichever letter case the name is typed today. */
static void make_up_path(const char *name, const char *stem, Text *path)
{
    Text words = {0};
    for (name += strspn(name, AWKWARD); *name != '\0'; name += strspn(name, AWKWARD)) {
        const size_t length = strcspn(name, AWKWARD);
        for (size_t i = 0; i < length; i++) {
            const char small = (char)(name[i] | CASE_BIT);
            const char letter = (char)(i == 0 ? small & ~CASE_BIT : small);
            text_add_bytes(&words, is_letter(small) ? &letter : name + i, 1);
        }
        text_add(&words, "-");
        name += length;
    }
    char *const encoded = charset_encode(text_string(&words));
    const char *const base = stem + folder_length(stem);
    const char *const dot = strrchr(base, '.');
    text_printf(path, "%s%.*s.txt",
                words.length == 0 ? "report-"
                : encoded != NULL ? encoded
                                  : words.bytes,
                (int)(dot != NULL ? (size_t)(dot - base) : strlen(base)), base);
    free(encoded);
    text_free(&words);
}

/* Fills a homework that has just been made. An empty file is as good as none. */
static bool read_earlier(const char *path, const char *name, Solver *solver, Homework *earlier,
                         Error *error)
{
    if (file_is_stream(path)) {
        return FAIL(error, _("A report is saved again after each answer, so %s must be a file."),
                    SHOWN_PATH(path));
    }
    if (!file_exists(path) || (file_stamp(path).is_file && file_stamp(path).size == 0)) {
        return (name[0] != '\0' || FAIL(error, _("A new report needs --name as well."))) &&
               homework_set_name(earlier, name, error);
    }
    return (homework_read(input_open(path, error), path, solver, earlier, error) &&
            (name[0] == '\0' || strcasecmp(name, earlier->name) == 0 ||
             FAIL(error, _("%s is the report of %s."), SHOWN_PATH(path), earlier->name))) ||
           FAIL(error, _("%s The file is kept as it is."), error->message);
}

static bool write_file(const Homework *homework, const char *path, Text *on_disk, Error *error)
{
    Text text = {0};
    homework_write(homework, &text);
    const bool written = file_replace(path, &text, error);
    if (written) {
        text_set(on_disk, text.bytes);
    }
    text_free(&text);
    return written;
}

bool homework_file_open(HomeworkFile *file, const char *name, const char *path, Solver *solver,
                        Error *error)
{
    Homework *const homework = &file->homework;
    Homework whole = homework_make(homework->lesson);
    Text place = {0};
    homework->name[0] = '\0';
    bool opened = name == NULL || homework_set_name(homework, name, error);
    if (path != NULL) {
        text_add(&place, path);
    } else {
        make_up_path(homework->name, file->stem, &place);
    }
    opened = opened && read_earlier(place.bytes, homework->name, solver, &whole, error) &&
             write_file(&whole, place.bytes, &file->on_disk, error);
    if (opened) {
        file->saved = whole.changes;
        for (size_t i = 0; i < homework->attempts.count; i++) {
            homework_add(&whole, homework->attempts.items[i], false);
        }
        homework->attempts.count = 0;
        homework_free(homework);
        *homework = whole;
        text_set(&file->path, place.bytes);
        homework_file_save(file);
    } else {
        homework_free(&whole);
    }
    text_free(&place);
    return opened;
}

void homework_file_save(HomeworkFile *file)
{
    const char *const path = file->path.bytes;
    if (!homework_file_is_open(file) || file->saved == file->homework.changes) {
        return;
    }
    Error error;
    file->saved = file->homework.changes;
    file->is_behind = !((!file_exists(path) || file_holds(path, &file->on_disk) ||
                         FAIL(&error, _("Something else has changed %s."), SHOWN_PATH(path))) &&
                        write_file(&file->homework, path, &file->on_disk, &error));
    if (file->is_behind) {
        notice_tell(_("Your report is not saved. %s"), error.message);
    }
}

void homework_file_word_place(const HomeworkFile *file, Text *text)
{
    if (homework_file_is_open(file)) {
        Text path = {0};
        text_add_printable(&path, SHOWN_PATH(file->path.bytes));
        text_add_sentence(text,
                          file->is_behind ? _("Your latest answers could not be saved in %s")
                                          : _("Your report, to hand to your teacher:\n%s"),
                          text_string(&path));
        text_free(&path);
    }
}
