/* Where the program's text goes, and Ctrl-C. */
#pragma once

#include <stdbool.h>

/* Call it before printing anything. */
void console_open(void);

/* Whether stderr is one. */
bool console_is_terminal(void);

/* Tells the user why the program is ending: on stderr, or in a message box if there is none. */
void console_report_failure(const char *text);

/* Ctrl-C as a flag, so that a command can finish its files before it stops. */
void interrupt_watch(void);
bool interrupted(void);
