#include "formats/script.h"

#include "formats/text.h"
#include "formats/tuning_file.h"
#include "run/frames.h"

#include <inttypes.h>

static void write_level(FILE *file, const Level *level) {
    for (const char *line = level->source; *line; line = strchr(line, '\n') + 1) {
        fprintf(file, "|%.*s\n", (int)strcspn(line, "\n"), line);
    }
}

static void write_header(FILE *file, const RunDef *def) {
    fprintf(file, "evenfall recording %d\nrules = %d\nseed = %" PRIu64 "\nmethod = %s\n",
            RECORDING_VERSION, RULES_VERSION, def->seed, methods[def->method].name);
    fprintf(file, "time_scale = %s\n", number_exact(def->time_scale).text);
    tuning_write(file, &def->tuning);
    fputs("level\n", file);
    write_level(file, def->level);
    fputs("---\n", file);
}

static void write_event(FILE *file, const ef_event *event) {
    fprintf(file, "%s %s", number_plain(ns_to_ms(event->time_ns)).text, action_name(event->action));
    if (is_button(event)) {
        fputs(event->down ? " down" : " up", file);
    } else if (event->action == ACTION_METHOD) {
        fprintf(file, " %s", methods[(int)event->value].name);
    } else if (event->action == ACTION_SET) {
        const TuningKey *key = event->data;
        fprintf(file, " %s = %s", key->name, number_exact(event->value).text);
    }
    fputc('\n', file);
    if (event->action == ACTION_LEVEL) {
        write_level(file, event->data);
    }
}

static void write_end(FILE *file, int64_t end_ns, uint64_t hash) {
    fprintf(file, "%s end %016" PRIx64 "\n", number_plain(ns_to_ms(end_ns)).text, hash);
}

void recording_write(FILE *file, const void *data) {
    const Script *script = data;
    write_header(file, &script->def);
    for (size_t i = 0; i < script->log.count; i++) {
        write_event(file, &script->log.events[i]);
    }
    write_end(file, script->def.end_ns, script->hash);
}

void script_write(FILE *file, const void *data) {
    const Script *script = data;
    for (size_t i = 0; i < script->log.count; i++) {
        write_event(file, &script->log.events[i]);
    }
    write_event(file, &(ef_event){.time_ns = script->def.end_ns, .action = ACTION_WAIT});
}

Recorder recorder_start(FILE *file, const RunDef *def) {
    write_header(file, def);
    fflush(file);
    return (Recorder){.file = file};
}

static void add_line(Recorder *recorder, const ef_event *event) {
    write_event(recorder->file, event);
    recorder->lines++;
    recorder->latest_ns = event->time_ns;
}

static void write_what_has_acted(Recorder *recorder, const Run *run) {
    while (recorder->next < run->next) {
        add_line(recorder, &run->def.log->events[recorder->next++]);
    }
}

void recorder_keep_up(Recorder *recorder, const Run *run) {
    if (!recorder->file || recorder->full) {
        return;
    }
    write_what_has_acted(recorder, run);
    /* Says how far the run got while no key moved. */
    int64_t second_ns = run->clock.tick_start_ns / EF_SECOND_NS * EF_SECOND_NS;
    if (second_ns >= recorder->latest_ns + EF_SECOND_NS) {
        add_line(recorder, &(ef_event){.time_ns = second_ns, .action = ACTION_WAIT});
    }
    /* Ends while the next frame is still sure to fit, so that the file can always be read. */
    if (!run->over && (recorder->lines > MAX_EVENTS - 4096 ||
                       run->clock.play_ns > LONGEST_RUN_NS - 20 * EF_SECOND_NS)) {
        recorder_finish(recorder, run);
        recorder->full = true;
    }
    fflush(recorder->file);
}

void recorder_finish(Recorder *recorder, const Run *run) {
    if (recorder->file && !recorder->full) {
        write_what_has_acted(recorder, run);
        write_end(recorder->file, later(run->clock.play_ns, recorder->latest_ns), run_hash(run));
    }
}

bool script_cut(Script *cut, const Run *run, const Attempt *attempt) {
    script_free(cut);
    *cut = (Script){.is_recording = true,
                    .rules = RULES_VERSION,
                    .def = run_def_default(attempt->level),
                    .has_end = attempt->end_ns > 0,
                    .hash = attempt->hash,
                    .flaw = attempt->flaw};
    cut->def.method = attempt->setup.method;
    cut->def.tuning = attempt->setup.tuning;
    cut->def.seed = run->def.seed;
    cut->def.time_scale = run->def.time_scale;
    cut->def.end_ns = cut->has_end ? attempt->end_ns - attempt->start_ns : NO_END;
    cut->def.end_at_exit = true;

    Problem unused;
    bool whole = cut->def.end_ns <= LONGEST_RUN_NS || !cut->has_end;
    for (int i = 0; i < BUTTON_COUNT && whole; i++) {
        /* If left and right are both held, they must stay in the order of their presses. */
        int button = i <= EF_RIGHT && attempt->latest == EF_LEFT ? EF_RIGHT - i : i;
        whole = !(attempt->held & 1U << button) ||
                script_add(cut, (ef_event){.action = button, .down = true}, &unused);
    }
    size_t end = cut->has_end ? attempt->end : run->next;
    for (size_t i = attempt->first; i < end && whole; i++) {
        ef_event event = run->def.log->events[i];
        event.time_ns -= attempt->start_ns;
        whole = event.action == ACTION_WAIT || event.action == ACTION_READY ||
                script_add(cut, event, &unused);
    }
    if (!whole) {
        script_free(cut);
    }
    return whole;
}

bool script_cut_last(Script *cut, const Script *script, RunDef def, const Level *room) {
    Follower replay;
    def = script_attach(script, def);
    def.end_ns = script->has_end ? script->def.end_ns : script->log.end_ns + 60 * EF_SECOND_NS;
    def.end_at_exit = true;
    follower_start(&replay, &def, 60);
    const Run *run = &replay.run;
    Attempt last = {0};
    for (int exits = 0; follower_next_frame(&replay, def.end_ns + EF_SECOND_NS);
         exits = run->exits) {
        if (run->exits > exits &&
            (!room || level_course(run->finished.level) == level_course(room))) {
            last = run->finished;
        }
    }
    return script_cut(cut, run, last.level ? &last : &run->attempt);
}

bool script_ends_at_exit(const Script *script) {
    Script again = {0};
    bool same = script_cut_last(&again, script, script->def, NULL) &&
                again.def.end_ns == script->def.end_ns;
    script_free(&again);
    return same;
}
