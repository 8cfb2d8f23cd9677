/* What was wrong with some input, and how to mend it. The app decides whether to print it. */
#pragma once

#include "base/words.h"

typedef struct Problem {
    char text[1024];
} Problem;

void problem_write(Problem *problem, const char *format, ...) PRINTF_LIKE(2);
void problem_append(Problem *problem, const char *format, ...) PRINTF_LIKE(2);

/* Puts "path:line: " in front, or "path: " if line is 0. Returns false. */
bool problem_locate(Problem *problem, const char *path, long line);

/* For `return FAIL(problem, "...")`. */
#define FAIL(problem, ...) (problem_write(problem, __VA_ARGS__), false)

#define FAIL_AT(problem, path, line, ...)                                                          \
    (problem_write(problem, __VA_ARGS__), problem_locate(problem, path, line))

#define OUT_OF_MEMORY "there is not enough memory to read this; use a smaller file"

enum { KEPT_REMARKS = 8 };

/* Prints a remark about a file or a command on stderr, and keeps it for a window to show. */
void remark(const char *subject, const char *format, ...) PRINTF_LIKE(2);

/* The oldest remark that has not been taken. It names a file without its folder. */
bool remark_take(Problem *taken);
