#include "formats/recorder.h"

#include "formats/number.h"
#include "formats/tuning_file.h"

#include <inttypes.h>
#include <string.h>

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

void recording_write(FILE *file, const RunDef *def, int64_t end_ns, uint64_t hash) {
    write_header(file, def);
    for (size_t i = 0; i < def->script_count; i++) {
        write_event(file, &def->script[i]);
    }
    write_end(file, end_ns, hash);
}

Recorder recorder_start(FILE *file, const RunDef *def) {
    write_header(file, def);
    fflush(file);
    return (Recorder){.file = file};
}

void recorder_hear(Recorder *recorder, const ef_event *event) {
    if (recorder->file && !recorder->full) {
        write_event(recorder->file, event);
        recorder->events++;
        recorder->latest_ns = event->time_ns;
        recorder->unflushed = true;
    }
}

void recorder_keep_up(Recorder *recorder, const Run *run) {
    if (!recorder->file || recorder->full) {
        return;
    }
    /* Says how far the run got while no key moved. Everything up to here has been heard. */
    int64_t heard_ns = run->clock.tick_start_ns / EF_SECOND_NS * EF_SECOND_NS;
    if (heard_ns >= recorder->latest_ns + EF_SECOND_NS) {
        recorder_hear(recorder, &(ef_event){.time_ns = heard_ns, .action = ACTION_WAIT});
    }
    /* Ends while the next frame is still sure to fit, so that the file can always be read. */
    if (!run->over && (recorder->events > MAX_EVENTS - 2 * EF_INPUT_CAPACITY ||
                       run->clock.play_ns > LONGEST_RUN_NS - 20 * EF_SECOND_NS)) {
        recorder_finish(recorder, run);
        recorder->full = true;
    }
    if (recorder->unflushed) {
        fflush(recorder->file);
        recorder->unflushed = false;
    }
}

void recorder_finish(Recorder *recorder, const Run *run) {
    if (recorder->file && !recorder->full) {
        write_end(recorder->file, run->clock.play_ns, run_hash(run));
        recorder->unflushed = true;
    }
}
