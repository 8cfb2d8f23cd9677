/* Cuts a table into cells, and recognises the tool that wrote it by its header row. */
#include "formats/capture/parts.h"
#include "formats/text.h"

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

void row_split(TableRow *row, char *line, char separator) {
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

const char *row_cell(const TableRow *row, int column) {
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
            return FAIL_AT(reader->problem, reader->name, first,
                           "a quote opens on this line and is not closed; close or remove it");
        }
    }
    return true;
}

#define FRAME_TIMES "frametime|frametimems|msbetweenappstart|deltams|ms"

/* The order matters, since several tools have a column called FrameTime. */
static const Tool tools[] = {
    {"MSI Afterburner", TIMING_SAMPLED, NULL, "hardwaremonitoringlogv*", NULL},
    {"PresentMon format", TIMING_FRAME, "frametype", "msbetweenappstart|frametime", NULL},
    {"PresentMon format", TIMING_PRESENT, NULL, "msbetweenpresents", NULL},
    {"FRAPS", TIMING_ELAPSED, "frame", "timems", NULL},
    {"PresentMon format", TIMING_FRAME, "application|processid", FRAME_TIMES, NULL},
    {"MangoHud", TIMING_MS_OR_US, "fps", "frametime", NULL},
    {"table", TIMING_FRAME, NULL, FRAME_TIMES, NULL},
    {"PresentMon 2.0", TIMING_FRAME, NULL, "cpubusy|mscpubusy", "cpuwait|mscpuwait"},
    {"table of seconds", TIMING_SECONDS, "fps", "time|times", NULL},
};

/* "Time (ms)", "time_ms" and "TimeMs" are all "timems". Only the first of the names is tried. */
static bool is_named(const char *cell, const char *names) {
    const char *end = names + strcspn(names, "|");
    for (; *cell && *names != '*'; cell++) {
        if (!strchr(" _-()[]", *cell) && (names == end || lower_case(*cell) != *names++)) {
            return false;
        }
    }
    return names == end || *names == '*';
}

/* Moves *names on to the one that was found. */
static int find(const TableRow *row, const char **names) {
    for (const char *name = *names; name; name = strchr(name, '|')) {
        name += *name == '|';
        for (int column = 0; column < row->count; column++) {
            if (is_named(row->cells[column], name)) {
                *names = name;
                return column;
            }
        }
    }
    return -1;
}

/* The column that has one of the names, or -1. */
static int column_named(const TableRow *row, const char *names) {
    return find(row, &names);
}

static bool column_is_repeated(const TableRow *row, const char *names) {
    int first = find(row, &names);
    for (int column = first + 1; first >= 0 && column < row->count; column++) {
        if (is_named(row_cell(row, column), names)) {
            return true;
        }
    }
    return false;
}

static bool has(const TableRow *row, const char *names) {
    return !names || column_named(row, names) >= 0;
}

/* The first tool that has all its columns in this row, or NULL. */
static const Tool *tool_recognise(const TableRow *row) {
    for (const Tool *tool = tools; tool < tools + COUNT(tools); tool++) {
        if (has(row, tool->mark) && has(row, tool->time) && has(row, tool->plus)) {
            return tool;
        }
    }
    return NULL;
}

enum { MAX_LINES_ABOVE_HEADER = 200 };

static Header header_of(const Tool *tool, const TableRow *row, char separator) {
    Header header = {.tool = tool,
                     .separator = (char)(row->count > 1 ? separator : '\0'),
                     .width = row->count,
                     .time = column_named(row, tool->time),
                     .plus = column_named(row, tool->plus),
                     .application = column_named(row, "application"),
                     .pid = column_named(row, "processid"),
                     .chain = column_named(row, "swapchainaddress"),
                     .frame_type = column_named(row, "frametype"),
                     .multiplier = column_named(row, "framegenmultiplier"),
                     .fps = column_named(row, "fps"),
                     .elapsed = column_named(row, "elapsed"),
                     .frame = column_named(row, "frame"),
                     .ambiguous = column_is_repeated(row, tool->time)};
    copy_label(header.time_name, sizeof header.time_name, row_cell(row, header.time));
    copy_label(header.plus_name, sizeof header.plus_name, row_cell(row, header.plus));
    return header;
}

/* False if the line names no column of frame times. */
static bool header_read(Header *header, const char *line) {
    for (const char *separator = ",;\t|"; *separator; separator++) {
        char copy[MAX_LINE_BYTES + 8];
        TableRow row;
        memcpy(copy, line, strlen(line) + 1);
        row_split(&row, copy, *separator);
        const Tool *tool = tool_recognise(&row);
        if (tool) {
            *header = header_of(tool, &row, *separator);
            return true;
        }
    }
    return false;
}

/* The number of cells in the line if its time column holds a number, and otherwise 0. */
static int width_with_time(const Header *header, const char *line) {
    char copy[MAX_LINE_BYTES + 8];
    double value = 0;
    TableRow row;
    memcpy(copy, line, strlen(line) + 1);
    row_split(&row, copy, header->separator);
    return number_scan(row_cell(&row, header->time), &value) == NUMBER_NONE ? 0 : row.count;
}

bool header_passes_over(const Header *header, const char *line) {
    return row_holds_nothing(line) && !(row_starts_quoted(line) && width_with_time(header, line));
}

/* Whether frames can be read from under this header. A failure names the file and line. */
static bool accept(Reader *reader, const Header *header) {
    if (header->tool->timing == TIMING_SAMPLED) {
        return REFUSE(reader,
                      "this %s log is sampled about once a second, so it is no list of frames; "
                      "capture every frame with PresentMon, CapFrameX or MangoHud",
                      header->tool->name);
    }
    return !header->ambiguous ||
           REFUSE(reader, "two columns are called %s; remove or rename one", header->time_name);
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
    static const Header list = {NULL, '\0', 1,  0,  -1, -1, -1, -1,
                                -1,   -1,   -1, -1, -1, "", "", false};
    Header commented = list; /* as numpy and gnuplot write one */
    char first[64] = "";
    long first_line = 0;
    for (int tried = 0; tried < MAX_LINES_ABOVE_HEADER && reader_next(reader);) {
        const char *line = reader->line;
        bool listed = width_with_time(&list, line) == 1;
        bool named = !listed && header_read(header, line);
        /* A # alone in its cell is the title of a column of row numbers. */
        if (header_passes_over(&commented, line) &&
            !(named && line[0] == '#' && line[1] == header->separator)) {
            commented = named && !header->ambiguous ? *header : commented;
            continue;
        }
        *on_frame = !named;
        if (named) {
            return accept(reader, header);
        }
        /* Under an unknown title, numbers could be anything: FRAPS also writes a file of FPS. */
        if (tried++ == 0) {
            *header = listed ? list : commented;
            if (width_with_time(header, line) == header->width) {
                return true;
            }
            copy_label(first, sizeof first, line);
            first_line = reader->number;
        }
    }
    return !reader->failed && refuse(reader, first, first_line);
}
