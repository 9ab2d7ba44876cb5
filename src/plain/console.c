#include "plain/console.h"

#include "base/memory.h"

#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_WIDTH = 80,
    LEAST_WIDTH = 40,
};

static bool is_set(const char *variable)
{
    const char *const value = getenv(variable);
    return value != NULL && value[0] != '\0';
}

bool console_is_terminal(FILE *stream)
{
    const char *const type = getenv("TERM");
    return type != NULL && type[0] != '\0' && strcmp(type, "dumb") != 0 && isatty(fileno(stream));
}

bool console_has_colour(FILE *stream)
{
    return !is_set("NO_COLOR") && console_is_terminal(stream);
}

bool console_has_unicode(void)
{
    const char *const variable = is_set("LC_ALL")     ? "LC_ALL"
                                 : is_set("LC_CTYPE") ? "LC_CTYPE"
                                                      : "LANG";
    const char *const locale = getenv(variable);
    const char *const charset = locale != NULL ? strchr(locale, '.') : NULL;
    return charset != NULL && strncasecmp(charset, ".utf", strlen(".utf")) == 0;
}

int console_width(FILE *stream)
{
    struct winsize size = {0};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
        return USUAL_WIDTH;
    }
    return MAX(size.ws_col, LEAST_WIDTH);
}

int console_prose_width(FILE *stream)
{
    const int width = console_width(stream);
    return MIN(width, USUAL_WIDTH) - 1;
}
