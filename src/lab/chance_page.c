/* The Chance page: things counted per frame, scaled by the delta, and stated per second. */
#include "lab/pages.h"
#include "lab/snippets.h"
#include "view/hero.h"
#include "view/sprites.h"

#include <math.h>

enum { COLUMN_LEFT = 42, COLUMN_PITCH = 146, COLUMN_WIDTH = 140, TITLES_TOP = 71 };
enum {
    ROWS_TOP = 119,
    ROW_PITCH = 25,
    SCENE_WIDTH = 48,
    BAR_WIDTH = COLUMN_WIDTH - SCENE_WIDTH - 4
};

const double chance_shares[] = {0.05, 0.2, 0.001, 0.01};

static const struct {
    const char *name, *advice, *counted, *half_fix;
    const char *code[WAY_COUNT], *library;
} topics[TOPIC_COUNT] = {
    {"following camera",
     "The runner leaps 100 px and the box follows. A share of the gap each frame is sluggish at 10 "
     "fps and rigid at 240. "
     "Scaling by dt comes close, and drifts as frames grow. Only 1 − e^(−k·dt) is the same "
     "everywhere.",
     "px left to go after 0.5 s",
     "half-fix: lerp(a, b, k·dt)",
     {CODE_SHARE_PER_FRAME(AS_TEXT) CODE_CAMERA(AS_TEXT),
      CODE_SHARE_HALF_FIX(AS_TEXT) CODE_CAMERA(AS_TEXT),
      CODE_SHARE_PER_SECOND(AS_TEXT) CODE_CAMERA(AS_TEXT)},
     CODE_LIBRARY_CAMERA(AS_TEXT)},
    {"bombs",
     "Each frame, every bomb rolls a number from 0 to 1. A fixed chance makes a fast machine more "
     "dangerous, and k·dt makes "
     "a slow one a little more so. A chance of 1 − e^(−k·dt) gives every machine the same game.",
     "% that go off within 0.5 s",
     "half-fix: a chance of k·dt",
     {CODE_SHARE_PER_FRAME(AS_TEXT) CODE_BOMB(AS_TEXT),
      CODE_SHARE_HALF_FIX(AS_TEXT) CODE_BOMB(AS_TEXT),
      CODE_SHARE_PER_SECOND(AS_TEXT) CODE_BOMB(AS_TEXT)},
     CODE_LIBRARY_BOMB(AS_TEXT)},
    {"sprite animation",
     "Counting frames ties the run cycle to the machine. A timer that is set back to 0 throws away "
     "what was left over, and "
     "runs slow. Reading the sprite from elapsed time loses nothing.",
     "sprite frames a second",
     "half-fix: a timer",
     {CODE_SPRITE_PER_FRAME(AS_TEXT), CODE_SPRITE_HALF_FIX(AS_TEXT),
      CODE_SPRITE_PER_SECOND(AS_TEXT)},
     CODE_LIBRARY_SPRITE(AS_TEXT)},
};

static void start(void *self, const Bench *bench) {
    ChancePage *page = self;
    chance_start(&page->chance, chance_shares[page->share], bench->def.seed);
}

static void advance(void *self, int64_t delta_ns) {
    ChancePage *page = self;
    chance_advance(&page->chance, delta_ns);
}

static void draw_scene(Topic topic, Canvas *canvas, const ChanceLane *lane, const Trial *trial,
                       Rect area) {
    Point feet = {area.x + area.width / 2, area.y + area.height - 2};
    canvas_fill(canvas, area, INK_SHADOW);
    canvas_fill(canvas, (Rect){area.x, feet.y, area.width, 1}, INK_TEAL);
    canvas_clip(canvas, area);
    if (topic == TOPIC_BOMBS) {
        for (int bomb = 0; bomb < 3; bomb++) {
            sprite_draw(canvas, SPRITE_BOMB + (trial->blown[bomb] ? 3 : 0),
                        (Point){feet.x + (bomb - 1) * 15, feet.y - 8});
        }
    } else if (topic == TOPIC_ANIMATION) {
        hero_draw(canvas, feet, HERO_RUN + trial->sprite % HERO_RUN_FRAMES, 1, HERO_SOLID);
    } else {
        double squeeze = (area.width - 22) / CAMERA_GAP;
        hero_draw(canvas, (Point){area.x + 11 + lane->target * squeeze, feet.y}, HERO_IDLE,
                  lane->target > 0 ? 1 : -1, HERO_SOLID);
        canvas_outline(canvas,
                       (Rect){area.x + trial->camera * squeeze, area.y + 1, 22, area.height - 1},
                       INK_SKY);
    }
    canvas_clip(canvas, WHOLE_SCREEN);
}

static void draw_column(const ChancePage *page, Canvas *canvas, Way way, double most) {
    static const Ink inks[WAY_COUNT] = {INK_EMBER, INK_SKY, INK_MINT};
    Topic topic = (Topic)page->topic;
    const char *const titles[WAY_COUNT] = {"per frame", topics[topic].half_fix, "per second ✓"};
    double x = COLUMN_LEFT + (int)way * COLUMN_PITCH;
    double left = x + SCENE_WIDTH + 4;
    text_left(canvas, x, TITLES_TOP, inks[way], "%s", titles[way]);
    page_draw_code(canvas, (Rect){x, TITLES_TOP + 12, COLUMN_WIDTH, 33}, topics[topic].code[way]);
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        const ChanceLane *lane = &page->chance.lanes[i];
        double y = ROWS_TOP + i * ROW_PITCH;
        double measured = lane->trials[way].measured[topic];
        double expected = chance_expected(&page->chance, lane->frames.fps, topic, way);
        draw_scene(topic, canvas, lane, &lane->trials[way],
                   (Rect){x, y, SCENE_WIDTH, ROW_PITCH - 2});
        canvas_fill(canvas, (Rect){left, y + 3, BAR_WIDTH, 7}, INK_SHADOW);
        canvas_fill(canvas, (Rect){left, y + 3, BAR_WIDTH * fmin(1, measured / most), 7},
                    inks[way]);
        canvas_fill(canvas, (Rect){left + BAR_WIDTH * expected / most, y + 1, 1, 11}, INK_CREAM);
        if (page->chance.now_ns >= EF_SECOND_NS / (topic == TOPIC_ANIMATION ? 1 : 2)) {
            text_left(canvas, left, y + 12, INK_CREAM, "%.1f", measured);
        }
        if (topic == TOPIC_BOMBS) { /* the others have no luck in them */
            text_right(canvas, left + BAR_WIDTH, y + 12, INK_SLATE, "expected %.1f", expected);
        }
    }
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const ChancePage *page = self;
    const Chance *chance = &page->chance;
    Topic topic = (Topic)page->topic;
    double most = 0;
    (void)bench;
    page_draw_advice(canvas, topics[topic].advice);
    text_right(canvas, PAGE_RIGHT, PAGE_TOP + 1, INK_MIST, "bars: " VALUE("%s"),
               topics[topic].counted);
    if (topic == TOPIC_ANIMATION) {
        text_left(canvas, PAGE_LEFT, PAGE_TOP + 16, INK_MIST,
                  "One sprite in 5 frames at 60 fps is 60 / 5 = " VALUE(
                      "12 a second") ", or one in 0.083 s.");
    } else {
        text_left(canvas, PAGE_LEFT, PAGE_TOP + 16, INK_MIST,
                  "60 frames leave (1 − p)^60. For e^(−k) to leave the same, " KEY(
                      "k") " = −60 · ln(1 − %g) = " KEY("%.2f a second") ".",
                  chance->p, chance->k);
    }
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        double fps = chance->lanes[i].frames.fps;
        text_right(canvas, COLUMN_LEFT - 4, ROWS_TOP + i * ROW_PITCH + 6, INK_CREAM, "%g fps", fps);
        for (int way = 0; way < WAY_COUNT; way++) {
            most = fmax(most, 1.05 * chance_expected(chance, fps, topic, (Way)way));
        }
    }
    for (int way = 0; way < WAY_COUNT; way++) {
        draw_column(page, canvas, (Way)way, most);
    }
    text_left(canvas, COLUMN_LEFT, 245, INK_MIST,
              "dt_s is seconds. The library takes nanoseconds: " VALUE("%s"),
              topics[topic].library);
}

static void controls(void *self, Bench *bench, Ui *ui) {
    ChancePage *page = self;
    char share[16];
    snprintf(share, sizeof share, "%g", chance_shares[page->share]);
    ui_choice(ui, (Rect){PAGE_LEFT, PAGE_TOP, 150, 13}, "show", topics[page->topic].name,
              TOPIC_COUNT, &page->topic);
    if (page->topic != TOPIC_ANIMATION) {
        bench->stale |= ui_choice(ui, (Rect){164, PAGE_TOP, 150, 13}, "p, a frame at 60 fps", share,
                                  COUNT(chance_shares), &page->share);
    }
}

const Page chance_page = {
    .name = "Chance",
    .idea = "everything else is a rate",
    /* clang-format off */
    .help = {
        "Taking a share p of what is left each frame leaves " VALUE("(1 − p)^frames") ", which "
        "depends on the frame rate. It makes no difference whether what is left is a camera's "
        "gap or a bomb's chance of still being there.",

        VALUE("k·dt") " is the first term of the right answer. It is close while k·dt is small, "
        "as with p = 0.001. It takes too much as frames grow, and once k·dt passes 1 the camera "
        "overshoots: try p = 0.2 and watch 10 fps.",

        "A step that leaves " VALUE("e^(−k·dt)") " is exact, because two steps multiply to "
        "e^(−k·(dt1 + dt2)), the same as one long one. The tick on each bar is the value from "
        "these formulas."},
    /* clang-format on */
    .keys = CONTROL_KEYS "or use the mouse",
    .start = start,
    .advance = advance,
    .controls = controls,
    .draw = draw};
