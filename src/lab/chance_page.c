/* The lab's fourth page: things counted per frame against things counted per second. */
#include "lab/pages.h"
#include "view/hero.h"
#include "view/sprites.h"

#include <math.h>

enum {
    COLUMN_LEFT = 46,
    COLUMN_WIDTH = 216,
    ROWS_TOP = 100,
    ROW_PITCH = 31,
    SCENE_WIDTH = 52,
    BAR_WIDTH = 150
};

static const int speeds[] = {1, 10, 100};

static const struct {
    const char *name, *advice, *counted;
    const char *code[WAY_COUNT];
} topics[TOPIC_COUNT] = {
    {"bombs",
     "Each row has 20 bombs, and both columns were tuned to agree at 60 fps. A chance per frame "
     "makes a fast machine more dangerous. A rate per second gives every machine the same game.",
     "blasts so far",
     {"if (rand() % 1000 == 0) explode();", "if (ef_chance(&rng, 0.06, dt)) explode();"}},
    {"sprite animation",
     "Both columns were tuned for 10 sprite frames a second at 60 fps. Counting frames ties the "
     "run cycle to the machine. Reading it from elapsed time does not.",
     "sprite frames so far",
     {"if (++frames % 6 == 0) sprite++;", "sprite = ef_animation_frame(time, 10, n);"}},
    {"following camera",
     "The runner leaps 100 px once a second and the box follows. Closing a share of the gap each "
     "frame is sluggish at 10 fps and rigid at 240. Exponential damping leaves the same gap "
     "everywhere.",
     "px left to go after 0.5 s",
     {"camera += (x - camera) * 0.05;", "camera = ef_damp(camera, x, 3.08, dt);"}},
};

static void start(void *self, const Bench *bench) {
    ChancePage *page = self;
    chance_start(&page->chance, bench->def.seed);
}

static void advance(void *self, int64_t delta_ns) {
    ChancePage *page = self;
    chance_advance(&page->chance, delta_ns * speeds[page->speed]);
}

static void draw_scene(const ChancePage *page, const Bench *bench, Canvas *canvas,
                       const ChanceLane *lane, Way way, Rect area) {
    Point feet = {area.x + area.width / 2, area.y + area.height - 3};
    canvas_fill(canvas, area, INK_SHADOW);
    canvas_fill(canvas, (Rect){area.x, feet.y, area.width, 1}, INK_TEAL);
    if (page->topic == TOPIC_BOMBS) {
        int64_t age_ns = (page->chance.now_ns - lane->blast_ns[way]) / speeds[page->speed];
        bool blown =
            lane->blast_ns[way] > 0 && age_ns < MILLISECONDS(60) && bench->settings->effects;
        sprite_draw(canvas, SPRITE_BOMB + blown, (Point){feet.x, feet.y - 8});
        if (blown) {
            sprite_draw(canvas, SPRITE_SPARKLE + 1, (Point){feet.x + 3, feet.y - 15});
        }
    } else if (page->topic == TOPIC_ANIMATION) {
        hero_draw(canvas, feet,
                  HERO_RUN + (int)fmod(lane->measured[TOPIC_ANIMATION][way], HERO_RUN_FRAMES), 1,
                  HERO_SOLID);
    } else {
        double squeeze = (area.width - 22) / CAMERA_GAP;
        hero_draw(canvas, (Point){area.x + 11 + lane->target * squeeze, feet.y}, HERO_IDLE,
                  lane->target > 0 ? 1 : -1, HERO_SOLID);
        canvas_outline(
            canvas, (Rect){area.x + lane->camera[way] * squeeze, area.y + 2, 22, area.height - 3},
            INK_SKY);
    }
}

static void draw_column(const ChancePage *page, const Bench *bench, Canvas *canvas, Way way,
                        double most) {
    Topic topic = (Topic)page->topic;
    double x = COLUMN_LEFT + (int)way * COLUMN_WIDTH;
    Ink ink = way == PER_FRAME ? INK_EMBER : INK_MINT;
    text_left(canvas, x, 60, ink, "%s", way == PER_FRAME ? "per frame" : "per second");
    canvas_fill(canvas, (Rect){x, 72, COLUMN_WIDTH - 6, 13}, INK_SHADOW);
    text_left(canvas, x + 4, 73, INK_CREAM, "%s", topics[topic].code[way]);
    text_left(canvas, x + SCENE_WIDTH + 6, 88, INK_SLATE, "%s", topics[topic].counted);
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        const ChanceLane *lane = &page->chance.lanes[i];
        double y = ROWS_TOP + i * ROW_PITCH;
        double left = x + SCENE_WIDTH + 6;
        double measured = lane->measured[topic][way];
        double expected = chance_expected(lane, topic, way);
        int decimals = topic == TOPIC_CAMERA;
        draw_scene(page, bench, canvas, lane, way, (Rect){x, y, SCENE_WIDTH, 27});
        canvas_fill(canvas, (Rect){left, y + 4, BAR_WIDTH, 8}, INK_SHADOW);
        canvas_fill(canvas, (Rect){left, y + 4, BAR_WIDTH * measured / most, 8}, ink);
        canvas_fill(canvas, (Rect){left + BAR_WIDTH * expected / most, y + 2, 1, 12}, INK_CREAM);
        text_left(canvas, left, y + 15, INK_SLATE, VALUE("%.*f") "   expected %.*f", decimals,
                  measured, decimals, expected);
    }
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const ChancePage *page = self;
    double most = 1;
    page_draw_advice(canvas, topics[page->topic].advice);
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        const ChanceLane *lane = &page->chance.lanes[i];
        text_right(canvas, COLUMN_LEFT - 5, ROWS_TOP + i * ROW_PITCH + 8, INK_CREAM, "%g fps",
                   lane->frames.fps);
        for (int way = 0; way < WAY_COUNT; way++) {
            most = fmax(most, fmax(lane->measured[page->topic][way],
                                   1.15 * chance_expected(lane, (Topic)page->topic, (Way)way)));
        }
    }
    draw_column(page, bench, canvas, PER_FRAME, most);
    draw_column(page, bench, canvas, PER_SECOND, most);
    text_right(canvas, PAGE_RIGHT, PAGE_TOP + 1, INK_MIST, "after " VALUE("%.0f s"),
               ef_ns_to_seconds(page->chance.now_ns));
}

static void controls(void *self, Bench *bench, Ui *ui) {
    ChancePage *page = self;
    char speed[16];
    snprintf(speed, sizeof speed, "×%d", speeds[page->speed]);
    if (ui_choice(ui, (Rect){PAGE_LEFT, PAGE_TOP, 150, 13}, "show", topics[page->topic].name,
                  TOPIC_COUNT, &page->topic)) {
        page->speed = page->topic == TOPIC_BOMBS; /* only counting gains from speed */
    }
    ui_choice(ui, (Rect){164, PAGE_TOP, 116, 13}, "fast-forward", speed, COUNT(speeds),
              &page->speed);
    bench->stale |= ui_button(ui, (Rect){288, PAGE_TOP, 60, 13}, "Start again");
}

const Page chance_page = {.name = "Chance",
                          .keys = CONTROL_KEYS
                          "or use the mouse   The tick on each bar is the expected value",
                          .start = start,
                          .advance = advance,
                          .controls = controls,
                          .draw = draw};
