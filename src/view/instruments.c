#include "view/instruments.h"

#include "view/text.h"

#include <math.h>

enum { PANEL_TOP = SCREEN_HEIGHT - PANEL_HEIGHT, FIRST_LINE = PANEL_TOP + 2 };

static int listed_cap(const Pacing *pacing) {
    int index = pacing_follows_cap(pacing) ? CAP_COUNT - 1 : -1;
    while (index >= 0 && caps[index] != pacing->cap) {
        index--;
    }
    return index;
}

void instruments_forget_jumps(Instruments *instruments) {
    SDL_zeroa(instruments->heights);
    instruments->jump_cap = -1;
}

static void watch_jump(Instruments *instruments, const Run *run, int cap) {
    const JumpLog *jumps = &run->jumps;
    if (jumps->count != instruments->jumps_seen) {
        instruments->jumps_seen = jumps->count;
        instruments->jump_cap = cap;
        instruments->jump_method = run->sim.stepper.method;
    }
    if (instruments->jump_cap != cap || instruments->jump_method != run->sim.stepper.method) {
        instruments->jump_cap = -1;
    }
    bool past_top =
        jumps->in_air ? run->sim.world.player.jump.velocity > 0 : jumps->latest.air_ns >= 0;
    if (instruments->jump_cap >= 0 && past_top && jumps->latest.full) {
        instruments->heights[run->sim.stepper.method][cap] = jumps->latest.height;
    }
    if (!jumps->in_air) {
        instruments->jump_cap = -1;
    }
}

void instruments_update(Instruments *instruments, const Run *run, const Pacing *pacing) {
    int64_t delta_ns = run->clock.delta_ns;
    instruments->deltas_ns[instruments->frames++ % GRAPH_FRAMES] = delta_ns;
    instruments->window_frames += delta_ns > 0;
    instruments->window_ns += delta_ns;
    if (instruments->window_ns >= MILLISECONDS(290) || (instruments->fps == 0 && delta_ns > 0)) {
        instruments->fps =
            (double)instruments->window_frames / ef_ns_to_seconds(instruments->window_ns);
        instruments->delta_ms = ns_to_ms(delta_ns);
        instruments->window_frames = instruments->window_ns = 0;
    }
    /* A jump must not be listed under a rate that it was not made at. */
    watch_jump(instruments, run, pacing_falls_short(pacing) ? -1 : listed_cap(pacing));
}

static void draw_graph(Canvas *canvas, const Instruments *instruments, const Run *run, Rect area) {
    double top_ms = 10;
    int64_t limit_ns = ef_seconds_to_ns(run->clock.def.stall_limit);
    for (int i = 0; i < GRAPH_FRAMES; i++) {
        while (instruments->deltas_ns[i] <= limit_ns &&
               ns_to_ms(instruments->deltas_ns[i]) > top_ms) {
            top_ms *= 2;
        }
    }
    canvas_fill(canvas, area, INK_SHADOW);
    for (int i = 0; i < GRAPH_FRAMES; i++) {
        int64_t delta_ns = instruments->deltas_ns[(instruments->frames + i) % GRAPH_FRAMES];
        double height = area.height * clamp(ns_to_ms(delta_ns) / top_ms, 0, 1);
        Rect bar = {area.x + i, area.y + area.height - height, 1, height};
        canvas_fill(canvas, bar, delta_ns > limit_ns ? INK_RED : INK_TEAL);
    }
    text_left(canvas, area.x, FIRST_LINE, INK_SLATE, "frame, 0–%.0f ms", top_ms);
}

static void draw_table(Canvas *canvas, const Instruments *instruments, const Run *run,
                       int current) {
    enum { LEFT = 280 };
    static const double cap_right[] = {LEFT + 12, LEFT + 67, LEFT + 161};
    text_left(canvas, LEFT, FIRST_LINE, INK_SLATE, "last full jump at each cap, asked %g px",
              run->sim.tuning.player.jump.height);
    for (int i = 0; i < CAP_COUNT; i++) {
        double x = cap_right[i / 3];
        double y = FIRST_LINE + LINE_HEIGHT * (1 + i % 3);
        double height = instruments->heights[run->sim.stepper.method][i];
        Digits name = cap_name(caps[i]);
        if (i == current) {
            double width = text_width(canvas, name.text);
            canvas_fill(canvas, (Rect){x - width - 2, y + 1, width + 34, LINE_HEIGHT}, INK_PLUM);
        }
        text_right(canvas, x, y, INK_MIST, "%s", name.text);
        if (height > 0) {
            bool right = fabs(height - run->sim.tuning.player.jump.height) < 0.05;
            text_right(canvas, x + 30, y, right ? INK_MINT : INK_EMBER, "%.1f", height);
        } else {
            text_right(canvas, x + 24, y, INK_SLATE, "–");
        }
    }
}

void instruments_draw(Canvas *canvas, const Instruments *instruments, const Run *run,
                      const Pacing *pacing, const char *key_times) {
    canvas_fill(canvas, (Rect){0, PANEL_TOP, SCREEN_WIDTH, PANEL_HEIGHT}, INK_NIGHT);
    canvas_fill(canvas, (Rect){0, PANEL_TOP, SCREEN_WIDTH, 1}, INK_PLUM);
    Digits pace = pacing_name(pacing);
    const char *const settings[][3] = {{"F", "cap", pace.text},
                                       {"M", "method", methods[run->sim.stepper.method].name},
                                       {"T", "tuning", tuning_name(&run->sim.tuning)},
                                       {"B", "busy", pacing->busy ? "95 ms" : "no"}};
    static const char *const labels[] = {"fps", "delta", "scale", "stalls"};
    char values[COUNT(labels)][24];
    snprintf(values[0], sizeof values[0], "%.1f", instruments->fps);
    snprintf(values[1], sizeof values[1], "%.1f ms", instruments->delta_ms);
    snprintf(values[2], sizeof values[2], "×%.3g", run_scale(run));
    snprintf(values[3], sizeof values[3], "%ld", (long)run->clock.stalls);
    for (int i = 0; i < COUNT(labels); i++) {
        double y = FIRST_LINE + i * LINE_HEIGHT;
        text_centre(canvas, 9, y, INK_GOLD, "%s", settings[i][0]);
        text_left(canvas, 16, y, INK_MIST, "%s", settings[i][1]);
        text_left(canvas, 52, y, i == 0 && pacing_falls_short(pacing) ? INK_EMBER : INK_CREAM, "%s",
                  settings[i][2]);
        text_left(canvas, 118, y, INK_MIST, "%s", labels[i]);
        text_left(canvas, 148, y, INK_CREAM, "%s", values[i]);
    }
    draw_graph(canvas, instruments, run, (Rect){196, FIRST_LINE + 13, GRAPH_FRAMES, 17});
    text_left(canvas, 196, FIRST_LINE + 3 * LINE_HEIGHT, INK_SLATE, "key times: " VALUE("%s"),
              key_times);
    draw_table(canvas, instruments, run, listed_cap(pacing));
}
