/* What the files that read a capture share. */
#pragma once

#include "formats/capture/capture.h"

enum { MAX_STREAMS = 4096 };

typedef struct Stream {
    char name[96], pid[24], chain[32];
    int64_t *frames_ns;
    size_t count, capacity;
    size_t presents;
    /* The presents since the latest whole frame. */
    int64_t pending, pending_ns;
    int pending_multiplier;
} Stream;

/* One row of a capture. A frame of the game is one present, or several under frame generation. */
typedef struct Present {
    const char *name, *pid, *chain; /* "" where the format has none */
    double ms;
    bool generated; /* by frame generation, so its time is added to the next real frame */
    int multiplier; /* this many presents make one frame; 0 means 1 */
} Present;

/* All zero is empty. */
typedef struct Streams {
    Stream *list; /* in order of first appearance */
    size_t count, capacity;
    size_t frames;
    size_t latest;                   /* the index of the one that was last added to */
    uint16_t slots[2 * MAX_STREAMS]; /* a hash table of list indices plus one */
} Streams;

bool streams_add(Streams *streams, Present present, Problem *problem);

/* The two ways in which frames are stored. Both set the capture's format, column and warning. */
bool capture_read_table(Reader *reader, Streams *streams, Capture *capture);
bool capture_read_json(Reader *reader, Streams *streams, Capture *capture);

/* Rows and cells as tools and spreadsheets write them. A separator of 0 means a single column. */
enum { MAX_CELLS = 1024 };

typedef struct TableRow {
    char *cells[MAX_CELLS];
    int count;
} TableRow;

/* A comment, which a spreadsheet may have quoted, or an empty row padded with separators. */
bool row_holds_nothing(const char *line);

bool row_starts_quoted(const char *line);

/* Adds lines to the reader's while a quoted cell goes on past a line break. */
bool row_gather(Reader *reader, char separator);

/* Cuts the line in place, and takes quotes and padding off each cell. */
void row_split(TableRow *row, char *line, char separator);

/* "" if the row is too short, or the column is -1. */
const char *row_cell(const TableRow *row, int column);

/* What the number in a row's time column is. */
typedef enum Timing {
    TIMING_FRAME,    /* ms that the game's own frame took */
    TIMING_PRESENT,  /* ms since the row before, which may be a generated frame */
    TIMING_ELAPSED,  /* ms since the capture began */
    TIMING_SECONDS,  /* s since it began, which the fps column must bear out */
    TIMING_MS_OR_US, /* a frame's time, in the unit that fits the fps column */
    TIMING_SAMPLED   /* a reading now and then, which is no list of frames */
} Timing;

/* Column names are in lower case, with no spaces or brackets. A | separates names that are tried in
 * turn, and a * stands for any ending. */
typedef struct Tool {
    const char *name;
    Timing timing;
    const char *mark; /* a column that tells this tool from the later ones, if it needs one */
    const char *time;
    const char *plus; /* a column to add to the time, if it is kept in two parts */
} Tool;

typedef struct Header {
    const Tool *tool; /* NULL for a list with no header */
    char separator;   /* 0 for a single column */
    int width;
    /* Columns, or -1. */
    int time, plus, application, pid, chain, frame_type, multiplier, fps, elapsed, frame;
    char time_name[64], plus_name[64];
    bool ambiguous; /* two columns have the frame time's name */
} Header;

/* Whether the line is a comment or is empty. A spreadsheet puts quotes round a comment that it
 * saves, so a quoted # is one too, unless the row has a frame time. */
bool header_passes_over(const Header *header, const char *line);

/* Leaves the reader on the header, or sets *on_frame and leaves it on the first frame. A failure
 * names the file and line. */
bool header_find(Reader *reader, Header *header, bool *on_frame);
