#include "formats/capture/capture.h"

#include "formats/capture/rows.h"
#include "formats/number.h"

#include <stdlib.h>

bool capture_parse(Reader *reader, void *result) {
    Capture *capture = result;
    Streams streams = {0};
    bool read = reader_peek(reader) == '{' ? capture_read_json(reader, &streams, capture)
                                           : capture_read_rows(reader, &streams, capture);
    read = read && (streams_choose(&streams, capture, reader->problem) ||
                    problem_locate(reader->problem, reader->name, 0));
    streams_free(&streams);
    if (!read) {
        return false;
    }
    double total_ns = 0;
    size_t tiny = 0;
    for (size_t i = 0; i < capture->count; i++) {
        double ms = ns_to_ms(capture->frames_ns[i]);
        total_ns += (double)capture->frames_ns[i];
        tiny += ms > 0 && ms <= 0.1;
        capture->longest_ms = ms > capture->longest_ms ? ms : capture->longest_ms;
    }
    capture->total_ms = total_ns / 1e6;
    if (tiny > capture->count / 2) {
        problem_append(&capture->warning, "most frames are 0.1 ms or less; if these are seconds, "
                                          "multiply them by 1000. ");
    }
    return true;
}

Problem capture_describe(const Capture *capture) {
    Problem text;
    problem_write(&text, "%s, %zu frames, longest %s ms", capture->format, capture->count,
                  number_plain(capture->longest_ms).text);
    if (capture->generated > 0) {
        problem_append(&text, ", %zu generated frame%s left out", capture->generated,
                       capture->generated == 1 ? "" : "s");
    }
    if (*capture->column) {
        problem_append(&text, ", column %s", capture->column);
    }
    if (*capture->stream) {
        problem_append(&text, ", stream %s", capture->stream);
    }
    return text;
}

void capture_free(Capture *capture) {
    free(capture->frames_ns);
    *capture = (Capture){0};
}
