#include "formats/capture/header.h"

#include "formats/capture/row.h"
#include "formats/number.h"
#include "formats/text.h"

#include <string.h>

enum { MAX_LINES_ABOVE_HEADER = 200 };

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

/* False if the line names no column of frame times. */
static bool header_read(Header *header, const char *line) {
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

static bool has_a_time(const Header *header, const char *line) {
    char copy[MAX_LINE_BYTES + 8];
    double value = 0;
    Row row;
    memcpy(copy, line, strlen(line) + 1);
    row_split(&row, copy, header->separator);
    return row.count == header->width &&
           number_scan(row.cells[header->time], &value) != NUMBER_NONE;
}

static bool refuse(Reader *reader, const char *first, long first_line) {
    problem_write(reader->problem, "there are no frame times in it");
    if (first_line > 0) {
        problem_append(reader->problem, " ('%s' is neither a number nor a known header)", first);
    }
    problem_append(reader->problem, "; give one number of ms a line, or a table with a "
                                    "MsBetweenPresents, FrameTime or FRAPS 'Time (ms)' column");
    return problem_locate(reader->problem, reader->name, first_line);
}

bool header_find(Reader *reader, Header *header, bool *on_frame) {
    static const Header list = {LAYOUT_LIST, "list", '\0', 1, 0, -1, -1, -1, -1, -1, -1, "", false};
    Header commented = list; /* as numpy and gnuplot write one */
    char first[64] = "";
    long first_line = 0;
    for (int tried = 0; tried < MAX_LINES_ABOVE_HEADER && reader_next(reader);) {
        const char *line = reader->line;
        bool listed = has_a_time(&list, line);
        bool named = !listed && header_read(header, line);
        /* A # alone in its cell is the title of a column of row numbers. */
        if (row_holds_nothing(line) && !(named && line[0] == '#' && line[1] == header->separator)) {
            commented = named && !header->ambiguous ? *header : commented;
            continue;
        }
        if (named && header->ambiguous) {
            problem_write(reader->problem, "two columns are called %s; remove or rename one",
                          header->time_name);
            return reader_blame(reader);
        }
        *on_frame = !named;
        if (named) {
            return true;
        }
        /* Under an unknown title, numbers could be anything: FRAPS also writes a file of FPS. */
        if (tried++ == 0) {
            *header = listed ? list : commented;
            if (has_a_time(header, line)) {
                return true;
            }
            copy_label(first, sizeof first, line);
            first_line = reader->number;
        }
    }
    return !reader->failed && refuse(reader, first, first_line);
}
