/* The Spiral page: what a fixed step does when the machine cannot keep up. */
#include "lab/formulas.h"
#include "lab/pages.h"
#include "view/scenery.h"

void spiral_measure(Spiral *spiral, Guard guard, double tick_cost_ms) {
    const ef_clock_def rules[GUARD_COUNT] = {{HUGE_VAL, 0}, {0.1, 0.1}, ef_clock_def_default()};
    ef_clock clock = ef_clock_make(rules[guard]);
    SpiralFrame frame = {0};
    for (spiral->count = 0; frame.end_ns < MILLISECONDS(SPIRAL_MS); spiral->count++) {
        frame.start_ns = frame.end_ns;
        ef_clock_begin_frame(&clock, frame.start_ns);
        for (frame.ticks = 0; ef_clock_next_tick(&clock, 1);) {
            frame.ticks++;
        }
        frame.game_ns += frame.ticks * EF_TICK_NS;
        frame.end_ns += ms_to_ns(SPIRAL_DRAW_MS + (double)frame.ticks * tick_cost_ms);
        spiral->frames[spiral->count] = frame;
    }
}

enum { ROWS_TOP = 61, ROW_PITCH = 62, PLOT_LEFT = 200, PLOT_HEIGHT = 56, NOTES_WIDTH = 168 };
enum { REST_MS = 2500 };

static const struct {
    const char *name;
    Ink ink;
} guards[GUARD_COUNT] = {{"catch up, whatever it takes", INK_EMBER},
                         {"clamp: count 100 ms at most", INK_SKY},
                         {"Evenfall: drop a frame over 1 s", INK_MINT}};

static void start(void *self, const Bench *bench) {
    SpiralPage *page = self;
    for (int guard = 0; guard < GUARD_COUNT; guard++) {
        spiral_measure(&page->spirals[guard], (Guard)guard, bench->values[CONTROL_COST]);
    }
}

static void advance(void *self, int64_t delta_ns) {
    SpiralPage *page = self;
    page->now_ns = (page->now_ns + delta_ns) % MILLISECONDS(SPIRAL_MS + REST_MS);
}

static double length_ms(const SpiralFrame *frame) {
    return ns_to_ms(frame->end_ns - frame->start_ns);
}

/* Each frame is a block, as wide and as tall as it was long. Returns the latest that has ended. */
static SpiralFrame draw_blocks(const Plot *plot, const Spiral *spiral, int64_t now_ns, Ink ink) {
    SpiralFrame latest = {0};
    for (int i = 0; i < spiral->count; i++) {
        const SpiralFrame *frame = &spiral->frames[i];
        int64_t end_ns = SDL_min(frame->end_ns, MILLISECONDS(SPIRAL_MS));
        Point from = plot_point(plot, (Point){ef_ns_to_seconds(frame->start_ns), length_ms(frame)});
        Point to = plot_point(plot, (Point){ef_ns_to_seconds(end_ns), 0});
        double width = to.x - from.x;
        bool ended = frame->end_ns <= now_ns;
        /* Frames to come are faint, so that a change of cost shows its outcome at once. */
        canvas_fill(plot->canvas,
                    (Rect){from.x, from.y, width > 1.5 ? width - 0.5 : 1, to.y - from.y},
                    ended ? ink : INK_DUSK);
        latest = ended ? *frame : latest;
    }
    return latest;
}

static void draw_row(const SpiralPage *page, Canvas *canvas, int guard, double longest_ms) {
    double top = ROWS_TOP + guard * ROW_PITCH;
    int64_t now_ns = SDL_min(page->now_ns, MILLISECONDS(SPIRAL_MS));
    Plot plot = {canvas,
                 {PLOT_LEFT, top, PAGE_RIGHT - PLOT_LEFT, PLOT_HEIGHT},
                 {0, SPIRAL_MS / 1000.0},
                 {0, 1.24 * longest_ms}};
    plot_axes(&plot, guard == GUARD_COUNT - 1);
    SpiralFrame latest = draw_blocks(&plot, &page->spirals[guard], now_ns, guards[guard].ink);
    double now_x = plot_point(&plot, (Point){ef_ns_to_seconds(now_ns), 0}).x - 0.5;
    canvas_fill(canvas, (Rect){now_x, top + 11, 0.5, PLOT_HEIGHT - 11}, INK_CREAM);
    text_left(canvas, PLOT_LEFT + 3, top, INK_MIST,
              "frame: " VALUE("%.0f ms") " for " VALUE("%d") " tick%s", length_ms(&latest),
              (int)latest.ticks, plural_s((double)latest.ticks));

    text_left(canvas, PAGE_LEFT, top - 1, guards[guard].ink, "%s", guards[guard].name);
    page_draw_code(canvas, (Rect){PAGE_LEFT, top + 11, NOTES_WIDTH, 13}, FORMULA_owe_all + guard);
    /* The runner is drawn only when a frame ends. The pale one keeps real time. */
    double floor_y = top + PLOT_HEIGHT - 4;
    const int64_t times_ns[] = {now_ns, latest.game_ns};
    canvas_fill(canvas, (Rect){PAGE_LEFT, floor_y, NOTES_WIDTH, 1}, INK_TEAL);
    for (int i = 0; i < COUNT(times_ns); i++) {
        double x = PAGE_LEFT + 10 + (NOTES_WIDTH - 20) * ns_to_ms(times_ns[i]) / SPIRAL_MS;
        hero_draw(canvas, (Point){x, floor_y},
                  HERO_RUN + ef_animation_frame(times_ns[i], 14, HERO_RUN_FRAMES), 1,
                  i ? HERO_SOLID : HERO_MIST);
    }
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const SpiralPage *page = self;
    double longest_ms = 0;
    (void)bench;
    for (const Spiral *spiral = page->spirals; spiral < page->spirals + GUARD_COUNT; spiral++) {
        for (int i = 0; i < spiral->count; i++) {
            longest_ms = fmax(longest_ms, length_ms(&spiral->frames[i]));
        }
    }
    for (int guard = 0; guard < GUARD_COUNT; guard++) {
        draw_row(page, canvas, guard, fmax(longest_ms, 100));
    }
    text_right(canvas, PLOT_LEFT - 8, ROWS_TOP + 2 * ROW_PITCH + PLOT_HEIGHT + 1, INK_SLATE,
               "frame time in ms, over real time in s →");
}

static void describe(const void *self, const Bench *bench, Ui *ui) {
    const SpiralPage *page = self;
    double cost = bench->values[CONTROL_COST];
    page_advise(ui, "A tick is one 1 ms step of the game. A long frame owes more ticks, and "
                    "running them makes the next longer still. If a tick costs 1 ms or more, that "
                    "never ends. Each block is a frame; the pale runner is on time.");
    if (cost < 1) {
        page_note(ui, PAGE_RIGHT, PAGE_TOP + 1,
                  "frames settle at %d / (1 − %g) = " VALUE("%.1f ms"), SPIRAL_DRAW_MS, cost,
                  SPIRAL_DRAW_MS / (1 - cost));
    } else {
        page_note(ui, PAGE_RIGHT, PAGE_TOP + 1,
                  "next frame = %d ms of drawing + " VALUE("%g × this frame"), SPIRAL_DRAW_MS,
                  cost);
    }
    for (int guard = 0; guard < GUARD_COUNT; guard++) {
        const Spiral *spiral = &page->spirals[guard];
        ui_words(ui, "caption", KEY("%s") ": the last frame takes " VALUE("%.0f ms"),
                 guards[guard].name, length_ms(&spiral->frames[spiral->count - 1]));
    }
}

/* clang-format off */
const Page spiral_page = {
    "Spiral", "the spiral of death",
    {"A fixed step runs as many ticks as the last frame was long. If drawing takes d ms and a "
     "tick costs c ms, then " VALUE("next = d + c × this") ". Below c = 1 that settles at "
     VALUE("d / (1 − c)") ". From 1 up it grows without end.",
     "A clamp keeps frames short, and the game runs slow. Its price is that every hitch over "
     "the clamp loses time, on any machine. Dropping stalls plays hitches in full and still "
     "ends the spiral, but only after it has grown to a second.",
     "So a game whose ticks are costly should clamp: set " VALUE("stall_limit") " and "
     VALUE("stall_credit") " to 0.1. The pale runner keeps real time. In the code, owed_s is "
     "the seconds that are owed to the ticks."},
    .start = start, .advance = advance, .describe = describe, .draw = draw};
