/* The Capture page: one jump under every method, at the worst hitch of some frame times. */
#include "lab/pages.h"

#include "view/plot.h"

#include <math.h>
#include <string.h>

enum { WARM_UP_FRAMES = 30 /* for `smoothed` */, MOST_FRAMES = 100000 };
enum { PLOTS_TOP = 93, PLOT_PITCH = 119, PLOT_WIDTH = 111, ROW_PITCH = 88, PLOT_HEIGHT = 62 };

/* A stall is no hitch: every method drops it alike. */
static void find_worst(HitchJump *hitch, const Capture *capture, int64_t limit_ns) {
    double elapsed_ms = 0;
    for (size_t i = 0; i < capture->count; i++) {
        int64_t frame_ns = capture->frames_ns[i];
        hitch->stalls += frame_ns > limit_ns;
        if (frame_ns <= limit_ns && frame_ns > hitch->worst_ns) {
            hitch->worst = i;
            hitch->worst_ns = frame_ns;
            hitch->worst_at = elapsed_ms / 1000;
        }
        elapsed_ms += ns_to_ms(frame_ns);
    }
}

/* The frames repeat, as they do for --frames. */
static int64_t frame_before(const Capture *capture, size_t *index, int64_t limit_ns) {
    *index = (*index + capture->count - 1) % capture->count;
    return capture->frames_ns[*index] > limit_ns ? 0 : capture->frames_ns[*index];
}

void hitch_measure(HitchJump *hitch, const RunDef *def, const Capture *capture) {
    int64_t limit_ns = ef_seconds_to_ns(def->tuning.clock.stall_limit);
    *hitch = (HitchJump){0};
    find_worst(hitch, capture, limit_ns);
    if (hitch->worst_ns == 0) {
        return;
    }
    /* Take off with a frame, up to a quarter of the rise before the hitch. */
    size_t first = hitch->worst;
    for (int i = 0; i < MOST_FRAMES / 4; i++) {
        size_t earlier = first;
        int64_t lead_ns = hitch->lead_ns + frame_before(capture, &earlier, limit_ns);
        if (lead_ns > ef_seconds_to_ns(def->tuning.player.jump.duration / 4)) {
            break;
        }
        first = earlier;
        hitch->lead_ns = lead_ns;
    }
    int64_t press_ns = EF_TICK_NS;
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        press_ns += frame_before(capture, &first, limit_ns);
    }
    ef_event press = {
        .time_ns = press_ns / EF_TICK_NS * EF_TICK_NS, .action = EF_JUMP, .down = true};
    Log log = {.events = &press, .count = 1};
    RunDef held = held_jump(def, &log);
    held.tuning.clock.stall_limit = def->tuning.clock.stall_limit;
    for (held.method = 0; held.method < METHOD_COUNT; held.method++) {
        Frames frames = {
            .list_ns = capture->frames_ns, .list_count = capture->count, .index = (int64_t)first};
        JumpRecord kept;
        Run run;
        run_start(&run, &held);
        run.jumps.first = &kept;
        run.jumps.capacity = 1;
        run_frame(&run, 0);
        for (int i = 0; i < MOST_FRAMES && !run.over; i++) {
            run_frame(&run, frames_next(&frames));
            outcome_watch(&hitch->outcomes[held.method], &run);
        }
    }
    if (!hitch->outcomes[METHOD_STEADY].arc.ended) {
        hitch->worst_ns = 0;
    }
}

static bool is_right(const Outcome *outcome, double height) {
    return fabs(outcome->jump.height - height) < 0.05;
}

Problem hitch_verdict(const HitchJump *hitch, double height) {
    Problem text = {
        "No jump can be made: the frames take next to no time, or are so long that each is "
        "dropped as a stall."};
    if (hitch->worst_ns == 0) {
        return text;
    }
    const Outcome *outcomes = hitch->outcomes;
    int furthest = METHOD_STEADY;
    int wrong = 0;
    for (int method = 0; method < METHOD_COUNT; method++) {
        wrong += !is_right(&outcomes[method], height);
        if (fabs(outcomes[method].jump.height - height) >
            fabs(outcomes[furthest].jump.height - height)) {
            furthest = method;
        }
    }
    double error = outcomes[furthest].jump.height - height;
    problem_write(&text,
                  "The worst frame takes %.4g ms, %.1f s in. A %g px jump that meets it goes wrong "
                  "under %d of the %d methods, most under %s: %.1f px too %s. Under steady it "
                  "reaches %.1f px.",
                  ns_to_ms(hitch->worst_ns), hitch->worst_at, height, wrong, METHOD_COUNT,
                  methods[furthest].name, fabs(error), error > 0 ? "high" : "low",
                  outcomes[METHOD_STEADY].jump.height);
    return text;
}

static void start(void *self, const Bench *bench) {
    CapturePage *page = self;
    played_choose(&page->played, bench);
    hitch_measure(&page->hitch, &bench->def, &page->played.capture);
}

static void draw_method(const HitchJump *hitch, const ef_jump_def *jump, const Plot *plot,
                        int method) {
    enum { SEGMENTS = 60 };
    Canvas *canvas = plot->canvas;
    Rect area = plot->area;
    const Outcome *outcome = &hitch->outcomes[method];
    double left = plot_point(plot, (Point){ef_ns_to_seconds(hitch->lead_ns), 0}).x;
    double right =
        plot_point(plot, (Point){ef_ns_to_seconds(hitch->lead_ns + hitch->worst_ns), 0}).x;
    double error = outcome->jump.height - jump->height;
    bool exact = is_right(outcome, jump->height);
    Ink ink = exact ? INK_MINT : INK_EMBER;
    canvas_fill(canvas, area, INK_SHADOW);
    canvas_fill(canvas, (Rect){left, area.y, fmax(1, right - left), area.height}, INK_PLUM);
    for (int i = 0; i < SEGMENTS; i += 2) {
        Motion from = true_motion(jump, true_air_time(jump) * i / SEGMENTS);
        Motion to = true_motion(jump, true_air_time(jump) * (i + 1) / SEGMENTS);
        plot_line(plot, (Point){from.time, from.height}, (Point){to.time, to.height}, INK_SLATE);
    }
    double top = plot_point(plot, (Point){0, outcome->jump.height}).y;
    canvas_fill(canvas, (Rect){area.x, top, area.width, 0.5}, ink);
    for (int i = 0; i < outcome->arc.count; i++) {
        canvas_dot(canvas, plot_point(plot, outcome->arc.samples[i]), 2, ink);
    }
    text_left(canvas, area.x, area.y - 11, INK_GOLD, "%s", methods[method].name);
    text_right(canvas, area.x + area.width, area.y - 11, INK_CREAM, "%.1f px",
               outcome->jump.height);
    text_right(canvas, area.x + area.width, area.y + area.height + 1, ink,
               exact ? "right ✓" : "%+.1f px", error);
    if (outcome->jumped && outcome->jump.air_ns >= 0) {
        text_left(canvas, area.x, area.y + area.height + 1, INK_SLATE, "%.0f ms in air",
                  ns_to_ms(outcome->jump.air_ns));
    }
}

static void draw_source(const CapturePage *page, const Bench *bench, Canvas *canvas) {
    enum { LEFT = 166 };
    const Capture *capture = &page->played.capture;
    size_t stalls = page->hitch.stalls;
    Problem text = {""};
    if (!capture->format) {
        problem_write(&text, "These frames are made up. ");
        text_left(canvas, PAGE_LEFT, PAGE_TOP + 14, INK_CREAM, "%s",
                  bench->capture.count > 0 ? "Your capture is among the choices above."
                  : IN_BROWSER
                      ? "A capture is a log of a game's frame times. Open a file to see your own."
                      : "A capture is a log of a game's frame times. Drop your own on "
                        "this window.");
    } else if (capture->stream_count > 1) {
        const char *chain = strstr(capture->stream, " swap chain");
        problem_write(&text, "Program %zu of %zu: %.*s. ", capture->chosen + 1,
                      capture->stream_count, chain ? (int)(chain - capture->stream) : -1,
                      capture->stream);
    }
    if (stalls > 0) {
        problem_append(&text, "%zu stall%s over %g s dropped.", stalls, plural_s((double)stalls),
                       bench->def.tuning.clock.stall_limit);
    }
    text_shorten(canvas, text.text, PAGE_RIGHT - LEFT);
    text_left(canvas, LEFT, PAGE_TOP + 1, INK_MIST, "%s", text.text);
    played_draw(&page->played, canvas);
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const CapturePage *page = self;
    const HitchJump *hitch = &page->hitch;
    const ef_jump_def *jump = &bench->def.tuning.player.jump;
    page_draw_advice(canvas, hitch_verdict(hitch, jump->height).text);
    draw_source(page, bench, canvas);
    if (hitch->worst_ns == 0) {
        return;
    }
    Point most = {fmax(true_air_time(jump), ef_ns_to_seconds(hitch->lead_ns + hitch->worst_ns)),
                  jump->height};
    for (const Outcome *outcome = hitch->outcomes; outcome < hitch->outcomes + METHOD_COUNT;
         outcome++) {
        most.x = fmax(most.x, outcome->arc.samples[SDL_max(outcome->arc.count - 1, 0)].x);
        most.y = fmax(most.y, outcome->jump.height);
    }
    text_left(canvas, PAGE_LEFT, PAGE_TOP + 25, INK_SLATE,
              "Height over %.1f s.   dot: a frame   band: the worst frame   dashes: the true arc   "
              "line: the top",
              most.x);
    for (int method = 0; method < METHOD_COUNT; method++) {
        int row = method / 4;
        Plot plot = {canvas,
                     {PAGE_LEFT + method % 4 * PLOT_PITCH, PLOTS_TOP + row * ROW_PITCH, PLOT_WIDTH,
                      PLOT_HEIGHT},
                     {-0.03 * most.x, 1.03 * most.x},
                     {-0.04 * most.y, 1.08 * most.y}};
        draw_method(hitch, jump, &plot, method);
    }
}

const Page capture_page = {
    .name = "Capture",
    .idea = "what your game's stutter does to a jump",
    /* clang-format off */
    .help = {
        "A " VALUE("capture") " is the log that PresentMon, CapFrameX, OCAT, FrameView, MangoHud "
        "or FRAPS writes while a game runs, or a list with one number of ms a line. If it holds "
        "several programs, each is a choice of " VALUE("frames") ".",

        "The page finds the longest frame that is not dropped as a stall, and starts a held jump "
        "just before it, so that the " VALUE("hitch") " comes on the way up. Every method gets "
        "the same press and the same frames.",

        "The top is the highest point that the game computed. " VALUE("steady") " computes every "
        "ms of a hitch, so it reaches a ledge there even though no frame shows it. A top that is "
        "nearly right can still come at the wrong time: compare the times in the air."},
    /* clang-format on */
    .start = start,
    .draw = draw};
