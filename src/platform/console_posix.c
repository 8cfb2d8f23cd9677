#include "platform/console.h"

#include <stdio.h>

void console_open(void) {
    /* A program starts with its streams open. */
}

void console_report_failure(const char *text) {
    fprintf(stderr, "evenfall: %s\n", text);
}
