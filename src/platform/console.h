/* Where the program's text goes. One of console_posix.c and console_windows.c is built. */
#pragma once

/* Call it before printing anything. */
void console_open(void);

/* Tells the user why the program is ending: on stderr, or in a message box if there is none. */
void console_report_failure(const char *text);
