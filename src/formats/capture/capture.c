/* Sorts frames by the process and swap chain that presented them, and chooses among those. */
#include "formats/capture/parts.h"
#include "formats/text.h"

#define LONGEST_FRAME_MS 1e11 /* three years */

static uint32_t hash_text(uint32_t hash, const char *text) {
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    }
    return hash;
}

/* A process is known by its PID where there is one: a tool may learn its name late. */
static const char *process_of(const Stream *stream) {
    return *stream->pid ? stream->pid : stream->name;
}

static Stream *find_or_add(Streams *streams, const Stream *wanted, Problem *problem) {
    uint32_t slot = hash_text(hash_text(2166136261U, process_of(wanted)), wanted->chain);
    for (slot %= 2 * MAX_STREAMS; streams->slots[slot]; slot = (slot + 1) % (2 * MAX_STREAMS)) {
        Stream *stream = &streams->list[streams->slots[slot] - 1];
        if (strcmp(process_of(stream), process_of(wanted)) == 0 &&
            strcmp(stream->chain, wanted->chain) == 0) {
            return stream;
        }
    }
    if (streams->count == MAX_STREAMS) {
        problem_write(problem, "a capture can have at most %d streams; capture one process",
                      MAX_STREAMS);
        return NULL;
    }
    Stream *list = with_room(streams->list, &streams->capacity, streams->count + 1, sizeof *list);
    if (!list) {
        problem_write(problem, OUT_OF_MEMORY);
        return NULL;
    }
    streams->list = list;
    list[streams->count++] = *wanted;
    streams->slots[slot] = (uint16_t)streams->count;
    return &list[streams->count - 1];
}

static Stream *stream_of(Streams *streams, Present present, Problem *problem) {
    /* Most rows are of the same stream as the row before. */
    Stream *stream = streams->count > 0 ? &streams->list[streams->latest] : NULL;
    if (stream && strcmp(stream->pid, present.pid) == 0 &&
        strcmp(stream->chain, present.chain) == 0 && strcmp(stream->name, present.name) == 0) {
        return stream;
    }
    Stream wanted = {.count = 0};
    copy_label(wanted.name, sizeof wanted.name, present.name);
    copy_label(wanted.pid, sizeof wanted.pid, present.pid);
    copy_label(wanted.chain, sizeof wanted.chain, present.chain);
    stream = find_or_add(streams, &wanted, problem);
    streams->latest = stream ? (size_t)(stream - streams->list) : 0;
    return stream;
}

/* Makes one frame of the presents that are pending. */
static bool end_frame(Streams *streams, Stream *stream, Problem *problem) {
    if (streams->frames++ == MAX_CAPTURE_FRAMES) {
        return FAIL(problem, "a capture can have at most 5,000,000 frames; cut it shorter");
    }
    int64_t *frames =
        with_room(stream->frames_ns, &stream->capacity, stream->count + 1, sizeof *frames);
    if (!frames) {
        return FAIL(problem, OUT_OF_MEMORY);
    }
    stream->frames_ns = frames;
    frames[stream->count++] = stream->pending_ns;
    stream->pending = stream->pending_ns = 0;
    return true;
}

bool streams_add(Streams *streams, Present present, Problem *problem) {
    Stream *stream = stream_of(streams, present, problem);
    if (!stream) {
        return false;
    }
    /* The mode was switched part of the way through a frame. */
    if (stream->pending > 0 && present.multiplier != stream->pending_multiplier &&
        !end_frame(streams, stream, problem)) {
        return false;
    }
    if (!(present.ms >= 0 && present.ms + ns_to_ms(stream->pending_ns) <= LONGEST_FRAME_MS)) {
        return FAIL(problem, "a frame cannot take %g ms; correct or remove it", present.ms);
    }
    stream->presents++;
    stream->pending++;
    stream->pending_ns += ms_to_ns(present.ms);
    stream->pending_multiplier = present.multiplier;
    return present.generated || stream->pending < present.multiplier ||
           end_frame(streams, stream, problem);
}

static bool is_called(const Stream *stream, const char *name) {
    return same_word(stream->name, name) || same_word(stream->name, phrase("%s.exe", name).text) ||
           strcmp(stream->pid, name) == 0;
}

static bool refuse_choice(const Streams *streams, const char *process, Problem *problem) {
    if (!streams->list) {
        return FAIL(problem, "there are no frame times in it; give one number of ms a line, or a "
                             "capture with at least one frame");
    }
    if (!process) {
        return FAIL(problem, "it holds only the frames of dwm.exe, the Windows compositor; "
                             "capture the game while it runs");
    }
    if (!*process_of(&streams->list[0])) {
        return FAIL(problem, "it names no processes; leave out --process");
    }
    problem_write(problem, "no process in it is '%.60s'; give --process one of:", process);
    for (size_t i = 0; i < streams->count && strlen(problem->text) < 500; i++) {
        Phrase choice = phrase(" %.40s (%s)", streams->list[i].name, streams->list[i].pid);
        if (!strstr(problem->text, choice.text)) { /* a process may have several swap chains */
            problem_append(problem, "%s", choice.text);
        }
    }
    return false;
}

static int busiest_first(const void *first, const void *second) {
    const Stream *a = first;
    const Stream *b = second;
    int order = (a->count < b->count) - (a->count > b->count);
    order = order ? order : strcmp(process_of(a), process_of(b));
    return order ? order : strcmp(a->chain, b->chain);
}

/* Chooses the stream that was asked for, or else the busiest. */
static bool streams_choose(Streams *streams, Capture *capture, Problem *problem) {
    Stream *best = NULL;
    for (size_t i = 0; streams->list && i < streams->count; i++) {
        Stream *stream = &streams->list[i];
        bool eligible =
            capture->process ? is_called(stream, capture->process) : !is_called(stream, "dwm");
        if (eligible && (!best || stream->count > best->count)) {
            best = stream;
        }
    }
    if (!best) {
        return refuse_choice(streams, capture->process, problem);
    }
    if (best->count == 0) {
        return FAIL(problem, "it has generated frames and no whole frame of the game's own "
                             "(FrameType 'Application'); capture with frame generation off");
    }
    /* The capture takes over the list, in which the chosen stream is known by its frames. */
    const int64_t *chosen_ns = best->frames_ns;
    qsort(streams->list, streams->count, sizeof *best, busiest_first);
    capture->streams = streams->list;
    for (size_t i = 0; i < streams->count && streams->list[i].count > 0; i++) {
        capture->chosen = streams->list[i].frames_ns == chosen_ns ? i : capture->chosen;
        capture->stream_count++;
    }
    return true;
}

static void free_streams(Stream *list, size_t count) {
    for (size_t i = 0; i < count; i++) {
        free(list[i].frames_ns);
    }
    free(list);
}

bool capture_parse(Reader *reader, void *result) {
    Capture *capture = result;
    Streams streams = {0};
    bool read = reader_peek(reader) == '{' ? capture_read_json(reader, &streams, capture)
                                           : capture_read_table(reader, &streams, capture);
    if (!read || !(streams_choose(&streams, capture, reader->problem) ||
                   problem_locate(reader->problem, reader->name, 0))) {
        free_streams(streams.list, streams.count);
        return false;
    }
    capture->file_warning_length = strlen(capture->warning.text);
    capture_choose(capture, capture->chosen);
    return true;
}

void capture_choose(Capture *capture, size_t stream) {
    const Stream *chosen = &capture->streams[stream];
    capture->chosen = stream;
    capture->frames_ns = chosen->frames_ns;
    capture->count = chosen->count;
    capture->generated = chosen->presents - chosen->count;
    snprintf(capture->stream, sizeof capture->stream, "%s%s%s%s%s", chosen->name,
             *chosen->pid ? " PID " : "", chosen->pid, *chosen->chain ? " swap chain " : "",
             chosen->chain);
    double total_ns = 0;
    size_t tiny = 0;
    size_t huge = 0;
    capture->longest_ms = 0;
    for (size_t i = 0; i < capture->count; i++) {
        double ms = ns_to_ms(capture->frames_ns[i]);
        total_ns += (double)capture->frames_ns[i];
        tiny += ms > 0 && ms <= 0.1;
        huge += ms > 1000;
        capture->longest_ms = ms > capture->longest_ms ? ms : capture->longest_ms;
    }
    capture->total_ms = total_ns / 1e6;
    Problem *warning = &capture->warning;
    warning->text[capture->file_warning_length] = '\0';
    problem_append(
        warning, "%s",
        total_ns == 0 ? "every frame takes 0 ms; check that these are frame times. "
        : tiny > capture->count / 2
            ? "most frames are 0.1 ms or less; if these are seconds, multiply them by 1000. "
        : huge > capture->count / 2
            ? "most frames are over a second; if these are microseconds, divide them by 1000. "
            : "");
}

const char *capture_program(const Capture *capture, size_t stream) {
    const Stream *named = &capture->streams[stream];
    return *named->name ? named->name : *named->pid ? named->pid : "your capture";
}

Phrase capture_describe(const Capture *capture) {
    Phrase text = phrase("%s, %zu frame%s, longest %s ms", capture->format, capture->count,
                         plural_s((double)capture->count), number_plain(capture->longest_ms).text);
    if (capture->generated > 0) {
        phrase_add(&text, ", %zu generated frame%s left out", capture->generated,
                   plural_s((double)capture->generated));
    }
    if (*capture->column) {
        phrase_add(&text, ", column %s", capture->column);
    }
    if (*capture->stream) {
        phrase_add(&text, ", stream %s", capture->stream);
    }
    return text;
}

void capture_free(Capture *capture) {
    free_streams(capture->streams, capture->stream_count);
    *capture = (Capture){0};
}
