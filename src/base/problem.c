#include "base/problem.h"

/* A file's name, or words quoted from it, must not be able to drive the terminal. */
static void add_safely(Problem *problem, size_t start, const char *text) {
    char *at = problem->text + start;
    snprintf(at, sizeof problem->text - start, "%s", text);
    for (size_t used = 0, left = strlen(at); left > 0; at += used, left -= used) {
        if (is_control_character(utf8_decode((unsigned char *)at, left, &used))) {
            memset(at, *at == '\t' ? ' ' : '?', used);
        }
    }
}

void problem_write(Problem *problem, const char *format, ...) {
    Phrase words;
    FORMAT_INTO(words.text, format);
    add_safely(problem, 0, words.text);
}

void problem_append(Problem *problem, const char *format, ...) {
    Phrase words;
    FORMAT_INTO(words.text, format);
    add_safely(problem, strlen(problem->text), words.text);
}

static const char *without_folder(const char *path) {
    const char *name = path;
    for (const char *c = path; *c; c++) {
        name = (*c == '/' || *c == '\\') && c[1] ? c + 1 : name;
    }
    return name;
}

bool problem_locate(Problem *problem, const char *path, long line) {
    Problem cause = *problem;
    path = IN_BROWSER ? without_folder(path) : path;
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

static Problem remarks[KEPT_REMARKS];
static int remark_count;

void remark(const char *subject, const char *format, ...) {
    Problem said;
    FORMAT_INTO(said.text, format);
    if (remark_count < KEPT_REMARKS) {
        remarks[remark_count] = said;
        problem_locate(&remarks[remark_count++], without_folder(subject), 0);
    }
    problem_locate(&said, subject, 0);
    fprintf(stderr, "evenfall: %s\n", said.text);
}

bool remark_take(Problem *taken) {
    if (remark_count == 0) {
        return false;
    }
    *taken = remarks[0];
    memmove(remarks, remarks + 1, (size_t)--remark_count * sizeof *remarks);
    return true;
}
