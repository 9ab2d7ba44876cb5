/* The baseline for start-up: the least program that shows a word through wide-character curses. */
#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <unistd.h>

int main(void)
{
    setlocale(LC_CTYPE, "");
    initscr();
    signal(SIGTERM, SIG_DFL); /* as pty_close expects */
    addstr("quit");
    refresh();
    pause();
    return 0;
}
