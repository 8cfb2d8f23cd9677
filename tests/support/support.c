#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Kept {
    Level *level;
    Script script;
    char *text;
    struct Kept *next;
} Kept;

static Kept *kept;

static void *allocate(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) {
        abort();
    }
    return memory;
}

static Kept *keep(void) {
    Kept *item = allocate(sizeof *item);
    item->next = kept;
    kept = item;
    return item;
}

int release_kept(void **state) {
    (void)state;
    while (kept) {
        Kept *next = kept->next;
        level_free(kept->level);
        script_free(&kept->script);
        free(kept->text);
        free(kept);
        kept = next;
    }
    return 0;
}

void check_near(double got, double want, double tolerance, const char *what, const char *file,
                int line) {
    if (!(fabs(got - want) <= tolerance)) {
        fail_msg("%s:%d: %s is %.9g, not %.9g ± %g", file, line, what, got, want, tolerance);
    }
}

void check_has(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        fail_msg("%s:%d: \"%s\" lacks \"%s\"", file, line, text, part);
    }
}

Frames pace_at(int index) {
    static const double rates[] = {5, 10, 30, 59.94, 60, 144, 240, 1000};
    static const int64_t uneven_ns[] = {16700000, 0,      3250000,    250000000,
                                        41123000, 200000, 5000000000, 8000000};
    return index < COUNT(rates) ? fps(rates[index])
                                : (Frames){.list_ns = uneven_ns, .list_count = COUNT(uneven_ns)};
}

static void parse_or_fail(const char *text, ParseFunction parse, void *result) {
    Problem problem;
    if (!read_bytes("text", text, strlen(text), parse, result, &problem)) {
        fail_msg("%s", problem.text);
    }
}

const Level *level_of(const char *text) {
    Kept *item = keep();
    parse_or_fail(text, level_parse, (void *)&item->level);
    return item->level;
}

const Script *script_of(const char *text) {
    Kept *item = keep();
    parse_or_fail(text, script_parse, &item->script);
    return &item->script;
}

const char *file_text(const char *path) {
    enum { ROOM = 1 << 16 };
    char *text = keep()->text = allocate(ROOM);
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("cannot open %s", path);
        return text;
    }
    assert_true(fread(text, 1, ROOM, file) < ROOM);
    fclose(file);
    return text;
}

Problem refusal(const char *text, ParseFunction parse, void *result) {
    Problem problem = {""};
    if (read_bytes("bad", text, strlen(text), parse, result, &problem)) {
        fail_msg("accepted: %.80s", text);
    }
    return problem;
}

static char *append(char *end, const char *text) {
    size_t length = strlen(text);
    memcpy(end, text, length + 1);
    return end + length;
}

const char *repeated(const char *head, const char *unit, size_t times, const char *tail) {
    size_t size = strlen(head) + strlen(unit) * times + strlen(tail) + 1;
    char *text = keep()->text = allocate(size);
    char *end = append(text, head);
    for (size_t i = 0; i < times; i++) {
        end = append(end, unit);
    }
    append(end, tail);
    return text;
}

RunDef scenario(const char *level, const char *script, double seconds) {
    RunDef def = run_def_default(level ? level_of(level) : (keep()->level = level_flat()));
    const Script *parsed = script_of(script);
    def.tuning = tuning_preset(PRESET_CLASSIC);
    def.log = &parsed->log;
    def.end_ns = ef_seconds_to_ns(seconds);
    def.end_at_exit = true;
    return def;
}

void make_snappy(RunDef *def) {
    def->tuning.player.jump.height = 56;
    def->tuning.player.jump.duration = 0.35;
    def->tuning.player.jump.cut = 0.5;
}

Run *begin(const RunDef *def) {
    static Run run;
    static JumpRecord jumps[64];
    run_start(&run, def);
    run.jumps.first = jumps;
    run.jumps.capacity = COUNT(jumps);
    run_frame(&run, 0);
    return &run;
}

Run *finish(Run *run, Frames frames) {
    while (!run->over) {
        run_frame(run, frames_next(&frames));
    }
    return run;
}

Run *play_at(const RunDef *def, Frames frames) {
    return finish(begin(def), frames);
}

RunDef replay_of(const Script *script) {
    RunDef def = script_attach(script, script->def);
    def.end_at_exit = true;
    return def;
}

double hop_height(const ef_jump_def *jump, double held) {
    double gravity = 2 * jump->height / (jump->duration * jump->duration);
    double launch = gravity * jump->duration;
    double kept_speed = jump->cut * (launch - gravity * held);
    return launch * held - gravity * held * held / 2 + kept_speed * kept_speed / (2 * gravity);
}
