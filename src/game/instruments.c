/* The panel under the room: the settings, what the clock measured, and a graph of frame times. */
#include "game/hud.h"

enum { PANEL_TOP = SCREEN_HEIGHT - INSTRUMENTS_HEIGHT, FIRST_LINE = PANEL_TOP + 2 };

static void draw_graph(Canvas *canvas, const Game *game, Rect area) {
    double top_ms = 10;
    int64_t limit_ns = ef_seconds_to_ns(game->shown->clock.def.stall_limit);
    for (int i = 0; i < GRAPH_FRAMES; i++) {
        while (game->deltas_ns[i] <= limit_ns && ns_to_ms(game->deltas_ns[i]) > top_ms) {
            top_ms *= 2;
        }
    }
    canvas_fill(canvas, area, INK_SHADOW);
    for (int i = 0; i < GRAPH_FRAMES; i++) {
        int64_t delta_ns = game->deltas_ns[(game->frames + i) % GRAPH_FRAMES];
        double height = area.height * clamp(ns_to_ms(delta_ns) / top_ms, 0, 1);
        Rect bar = {area.x + 2 * i, area.y + area.height - height, 2, height};
        canvas_fill(canvas, bar, delta_ns > limit_ns ? INK_RED : INK_TEAL);
    }
    text_left(canvas, area.x, FIRST_LINE, INK_SLATE, "each frame, 0–%.0f ms", top_ms);
}

void instruments_draw(Canvas *canvas, const Game *game, const char *key_times) {
    const Run *run = game->shown;
    const Pacing *pacing = game->pacing;
    canvas_fill(canvas, (Rect){0, PANEL_TOP, SCREEN_WIDTH, INSTRUMENTS_HEIGHT}, INK_NIGHT);
    canvas_fill(canvas, (Rect){0, PANEL_TOP, SCREEN_WIDTH, 1}, INK_PLUM);
    Digits pace = pacing_name(pacing);
    const char *const settings[][3] = {{"F", "cap", pace.text},
                                       {"M", "method", methods[run->sim.stepper.method].name},
                                       {"T", "tuning", tuning_name(&run->sim.tuning)},
                                       {"B", "busy", pacing->busy ? "95 ms" : "no"}};
    static const char *const labels[] = {"fps", "delta", "scale", "stalls"};
    double fps = pacing->reached_fps;
    const Phrase values[] = {phrase("%.1f", fps), phrase("%.1f ms", fps > 0 ? 1000 / fps : 0),
                             phrase("×%.3g", run_scale(run)),
                             phrase("%ld", (long)run->clock.stalls)};
    for (int i = 0; i < COUNT(labels); i++) {
        double y = FIRST_LINE + i * LINE_HEIGHT;
        text_centre(canvas, 9, y, INK_GOLD, "%s", settings[i][0]);
        text_left(canvas, 16, y, INK_MIST, "%s", settings[i][1]);
        text_left(canvas, 52, y, INK_CREAM, "%s", settings[i][2]);
        text_left(canvas, 128, y, INK_MIST, "%s", labels[i]);
        text_left(canvas, 160, y, INK_CREAM, "%s", values[i].text);
    }
    draw_graph(canvas, game, (Rect){218, FIRST_LINE + 13, 2 * GRAPH_FRAMES, 27});
    text_right(canvas, SCREEN_WIDTH - 6, FIRST_LINE, INK_SLATE, "key times: " VALUE("%s"),
               key_times);
}
