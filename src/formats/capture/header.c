#include "formats/capture/header.h"

#include "formats/number.h"
#include "formats/text.h"

#include <string.h>

enum { MAX_LINES_ABOVE_HEADER = 200 };

static Header header_of(const Tool *tool, const Row *row, char separator) {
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
    copy_label(header.time_name, sizeof header.time_name, row->cells[header.time]);
    copy_label(header.plus_name, sizeof header.plus_name, row_cell(row, header.plus));
    return header;
}

/* False if the line names no column of frame times. */
static bool header_read(Header *header, const char *line) {
    for (const char *separator = ",;\t|"; *separator; separator++) {
        char copy[MAX_LINE_BYTES + 8];
        Row row;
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
    Row row;
    memcpy(copy, line, strlen(line) + 1);
    row_split(&row, copy, header->separator);
    return number_scan(row_cell(&row, header->time), &value) == NUMBER_NONE ? 0 : row.count;
}

static bool has_a_time(const Header *header, const char *line) {
    return width_with_time(header, line) == header->width;
}

bool header_passes_over(const Header *header, const char *line) {
    return row_holds_nothing(line) && !(row_starts_quoted(line) && width_with_time(header, line));
}

/* Whether frames can be read from under this header. A failure names the file and line. */
static bool accept(Reader *reader, const Header *header) {
    if (header->tool->timing == TIMING_SAMPLED) {
        problem_write(reader->problem,
                      "this %s log is sampled about once a second, so it is no list of frames; "
                      "capture every frame with PresentMon, CapFrameX or MangoHud",
                      header->tool->name);
        return reader_blame(reader);
    }
    if (header->ambiguous) {
        problem_write(reader->problem, "two columns are called %s; remove or rename one",
                      header->time_name);
        return reader_blame(reader);
    }
    return true;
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
        bool listed = has_a_time(&list, line);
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
            if (has_a_time(header, line)) {
                return true;
            }
            copy_label(first, sizeof first, line);
            first_line = reader->number;
        }
    }
    return !reader->failed && refuse(reader, first, first_line);
}
