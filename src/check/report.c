#include "check/report.h"

#include "base/words.h"

enum { LINE_WIDTH = 80 };

static const char *const role_names[] = {"nothing", "moves", "jumps", "runs"};
static const char *const medium_names[MEDIUM_COUNT] = {"calls", "pixels", "printed"};

static void print_wrapped(FILE *file, const char *text) {
    for (int column = 0; *text;) {
        int length = (int)strcspn(text, " ");
        bool fits = column + 1 + length <= LINE_WIDTH;
        if (column > 0) {
            fputc(fits ? ' ' : '\n', file);
            column = fits ? column + 1 : 0;
        }
        column += fprintf(file, "%.*s", length, text);
        text += length + (text[length] == ' ');
    }
    fputc('\n', file);
}

/* Whether this is the first press of its key, in the menus or in the game. */
static bool is_first_press(const Scouting *scouting, int edge) {
    const KeyEdge *edges = scouting->keys.edges;
    int first = edge < scouting->start ? 0 : scouting->start;
    while (edges[first].scancode != edges[edge].scancode || edges[first].down != edges[edge].down) {
        first++;
    }
    return first == edge && edges[edge].down;
}

static const char *role_of(const Scouting *scouting, int edge) {
    return edge < scouting->start
               ? "starts"
               : role_names[scouting->roles[scouting->keys.edges[edge].scancode]];
}

static void print_subject(FILE *file, const Scouting *scouting) {
    Problem line = {"keys:"};
    for (int i = 0; i < scouting->trial->pressed.count; i++) {
        const char *role = role_of(scouting, i);
        if (is_first_press(scouting, i)) {
            problem_append(&line, "%s %s %s", i > 0 ? "," : "",
                           key_name(scouting->keys.edges[i].scancode),
                           role == role_names[ROLE_NONE] ? "moves nothing" : role);
        }
    }
    print_wrapped(file, line.text);

    static const char *const sorts[MEDIUM_COUNT] = {"drawn", "a patch of colour", "printed"};
    const Heroes *heroes = &scouting->heroes;
    const Thing *seed = &heroes->list->seed;
    problem_write(&line, "followed: %s, %s", heroes->list->name, sorts[seed->medium]);
    if (seed->medium != MEDIUM_PRINTED) {
        problem_append(&line, " in a view of %dx%d%s", seed->view_width, seed->view_height,
                       track_scrolls(&heroes->list->track) ? " that scrolls" : "");
    }
    for (int i = 1; i < heroes->count; i++) {
        problem_append(&line, "%s%s", i == 1 ? "; or --follow " : " or ", heroes->list[i].name);
    }
    print_wrapped(file, line.text);
}

static double reached_fps(const Rate *rate) {
    return 1 / rate->frame;
}

static void print_row(FILE *file, const char *title, const Evidence *evidence,
                      double (*measure)(const Rate *)) {
    fprintf(file, "\n%-10s", title);
    for (int i = 0; i < evidence->count; i++) {
        fprintf(file, " %8s", figure(measure(&evidence->rates[i])).text);
    }
}

static void print_table(FILE *file, const Evidence *evidence) {
    bool capped = false;
    double doubted_at = HUGE_VAL;
    fprintf(file, "\n%10s", "");
    for (const Rate *rate = evidence->rates; rate < evidence->rates + evidence->count; rate++) {
        fprintf(file, " %4g fps", rate->fps);
        capped |= reached_fps(rate) < 0.98 * rate->fps;
    }
    if (capped) {
        print_row(file, "reached", evidence, reached_fps);
    }
    print_row(file, "rise, px", evidence, rate_rise);
    print_row(file, "travel, px", evidence, rate_travel);
    fputc('\n', file);
    for (const Rate *rate = evidence->rates; rate < evidence->rates + evidence->count; rate++) {
        if (rate->track.lost) {
            fprintf(file, "At %g fps the hero was lost from sight at %.1f s.\n", rate->fps,
                    track_last(&rate->track)->time);
        }
        doubted_at = rate->track.doubts ? fmin(doubted_at, rate->track.doubted_at) : doubted_at;
    }
    if (isfinite(doubted_at)) {
        fprintf(file, "From %.1f s on it was hard to follow, so these figures may be off.\n",
                doubted_at);
    }
}

static void print_note(FILE *file, NoteKind kind, const char *seen) {
    Problem line;
    problem_write(&line, "%s%s", kind >= FIRST_WARNING ? "Warning. " : "", seen);
    fputc('\n', file);
    print_wrapped(file, line.text);
    print_wrapped(file, advice[kind].cause);
    for (const char *code = advice[kind].fix; *code;) {
        int length = (int)strcspn(code, "\n");
        fprintf(file, "    %.*s\n", length, code);
        code += length + (code[length] == '\n');
    }
    fprintf(file, "[%s] See it in the lab: evenfall lab --page %s\n", advice[kind].name,
            advice[kind].lab_page);
}

void report_for_people(FILE *file, const Examination *examination) {
    const Scouting *scouting = &examination->scouting;
    const Notes *notes = &examination->notes;
    print_subject(file, scouting);
    print_table(file, &examination->evidence);
    if (notes_count(notes, 0, FIRST_WARNING) == 0) {
        fputs("\nThe hero moves the same at every rate, to within a frame.\n"
              "Only its path was judged: not enemies, shots, timers or animation.\n",
              file);
        bool jumps = scouting_press(scouting, ROLE_JUMPS) >= 0;
        bool runs = scouting_press(scouting, ROLE_RUNS) >= 0;
        if (jumps != runs) {
            fprintf(file, "No %s was seen, so that was not judged.\n", jumps ? "running" : "jump");
        }
    }
    for (NoteKind kind = 0; kind < NOTE_KIND_COUNT; kind++) {
        if (*notes->seen[kind].text) {
            print_note(file, kind, notes->seen[kind].text);
        }
    }
    static const char *const untried[NOTE_KIND_COUNT] = {
        [WARNING_NO_STALL_RULE] = "a stall of seconds, which needs a long run that stays in view",
        [WARNING_SMOOTHED] =
            "the speed after a hitch, which needs a second's run at a steady speed",
        [WARNING_LOST_TAP] = "a very quick tap, which needs a jump"};
    const char *gap = "\n";
    for (NoteKind kind = FIRST_WARNING; kind < NOTE_KIND_COUNT; kind++) {
        if (notes->untried[kind]) {
            fprintf(file, "%sNot tried: %s.\n", gap, untried[kind]);
            gap = "";
        }
    }
}

/* The text may be a game's own, with any bytes in it. */
static void print_string(FILE *file, const char *key, const char *text) {
    fprintf(file, key ? "\"%s\": \"" : "\"", key);
    size_t used = 0;
    for (size_t left = strlen(text); left > 0; left -= used, text += used) {
        long code = utf8_decode((const unsigned char *)text, left, &used);
        char bytes[4];
        if (code == '"' || code == '\\' || code == '\n') {
            fprintf(file, "\\%c", code == '\n' ? 'n' : (int)code);
        } else if (is_control_character(code)) {
            fprintf(file, "\\u%04lx", code);
        } else {
            fwrite(bytes, 1, utf8_encode(code, bytes), file);
        }
    }
    fputc('"', file);
}

static void print_json_subject(FILE *file, const Scouting *scouting) {
    fputs(",\n \"keys\": [", file);
    for (int i = 0; i < scouting->trial->pressed.count; i++) {
        if (is_first_press(scouting, i)) {
            fputs(i > 0 ? ", {" : "{", file);
            print_string(file, "key", key_name(scouting->keys.edges[i].scancode));
            fprintf(file, ", \"does\": \"%s\"}", role_of(scouting, i));
        }
    }
    const Heroes *heroes = &scouting->heroes;
    fputs("],\n \"followed\": {", file);
    print_string(file, "name", heroes->list->name);
    fprintf(file, ", \"from\": \"%s\", \"scrolls\": %s, \"others\": [",
            medium_names[heroes->list->seed.medium],
            track_scrolls(&heroes->list->track) ? "true" : "false");
    for (int i = 1; i < heroes->count; i++) {
        fputs(i > 1 ? ", " : "", file);
        print_string(file, NULL, heroes->list[i].name);
    }
    fputs("]},\n \"judged\": [", file);
    const char *comma = "";
    for (Role role = ROLE_MOVES; role <= ROLE_RUNS; role++) {
        if (scouting_press(scouting, role) >= 0) {
            fprintf(file, "%s\"%s\"", comma, role_names[role]);
            comma = ", ";
        }
    }
    fputc(']', file);
}

static void print_json_notes(FILE *file, const char *key, const Notes *notes, NoteKind from,
                             NoteKind to) {
    fprintf(file, ",\n \"%s\": [", key);
    for (NoteKind kind = from; notes && kind < to; kind++) {
        if (*notes->seen[kind].text) {
            fprintf(file, "%s\n  {\"kind\": \"%s\", \"lab_page\": \"%s\",\n   ",
                    notes_count(notes, from, kind) ? "," : "", advice[kind].name,
                    advice[kind].lab_page);
            print_string(file, "seen", notes->seen[kind].text);
            fputs(",\n   ", file);
            print_string(file, "cause", advice[kind].cause);
            fputs(",\n   ", file);
            print_string(file, "fix", advice[kind].fix);
            fputc('}', file);
        }
    }
    fputc(']', file);
}

void report_as_json(FILE *file, const Examination *examination, const Tally *tally,
                    const char *reason) {
    const Evidence *evidence = &examination->evidence;
    const Notes *notes = reason ? NULL : &examination->notes;
    if (reason) {
        fputs("{\"verdict\": \"cannot-tell\",\n ", file);
        print_string(file, "reason", reason);
        fputs(",\n ", file);
        print_string(file, "game_said", tally->last_words);
    } else {
        fprintf(file, "{\"verdict\": \"%s\"",
                notes_count(notes, 0, FIRST_WARNING) ? "depends" : "same");
        print_json_subject(file, &examination->scouting);
    }
    fputs(",\n \"runs\": [", file);
    for (int i = 0; !reason && i < evidence->count; i++) {
        const Rate *rate = &evidence->rates[i];
        fprintf(file,
                "%s\n  {\"fps\": %s, \"reached_fps\": %s, \"rise\": %s, \"travel\": %s, "
                "\"lost\": %s, \"doubtful\": %s}",
                i > 0 ? "," : "", number_plain(rate->fps).text,
                number_plain(round(100 * reached_fps(rate)) / 100).text,
                number_plain(rate_rise(rate)).text, number_plain(rate_travel(rate)).text,
                rate->track.lost ? "true" : "false", rate->track.doubts ? "true" : "false");
    }
    fputc(']', file);
    print_json_notes(file, "findings", notes, 0, FIRST_WARNING);
    print_json_notes(file, "warnings", notes, FIRST_WARNING, NOTE_KIND_COUNT);
    fputs(",\n \"untried\": [", file);
    const char *comma = "";
    for (NoteKind kind = FIRST_WARNING; notes && kind < NOTE_KIND_COUNT; kind++) {
        if (notes->untried[kind]) {
            fprintf(file, "%s\"%s\"", comma, advice[kind].name);
            comma = ", ";
        }
    }
    fprintf(file, "],\n \"trials\": %d, \"game_seconds\": %s}\n", tally->trials,
            number_plain(tally->game_seconds).text);
}
