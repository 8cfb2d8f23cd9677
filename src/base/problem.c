#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

VPRINTF_LIKE(3)
static void print_at(Problem *problem, size_t start, const char *format, va_list arguments) {
    vsnprintf(problem->text + start, sizeof problem->text - start, format, arguments);
    /* Words quoted from a file must not be able to drive the terminal. */
    for (char *c = problem->text + start; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == 0x7f) {
            *c = *c == '\t' ? ' ' : '?';
        }
    }
}

void problem_write(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_at(problem, 0, format, arguments);
    va_end(arguments);
}

void problem_append(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_at(problem, strlen(problem->text), format, arguments);
    va_end(arguments);
}

bool problem_locate(Problem *problem, const char *path, long line) {
    Problem cause = *problem;
    /* Of a very long path, the end is what tells. */
    size_t length = strlen(path);
    problem_write(problem, "%s%s", length > 400 ? "..." : "",
                  path + (length > 400 ? length - 400 : 0));
    if (line > 0) {
        problem_append(problem, ":%ld", line);
    }
    problem_append(problem, ": %s", cause.text);
    return false;
}

void remark(const char *subject, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "evenfall: %s: ", subject);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}
