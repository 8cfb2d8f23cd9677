#include "formats/report.h"

#include "formats/text.h"

#include <inttypes.h>

static Digits ms_text(int64_t ns) {
    return number_plain(ns_to_ms(ns));
}

void json_string(FILE *file, const char *text) {
    fputc('"', file);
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

static void write_string(FILE *file, const char *key, const char *text) {
    fprintf(file, ", \"%s\": ", key);
    json_string(file, text);
}

static int kept_jumps(const Run *run) {
    return run->jumps.count < run->jumps.capacity ? (int)run->jumps.count : run->jumps.capacity;
}

void report_json(FILE *file, const Run *run, Pace pace) {
    fprintf(file, "{\"method\": \"%s\", \"fps\": %s", methods[run->sim.stepper.method].name,
            pace.fps > 0 ? number_exact(pace.fps).text : "null");
    write_string(file, "pace", pace.name);
    write_string(file, "level", run->sim.world.level->name);
    fprintf(file, ", \"frames\": %" PRId64 ", \"stalls\": %" PRId64, run->frames,
            run->clock.stalls);
    fprintf(file, ", \"play_ms\": %s, \"game_ms\": %s, \"x\": %s, \"y\": %s",
            ms_text(run_play_ns(run)).text, ms_text(run->sim.game_ns).text,
            number_plain(run->sim.world.player.x).text, number_plain(run->sim.world.player.y).text);
    fprintf(file,
            ", \"deaths\": %d, \"crystals\": %d, \"finished\": %s, \"hash\": \"%016" PRIx64 "\"",
            sim_deaths(&run->sim), world_crystal_count(&run->sim.world),
            run->sim.world.finished ? "true" : "false", run_hash(run));
    if (pace.capture) {
        fprintf(file, ", \"capture\": {\"frames\": %zu, \"total_ms\": %s, \"longest_ms\": %s",
                pace.capture->count, number_plain(pace.capture->total_ms).text,
                number_plain(pace.capture->longest_ms).text);
        write_string(file, "format", pace.capture->format);
        write_string(file, "column", pace.capture->column);
        write_string(file, "stream", pace.capture->stream);
        fputc('}', file);
    }
    fprintf(file, ", \"jump_count\": %" PRId64 ", \"jumps\": [", run->jumps.count);
    for (int i = 0; i < kept_jumps(run); i++) {
        const JumpRecord *jump = &run->jumps.first[i];
        fprintf(file, "%s{\"height\": %s, \"rise_ms\": %s, \"air_ms\": %s}", i ? ", " : "",
                number_plain(jump->height).text, ms_text(jump->rise_ns).text,
                jump->air_ns < 0 ? "null" : ms_text(jump->air_ns).text);
    }
    fputs("]}", file);
}

void report_text(FILE *file, const Run *run, Pace pace) {
    enum { SHOWN = 10 };
    fprintf(file, "method   %s\npace     %s%s\n", methods[run->sim.stepper.method].name, pace.name,
            pace.fps > 0 ? " fps" : "");
    fprintf(file, "frames   %" PRId64 " (%" PRId64 " stalled)\n", run->frames, run->clock.stalls);
    fprintf(file, "time     %s ms of play, %s ms of game\n", ms_text(run_play_ns(run)).text,
            ms_text(run->sim.game_ns).text);
    fprintf(file, "end      x %.3f, y %.3f%s\n", run->sim.world.player.x, run->sim.world.player.y,
            run->sim.world.finished ? ", at the exit" : "");
    fprintf(file, "deaths   %d\n", sim_deaths(&run->sim));
    for (int i = 0; i < kept_jumps(run) && i < SHOWN; i++) {
        const JumpRecord *jump = &run->jumps.first[i];
        fprintf(file, "jump %-3d %.3f px, top after %.1f ms, ", i + 1, jump->height,
                ns_to_ms(jump->rise_ns));
        if (jump->air_ns < 0) {
            fputs("did not land\n", file);
        } else {
            fprintf(file, "%.1f ms in the air\n", ns_to_ms(jump->air_ns));
        }
    }
    if (run->jumps.count > SHOWN) {
        fprintf(file, "         and %" PRId64 " more; see --json\n", run->jumps.count - SHOWN);
    }
    fprintf(file, "hash     %016" PRIx64 "\n", run_hash(run));
}

void trace_add(Trace *trace, const Run *run) {
    if (!trace->file || run->frames == 0) {
        return;
    }
    const ef_player *player = &run->sim.world.player;
    Point feet = run_pose(run).feet;
    double vx = player->vx + (player->on_ground ? 0 : player->lent_vx);
    trace->real_ms += ns_to_ms(run->clock.delta_ns);
    fprintf(trace->file, "%" PRId64 ",%s,%s,%s,%s,%s,%s,%s\n", run->frames,
            number_plain(trace->real_ms).text, ms_text(run->clock.delta_ns).text,
            ms_text(run->sim.game_ns).text, number_plain(feet.x).text, number_plain(feet.y).text,
            number_plain(vx).text, number_plain(player->jump.velocity).text);
}
