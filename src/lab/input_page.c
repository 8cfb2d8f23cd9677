/* The Input page: one press on a timeline, and the three hops that come of it. */
#include "lab/input_timeline.h"
#include "view/hero.h"
#include "view/plot.h"

#include <math.h>

enum { HOPS_TOP = 158, HOPS_HEIGHT = 96, HOPS_WIDTH = 152, HOPS_PITCH = 158 };

#define DEMO_PRESS_NS MILLISECONDS(80)
#define DEMO_GAP_NS MILLISECONDS(2500)
#define IDLE_NS MILLISECONDS(10000)

static void measure(InputPage *page) {
    for (int i = 0; i < READING_COUNT; i++) {
        Hop *hop = &page->hops[i];
        hop_measure(hop, (Reading)i, page->press, page->fps, &page->jump);
        if (page->press.up_ns != STILL_DOWN) {
            page->heights[i][page->presses % KEPT_PRESSES] = hop->height;
        }
    }
    page->presses += page->press.up_ns != STILL_DOWN;
}

/* Each press falls at another place in its frame, as a player's do. The first is early in it. */
static void press_for_demo(InputPage *page) {
    int64_t frame = frame_holding(page->now_ns + MILLISECONDS(60), page->fps) + 1;
    double place = fmod(0.1 + 0.382 * page->presses, 1);
    int64_t down_ns = MILLISECONDS(ceil(((double)frame + place) * 1000 / page->fps));
    page->press = (Press){down_ns, down_ns + DEMO_PRESS_NS};
    page->live = false;
    page->next_demo_ns = down_ns + ef_seconds_to_ns(true_air_time(&page->jump)) + DEMO_GAP_NS;
    measure(page);
}

static void start(void *self, const Bench *bench) {
    InputPage *page = self;
    *page = (InputPage){.fps = race_rates[bench->rate], .jump = bench->def.tuning.player.jump};
    press_for_demo(page);
}

static void advance(void *self, int64_t delta_ns) {
    InputPage *page = self;
    page->now_ns += delta_ns;
    if (page->now_ns >= page->next_demo_ns && page->press.up_ns != STILL_DOWN) {
        press_for_demo(page);
    }
}

static void press(void *self, const ef_event *change) {
    InputPage *page = self;
    if (change->action != EF_JUMP || (!change->down && page->press.up_ns != STILL_DOWN)) {
        return;
    }
    /* A press lasts at least one tick. */
    page->press = change->down ? (Press){change->time_ns, STILL_DOWN}
                               : (Press){page->press.down_ns,
                                         later(change->time_ns, page->press.down_ns + EF_TICK_NS)};
    page->live = true;
    page->next_demo_ns = change->time_ns + IDLE_NS;
    measure(page);
}

static void next_rate(Bench *bench) {
    bench->rate = wrap(bench->rate + 1, RACE_RATE_COUNT);
    bench->stale = true;
}

static void handle(void *self, Bench *bench, const Event *event) {
    (void)self;
    if (event->symbol == SDLK_r || event->code == PAD_DOWN) {
        next_rate(bench);
    }
}

static void controls(void *self, Bench *bench, Ui *ui) {
    (void)self;
    char label[64];
    snprintf(label, sizeof label, KEY("R") " frame rate: " VALUE("%g fps"),
             race_rates[bench->rate]);
    if (ui_tab(ui, (Rect){PAGE_LEFT, PAGE_TOP, 116, 13}, label, false)) {
        next_rate(bench);
    }
}

static void draw_hop(const InputPage *page, Canvas *canvas, int reading) {
    const Hop *hop = &page->hops[reading];
    double truth = page->hops[READ_STAMPS].height;
    Rect area = {PAGE_LEFT + reading * HOPS_PITCH, HOPS_TOP, HOPS_WIDTH, HOPS_HEIGHT};
    Plot plot = {canvas,
                 {area.x + 26, area.y, area.width - 38, area.height - 3},
                 {0, HOP_SAMPLES},
                 {0, 1.6 * page->jump.height}};
    bool ended = page->press.up_ns <= known_ns(page);
    canvas_fill(canvas, area, INK_SHADOW);
    canvas_fill(canvas, (Rect){area.x, area.y + plot.area.height, area.width, 1}, INK_TEAL);
    /* The latest press is kept as soon as it is known, and shown only once it is over. */
    int shown = page->presses - (!ended && page->press.up_ns != STILL_DOWN);
    for (int i = SDL_max(0, page->presses - KEPT_PRESSES); i < shown; i++) {
        double y = plot_point(&plot, (Point){0, page->heights[reading][i % KEPT_PRESSES]}).y;
        canvas_tint(canvas, (Rect){area.x + 2, y - 1, 9, 1}, readings[reading].ink, 0.7);
    }
    if (ended) {
        canvas_dashes(canvas, area.x + 14, area.x + area.width,
                      plot_point(&plot, (Point){0, truth}).y, INK_GOLD);
    }
    int64_t flown_ns =
        SDL_min(later(0, known_ns(page) - hop->heard.down_ns), hop->air_ns + hop->sample_ns - 1);
    int last = (int)SDL_min(flown_ns / hop->sample_ns, HOP_SAMPLES - 1);
    for (int i = 0; i < last; i++) {
        plot_line(&plot, (Point){i, hop->path[i]}, (Point){i + 1, hop->path[i + 1]},
                  readings[reading].ink);
    }
    hero_draw(canvas, plot_point(&plot, (Point){last, hop->path[last]}),
              hop->path[last] > 0 ? HERO_RUN + 1 : HERO_IDLE, 1, HERO_SOLID);
    text_left(canvas, area.x + 4, HOPS_TOP + 2, readings[reading].ink, "%s",
              readings[reading].name);
    if (ended && hop->lost) {
        text_right(canvas, area.x + area.width - 3, HOPS_TOP + 2, INK_RED, "no jump");
    } else if (ended && fabs(hop->height - truth) >= 0.005) {
        text_right(canvas, area.x + area.width - 3, HOPS_TOP + 2, INK_RED,
                   VALUE("%.2f px") "  %+.2f", hop->height, hop->height - truth);
    } else if (ended) {
        text_right(canvas, area.x + area.width - 3, HOPS_TOP + 2, INK_CREAM, "%.2f px",
                   hop->height);
    }
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const InputPage *page = self;
    page_draw_advice(canvas, "A key moves between frames. Polling looks once a frame, and can miss "
                             "a tap. Callbacks hear every tap, but "
                             "not when it was. A stamp puts each on its own 1 ms tick, so only "
                             "that hop is the one you asked for.");
    if (bench->def.tuning.player.jump.cut == 1) {
        text_right(canvas, PAGE_RIGHT, PAGE_TOP + 1, INK_EMBER,
                   "This tuning has no short hop: lower jump_cut on Curves");
    } else {
        text_right(canvas, PAGE_RIGHT, PAGE_TOP + 1, INK_MIST, "input: " VALUE("%s"),
                   page->live ? "your jump key, live"
                              : "the same 80 ms tap, at a new moment each time");
    }
    input_timeline_draw(page, canvas);
    for (int reading = 0; reading < READING_COUNT; reading++) {
        draw_hop(page, canvas, reading);
    }
}

const Page input_page = {
    .name = "Input",
    .idea = "a press has a time of its own",
    /* clang-format off */
    .help = {
        VALUE("Polling") " asks at each frame whether the key is down: a filled square is yes. "
        "The answer counts for the whole frame that has just ended, so a press becomes a whole "
        "number of frames, and perhaps none.",

        VALUE("Key callbacks") " queue each ↓ and ↑ until the frame ends. No tap is lost, but "
        "one that fits inside a frame is down and up at once, and gives the lowest hop that "
        "there is.",

        VALUE("Stamping") " keeps the time at which the key moved, and gives it to that tick of "
        "the comb. All three hops use the same exact integrator. The dashed line is the true "
        "height, and the marks at the left are earlier hops."},
    /* clang-format on */
    .keys =
        "Tap " KEY("jump") " to see your own press   Each bar is the press as the game takes it",
    .start = start,
    .advance = advance,
    .controls = controls,
    .draw = draw,
    .press = press,
    .handle = handle};
