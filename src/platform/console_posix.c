#include "platform/console.h"

#include <stdio.h>
#include <unistd.h>

void console_open(void) {
    /* A program starts with its streams open. */
}

bool console_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

void console_report_failure(const char *text) {
    fprintf(stderr, "evenfall: %s\n", text);
}
