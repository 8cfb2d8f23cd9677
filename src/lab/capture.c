/* The Capture page: one jump under every method, at the worst hitch of some frame times. */
#include "lab/pages.h"

enum { WARM_UP_FRAMES = 30 /* for `smoothed` */, MOST_FRAMES = 100000 };
enum { PLOTS_TOP = 93, PLOT_PITCH = 119, PLOT_WIDTH = 111, ROW_PITCH = 88, PLOT_HEIGHT = 62 };

/* A stall is no hitch: every method drops it alike. */
static void find_worst(HitchJump *hitch, const Capture *capture, int64_t limit_ns) {
    double elapsed_ms = 0;
    double played_ms = 0;
    for (size_t i = 0; i < capture->count; i++) {
        int64_t frame_ns = capture->frames_ns[i];
        hitch->stalls += frame_ns > limit_ns;
        if (frame_ns <= limit_ns && frame_ns > hitch->worst_ns) {
            hitch->worst = i;
            hitch->worst_ns = frame_ns;
            hitch->worst_at = elapsed_ms / 1000;
        }
        elapsed_ms += ns_to_ms(frame_ns);
        played_ms += frame_ns > limit_ns ? 0 : ns_to_ms(frame_ns);
    }
    double others = (double)(capture->count - hitch->stalls) - 1;
    hitch->usual_ns = others > 0 ? later(ms_to_ns((played_ms - ns_to_ms(hitch->worst_ns)) / others),
                                         EF_TICK_NS / 10)
                                 : hitch->worst_ns;
}

/* The frames repeat, as they do for --frames. */
static int64_t frame_before(const Capture *capture, size_t *index, int64_t limit_ns) {
    *index = (*index + capture->count - 1) % capture->count;
    return capture->frames_ns[*index] > limit_ns ? 0 : capture->frames_ns[*index];
}

/* The press comes with the frame after the warm-up, and `first` is that frame's number. */
static void jump_on(Outcome *outcome, RunDef def, const Capture *capture, size_t first) {
    int64_t limit_ns = ef_seconds_to_ns(def.tuning.clock.stall_limit);
    int64_t press_ns = EF_TICK_NS;
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        press_ns += frame_before(capture, &first, limit_ns);
    }
    ef_event press = {
        .time_ns = press_ns / EF_TICK_NS * EF_TICK_NS, .action = EF_JUMP, .down = true};
    Log log = {.events = &press, .count = 1};
    RunDef held = held_jump(&def, &log);
    held.tuning.clock.stall_limit = def.tuning.clock.stall_limit;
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
        outcome_watch(outcome, &run);
    }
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
    RunDef each = *def;
    for (each.method = 0; each.method < METHOD_COUNT; each.method++) {
        Outcome even = {0};
        jump_on(&even, each, &(Capture){.frames_ns = &hitch->usual_ns, .count = 1}, 0);
        jump_on(&hitch->outcomes[each.method], each, capture, first);
        hitch->even_heights[each.method] = even.jump.height;
    }
    if (!hitch->outcomes[METHOD_STEADY].arc.ended) {
        hitch->worst_ns = 0;
    }
}

#define SAME_PX 0.05

static double added_by_hitch(const HitchJump *hitch, int method) {
    double added = hitch->outcomes[method].jump.height - hitch->even_heights[method];
    return fabs(added) < SAME_PX ? 0 : added;
}

Phrase hitch_verdict(const HitchJump *hitch) {
    if (hitch->worst_ns == 0) {
        return phrase("No jump can be made: the frames take next to no time, or are so long that "
                      "each is dropped as a stall.");
    }
    int furthest = METHOD_STEADY;
    int changed = 0;
    for (int method = 0; method < METHOD_COUNT; method++) {
        changed += added_by_hitch(hitch, method) != 0;
        furthest = fabs(added_by_hitch(hitch, method)) > fabs(added_by_hitch(hitch, furthest))
                       ? method
                       : furthest;
    }
    double added = added_by_hitch(hitch, furthest);
    Phrase text = phrase("The worst frame takes %.4g ms, %.1f s in. Beside even frames of %.3g ms, "
                         "it changes a jump's height under ",
                         ns_to_ms(hitch->worst_ns), hitch->worst_at, ns_to_ms(hitch->usual_ns));
    if (changed > 0) {
        phrase_add(
            &text,
            "%d of the %d methods, most under %s: %.1f px %s. Under steady it reaches %.1f px.",
            changed, METHOD_COUNT, methods[furthest].name, fabs(added),
            added > 0 ? "higher" : "lower", hitch->outcomes[METHOD_STEADY].jump.height);
    } else {
        phrase_add(&text, "no method. Any error below is there on even frames too.");
    }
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
    double added = added_by_hitch(hitch, method);
    Ink ink = fabs(outcome->jump.height - jump->height) < SAME_PX ? INK_MINT : INK_EMBER;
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
    text_right(canvas, area.x + area.width, area.y + area.height + 1,
               added != 0 ? INK_EMBER : INK_MINT, added != 0 ? "hitch %+.1f" : "hitch adds 0",
               added);
    if (outcome->jumped && outcome->jump.air_ns >= 0) {
        text_left(canvas, area.x, area.y + area.height + 1, INK_SLATE, "air %.0f ms",
                  ns_to_ms(outcome->jump.air_ns));
    }
}

static void describe(const void *self, const Bench *bench, Ui *ui) {
    const CapturePage *page = self;
    enum { LEFT = 166 };
    const Capture *capture = &page->played.capture;
    size_t stalls = page->hitch.stalls;
    Phrase text = {""};
    page_advise(ui, hitch_verdict(&page->hitch).text);
    ui_words(ui, "cells", "px\ttop\thitch adds");
    for (int method = 0; method < METHOD_COUNT && page->hitch.worst_ns > 0; method++) {
        ui_words(ui, "cells", "%s\t%.1f\t%+.1f", methods[method].name,
                 page->hitch.outcomes[method].jump.height, added_by_hitch(&page->hitch, method));
    }
    if (!capture->format) {
        text = phrase("These frames are made up. ");
        page_note(ui, PAGE_LEFT, PAGE_TOP + 14, "%s",
                  bench->capture.count > 0
                      ? "Your capture is among the choices above."
                      : "A capture is a log of a game's frame times. " HOW_TO_OPEN
                        " to see your own.");
    } else if (capture->stream_count > 1) {
        const char *chain = strstr(capture->stream, " swap chain");
        text = phrase("Program %zu of %zu: %.*s. ", capture->chosen + 1, capture->stream_count,
                      chain ? (int)(chain - capture->stream) : -1, capture->stream);
    }
    if (stalls > 0) {
        phrase_add(&text, "%zu stall%s over %g s dropped.", stalls, plural_s((double)stalls),
                   bench->def.tuning.clock.stall_limit);
    }
    text_shorten(ui->canvas, text.text, PAGE_RIGHT - LEFT);
    page_note(ui, LEFT, PAGE_TOP + 1, "%s", text.text);
    played_describe(&page->played, ui);
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const CapturePage *page = self;
    const HitchJump *hitch = &page->hitch;
    const ef_jump_def *jump = &bench->def.tuning.player.jump;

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

/* clang-format off */
const Page capture_page = {
    "Capture", "what your game's stutter does to a jump",
    {"A " VALUE("capture") " is the log that PresentMon, CapFrameX, OCAT, FrameView, MangoHud "
     "or FRAPS writes while a game runs, or a list with one number of ms a line. If it holds "
     "several programs, each is a choice of " VALUE("frames") ".",
     "The page finds the longest frame that is not dropped as a stall, and starts a held jump "
     "just before it, so that the " VALUE("hitch") " comes on the way up. Every method gets "
     "the same press and the same frames. What the hitch adds is the difference from the same jump "
     "on even frames, which have an error of their own.",
     "The top is the highest point that the game computed. " VALUE("steady") " computes every "
     "ms of a hitch, so it reaches a ledge there even though no frame shows it. A top that is "
     "nearly right can still come at the wrong time: compare the times in the air."},
    .start = start, .describe = describe, .draw = draw};
