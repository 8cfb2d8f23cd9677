#include "formats/capture_header.h"

#include "formats/reader.h"
#include "formats/text.h"

#include <string.h>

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
    for (row->count = 0; line && row->count < MAX_CELLS; row->count++) {
        char *cell = line;
        line = cut_cell(cell, separator);
        row->cells[row->count] = trim(cell);
    }
}

bool row_ends_quoted(const char *line, char separator, bool quoted) {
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

/* "Time (ms)", "time_ms" and "TimeMs" are all "timems". */
static bool is_named(const char *cell, const char *name) {
    for (; *cell; cell++) {
        if (!strchr(" _-()[]", *cell) && lower_case(*cell) != *name++) {
            return false;
        }
    }
    return !*name;
}

static int column_named(const Row *row, const char *name, int from) {
    for (int column = from; column < row->count; column++) {
        if (is_named(row->cells[column], name)) {
            return column;
        }
    }
    return -1;
}

static bool use_column(Header *header, const Row *row, const char *name, Layout layout,
                       const char *format) {
    header->time = column_named(row, name, 0);
    if (header->time < 0) {
        return false;
    }
    header->layout = layout;
    header->format = format;
    header->ambiguous = column_named(row, name, header->time + 1) >= 0;
    copy_label(header->time_name, sizeof header->time_name, row->cells[header->time]);
    return true;
}

static bool recognise(Header *header, const Row *row) {
    static const char *const others[] = {"frametime", "frametimems", "msbetweenappstart", "deltams",
                                         "ms"};
    header->width = row->count;
    header->application = column_named(row, "application", 0);
    header->pid = column_named(row, "processid", 0);
    header->chain = column_named(row, "swapchainaddress", 0);
    header->fps = column_named(row, "fps", 0);
    header->elapsed = column_named(row, "elapsed", 0);
    header->frame = column_named(row, "frame", 0);
    bool has_process = header->application >= 0 || header->pid >= 0;
    if (use_column(header, row, "msbetweenpresents", LAYOUT_PRESENTS, "PresentMon format") ||
        (header->frame >= 0 && use_column(header, row, "timems", LAYOUT_FRAPS, "FRAPS"))) {
        return true;
    }
    /* Before PresentMon's FrameTime, since MangoHud's may be in µs. */
    if (header->fps >= 0 && !has_process &&
        use_column(header, row, "frametime", LAYOUT_MANGOHUD, "MangoHud")) {
        return true;
    }
    for (int i = 0; i < COUNT(others); i++) {
        if (use_column(header, row, others[i], LAYOUT_PRESENTS,
                       has_process ? "PresentMon format" : "table")) {
            return true;
        }
    }
    return false;
}

bool header_read(Header *header, const char *line) {
    for (const char *separator = ",;\t|"; *separator; separator++) {
        char copy[MAX_LINE_BYTES + 8];
        Row row;
        memcpy(copy, line, strlen(line) + 1);
        row_split(&row, copy, *separator);
        if (recognise(header, &row)) {
            header->separator = (char)(row.count > 1 ? *separator : '\0');
            return true;
        }
    }
    return false;
}

Header header_of_list(void) {
    return (Header){LAYOUT_LIST, "list", '\0', 1, 0, -1, -1, -1, -1, -1, -1, "", false};
}
