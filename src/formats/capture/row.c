#include "formats/capture/row.h"

#include "formats/text.h"

#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* What a spreadsheet leaves where a formula failed. It is no comment. */
static bool is_formula_error(const char *text) {
    static const char *const errors[] = {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"};
    bool found = false;
    for (int i = 0; i < COUNT(errors); i++) {
        found |= starts_with(text, errors[i]);
    }
    return found;
}

bool row_holds_nothing(const char *line) {
    const char *start = line + strspn(line, " \t\"");
    return (*start == '#' && !is_formula_error(start)) || starts_with(start, "//") ||
           starts_with(start, "sep=") || !start[strspn(start, " \t\",;")];
}

bool row_starts_quoted(const char *line) {
    return line[strspn(line, " \t")] == '"';
}

/* The line of a single column, without a comment or the separators of empty columns. */
static char *lone_cell(char *line) {
    line = is_formula_error(line) ? line : without_comment(line);
    for (size_t length = strlen(line); length > 0 && strchr(",; \t", line[length - 1]); length--) {
        line[length - 1] = '\0';
    }
    return line;
}

/* Returns where the rest of the line starts, or NULL after the last cell. */
static char *cut_cell(char *cell, char separator) {
    char *from = cell + strspn(cell, " ");
    char *to = cell;
    bool quoted = *from == '"';
    for (from += quoted; *from && (quoted || *from != separator); from++) {
        if (quoted && *from == '"' && from[1] != '"') {
            quoted = false;
        } else {
            from += quoted && *from == '"';
            *to++ = *from;
        }
    }
    char *rest = *from ? from + 1 : NULL;
    *to = '\0';
    return rest;
}

void row_split(Row *row, char *line, char separator) {
    line = separator ? line : lone_cell(line);
    for (row->count = 0; line && row->count < MAX_CELLS; row->count++) {
        char *cell = line;
        line = cut_cell(cell, separator);
        row->cells[row->count] = trim(cell);
    }
}

/* Given whether the line starts inside a quoted cell. */
static bool ends_quoted(const char *line, char separator, bool quoted) {
    if (!strchr(line, '"')) {
        return quoted;
    }
    for (bool may_open = !quoted; *line; line++) {
        if (*line == '"' && (quoted || may_open)) {
            may_open = quoted; /* a doubled quote closes and opens again */
            quoted = !quoted;
        } else if (!quoted) {
            may_open = *line == separator || (may_open && *line == ' ');
        }
    }
    return quoted;
}

const char *row_cell(const Row *row, int column) {
    return column >= 0 && column < row->count ? row->cells[column] : "";
}

bool row_gather(Reader *reader, char separator) {
    long first = reader->number;
    size_t seen = 0;
    for (bool quoted = false; separator && ends_quoted(reader->line + seen, separator, quoted);
         quoted = true) {
        seen += strlen(reader->line + seen);
        if (!reader_join(reader)) {
            if (reader->number == first && !reader->failed) {
                break; /* the file was cut short in its last row */
            }
            problem_write(reader->problem,
                          "a quote opens on this line and is not closed; close or remove it");
            return problem_locate(reader->problem, reader->name, first);
        }
    }
    return true;
}
