/* A list or a table, a frame a line. */
#include "formats/capture/parts.h"
#include "formats/text.h"

typedef struct Table {
    Reader *reader;
    Streams *streams;
    Header header;
    long forms[NUMBER_COMMA_OR_THOUSANDS + 1]; /* how many times were written each way */
    long comma_line;                           /* the first with a comma */
    long counting_up;                          /* rows of a list that could be INDEX,TIME */
    double first_index;
    long skipped, skipped_line;
    double previous_ms; /* FRAPS counts from the start; negative before its first row */
    long seconds_votes; /* rows whose fps fits a time in seconds, less those where it does not */
    long microsecond_votes, millisecond_votes;
    double first_elapsed_ns, last_elapsed_ns;
} Table;

static bool is_missing(const char *cell) {
    return !*cell || same_word(cell, "NA") || same_word(cell, "N/A") || same_word(cell, "#N/A");
}

static Timing timing_of(const Header *header) {
    return header->tool ? header->tool->timing : TIMING_FRAME;
}

/* A row whose type the tool could not tell is taken for the game's own. */
static bool is_generated(const Header *header, const TableRow *row) {
    static const char *const own[] = {"Application", "NotSet", "Not Set", "Unknown"};
    const char *type = row_cell(row, header->frame_type);
    return !is_missing(type) && name_index(type, NAMES(own)) < 0;
}

static bool add_present(Table *table, const TableRow *row, double ms, Problem *problem) {
    const Header *header = &table->header;
    const char *cell = timing_of(header) == TIMING_PRESENT ? row_cell(row, header->multiplier) : "";
    double multiplier = 1;
    if (!is_missing(cell) &&
        !number_read(cell, "Frame Gen Multiplier", 0, 64, &multiplier, problem)) {
        return false;
    }
    Present present = {row_cell(row, header->application), row_cell(row, header->pid),
                       row_cell(row, header->chain),       ms,
                       is_generated(header, row),          (int)nearest(multiplier)};
    return streams_add(table->streams, present, problem);
}

static bool note_mangohud_row(Table *table, const TableRow *row, double time, Problem *problem) {
    double fps = 0;
    const char *cell = row_cell(row, table->header.fps);
    if (number_scan(cell, &fps) == NUMBER_NONE && !is_missing(cell) && !same_word(cell, "inf")) {
        return FAIL(problem, "fps '%.60s' is not a number; remove rows that are not frames", cell);
    }
    /* fps × frametime is near 1000 in ms and near 1000000 in µs. */
    table->microsecond_votes += fps * time >= 30000;
    table->millisecond_votes += fps * time > 30 && fps * time < 30000;
    double elapsed_ns = 0;
    if (number_scan(row_cell(row, table->header.elapsed), &elapsed_ns) != NUMBER_NONE) {
        table->last_elapsed_ns = elapsed_ns;
        if (table->streams->frames == 0) {
            table->first_elapsed_ns = elapsed_ns;
        }
    }
    return true;
}

static bool add_fraps_row(Table *table, const TableRow *row, double ms, Problem *problem) {
    double frame = 0;
    double previous_ms = table->previous_ms;
    table->previous_ms = ms;
    if (number_scan(row_cell(row, table->header.frame), &frame) == NUMBER_NONE) {
        return FAIL(problem, "this row has no frame number; remove rows that are not frames");
    }
    if (ms < previous_ms || ms < 0) {
        return FAIL(problem,
                    "the time goes back to %g ms, but FRAPS times count up from the start; "
                    "sort the rows by frame, or call a column of frame times FrameTime",
                    ms);
    }
    return previous_ms < 0 ||
           streams_add(table->streams, (Present){"", "", "", .ms = ms - previous_ms}, problem);
}

static bool add_seconds_row(Table *table, const TableRow *row, double ms, Problem *problem) {
    double fps = 0;
    double previous_ms = table->previous_ms;
    table->previous_ms = ms;
    if (ms < previous_ms || ms < 0) {
        return FAIL(problem,
                    "the time goes back to %g, but it should count up from the start; "
                    "sort the rows, or call a column of frame times FrameTime",
                    ms / 1000);
    }
    if (previous_ms < 0) {
        return true;
    }
    number_scan(row_cell(row, table->header.fps), &fps);
    double frames = fps * (ms - previous_ms) / 1000;
    table->seconds_votes += frames > 0.55 && frames < 1.8 ? 1 : -1;
    return streams_add(table->streams, (Present){"", "", "", .ms = ms - previous_ms}, problem);
}

/* Extra cells at the end do no harm. An unquoted comma further left moves the columns. */
static bool check_width(const Header *header, const TableRow *row, NumberForm form,
                        Problem *problem) {
    if (header->separator != ',' || row->count <= header->width) {
        return true;
    }
    const char *pid = row_cell(row, header->pid);
    const char *after = row_cell(row, header->time + 1);
    double unused = 0;
    if (!is_missing(pid) && number_scan(pid, &unused) == NUMBER_NONE) {
        return FAIL(problem,
                    "this row has more cells than the header, and '%.60s' is no process ID; put "
                    "quotes round a name that has a comma",
                    pid);
    }
    if (form == NUMBER_WHOLE && *row_cell(row, header->width) && *after &&
        !after[strspn(after, "0123456789")]) {
        return FAIL(problem,
                    "this row has more cells than the header, so '%.20s,%.20s' may be one "
                    "number; save it with semicolons, or with decimal points",
                    row_cell(row, header->time), after);
    }
    return true;
}

/* The time is NA, or the file ends in the middle of it. */
static bool lacks_time(const Table *table, const TableRow *row) {
    const Header *header = &table->header;
    int last = header->plus > header->time ? header->plus : header->time;
    bool cut_short = !table->reader->terminated && row->count < header->width &&
                     row->count == last + 1 && timing_of(header) != TIMING_ELAPSED;
    return header->tool && (cut_short || is_missing(row_cell(row, header->time)) ||
                            (header->plus >= 0 && is_missing(row_cell(row, header->plus))));
}

static void note_form(Table *table, double time, NumberForm form) {
    if (!table->header.tool && form >= NUMBER_COMMA) {
        table->first_index = table->comma_line == 0 ? floor(time) : table->first_index;
        table->counting_up += floor(time) == table->first_index + (double)table->counting_up;
    }
    table->forms[form] += time != 0;
    if (form >= NUMBER_COMMA && table->comma_line == 0) {
        table->comma_line = table->reader->number;
    }
}

static bool read_row(Table *table, Problem *problem) {
    const Header *header = &table->header;
    Reader *reader = table->reader;
    TableRow row;
    row_split(&row, reader->line, header->separator);
    const char *cell = row_cell(&row, header->time);
    if (strcmp(cell, header->time_name) == 0) {
        table->previous_ms = -1; /* the header again, where files were joined */
        return true;
    }
    bool timeless = lacks_time(table, &row);
    /* A last row that was cut short may end in the middle of "Application". */
    bool whole = reader->terminated || row.count >= header->width;
    if (whole && is_generated(header, &row) && (timeless || timing_of(header) != TIMING_PRESENT)) {
        return check_width(header, &row, NUMBER_NONE, problem) &&
               add_present(table, &row, 0, problem);
    }
    if (timeless) {
        table->skipped_line = table->skipped++ ? table->skipped_line : reader->number;
        return true;
    }
    double time = 0;
    NumberForm form = number_scan(cell, &time);
    double part = 0;
    if (form == NUMBER_NONE ||
        (header->plus >= 0 &&
         number_scan(cell = row_cell(&row, header->plus), &part) == NUMBER_NONE)) {
        return FAIL(problem, "'%.60s' is not a frame time; write a number of ms", cell);
    }
    if (!check_width(header, &row, form, problem)) {
        return false;
    }
    note_form(table, time, form);
    if (timing_of(header) == TIMING_SECONDS) {
        return add_seconds_row(table, &row, time * 1000, problem);
    }
    if (timing_of(header) == TIMING_ELAPSED) {
        return add_fraps_row(table, &row, time, problem);
    }
    return (timing_of(header) != TIMING_MS_OR_US ||
            note_mangohud_row(table, &row, time, problem)) &&
           add_present(table, &row, time + part, problem);
}

/* A number like 1,250 was read with a decimal comma. That is kept only if the rest of the column
 * has decimal commas too. */
static bool check_commas(const Table *table) {
    const long *forms = table->forms;
    if (table->counting_up == (long)table->streams->frames &&
        table->counting_up > (table->first_index <= 1 ? 1 : 3)) {
        return FAIL_AT(table->reader->problem, table->reader->name, table->comma_line,
                       "the numbers before the commas count up, so these may be two columns; put "
                       "'frame,ms' above them, or write decimal points");
    }
    bool proven = forms[NUMBER_COMMA] > 0 || table->header.separator == ';';
    if (table->comma_line == 0 ||
        (forms[NUMBER_POINT] == 0 &&
         (proven || forms[NUMBER_COMMA_OR_THOUSANDS] > forms[NUMBER_WHOLE]))) {
        return true;
    }
    return FAIL_AT(table->reader->problem, table->reader->name, table->comma_line,
                   "beside the other times, this one's comma could mark decimals or thousands; "
                   "write them all with a decimal point and no thousands mark");
}

static bool finish_mangohud(const Table *table, Capture *capture) {
    if (table->streams->count == 0) {
        return true;
    }
    if (table->microsecond_votes == table->millisecond_votes) {
        return REFUSE_FILE(table->reader, "fps × frametime does not tell whether frametime is "
                                          "in ms or µs; log it again, or give a list of ms");
    }
    bool microseconds = table->microsecond_votes > table->millisecond_votes;
    capture->format = microseconds ? "MangoHud, in µs" : "MangoHud";
    Stream *stream = &table->streams->list[0];
    double total_ns = 0;
    for (size_t i = 0; i < stream->count; i++) {
        stream->frames_ns[i] /= microseconds ? 1000 : 1;
        total_ns += (double)stream->frames_ns[i];
    }
    double span_ns = table->last_elapsed_ns - table->first_elapsed_ns;
    if (total_ns < 0.75 * span_ns) {
        problem_append(&capture->warning,
                       "the log is sampled: its frames cover %.0f%% of its time, so hitches are "
                       "missing; log with log_interval=0. ",
                       100 * total_ns / span_ns);
    }
    return true;
}

bool capture_read_table(Reader *reader, Streams *streams, Capture *capture) {
    Table table = {.reader = reader, .streams = streams, .previous_ms = -1};
    bool on_frame = false;
    if (!header_find(reader, &table.header, &on_frame)) {
        return false;
    }
    for (bool more = on_frame || reader_next(reader); more; more = reader_next(reader)) {
        bool empty = row_holds_nothing(reader->line);
        if ((!empty || row_starts_quoted(reader->line)) &&
            !row_gather(reader, table.header.separator)) {
            return false;
        }
        if (empty && header_passes_over(&table.header, reader->line)) {
            continue;
        }
        if (!read_row(&table, reader->problem)) {
            return reader_blame(reader);
        }
    }
    capture->format = table.header.tool ? table.header.tool->name : "list";
    snprintf(capture->column, sizeof capture->column, "%s%s%s", table.header.time_name,
             table.header.plus >= 0 ? " + " : "", table.header.plus_name);
    if (table.skipped > 0) {
        problem_append(&capture->warning,
                       "rows with no frame time were left out: %ld, from line %ld. ", table.skipped,
                       table.skipped_line);
    }
    if (!reader->failed && table.seconds_votes < 0) {
        return REFUSE_FILE(reader,
                           "time should be in seconds with a row for every frame, but its steps "
                           "do not fit fps; log every frame, or give one number of ms a line");
    }
    return !reader->failed && check_commas(&table) &&
           (timing_of(&table.header) != TIMING_MS_OR_US || finish_mangohud(&table, capture));
}
