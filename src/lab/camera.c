/* The Camera page: things counted per frame, scaled by the delta, and stated per second. */
#include "lab/formulas.h"
#include "lab/pages.h"
#include "view/scenery.h"
#include "view/sprites.h"

void chance_start(Chance *chance, double p, uint64_t seed) {
    static const double rates[CHANCE_RATE_COUNT] = {10, 30, 60, 144, 240};
    ef_rng seeds = {seed};
    *chance = (Chance){.p = p, .k = rate_of_share(p)};
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        chance->lanes[i].frames.fps = rates[i];
        chance->lanes[i].rng.state = ef_rng_next(&seeds);
    }
}

static double follow(const Chance *chance, Way way, double x, double target, double dt_s) {
    return way == PER_FRAME
               ? camera_per_frame(x, target, chance->p)
               : (way == HALF_FIX ? camera_scaled : camera_per_second)(x, target, chance->k, dt_s);
}

/* Returns how many have gone off. */
static int roll_bombs(const Chance *chance, Way way, ChanceLane *lane, double dt_s) {
    bool *blown = lane->trials[way].blown;
    int count = 0;
    for (int bomb = 0; bomb < CHANCE_BOMBS; bomb++) {
        if (!blown[bomb]) {
            double roll = ef_rng_between(&lane->rng, 0, 1);
            blown[bomb] =
                way == PER_FRAME
                    ? bomb_per_frame(roll, chance->p)
                    : (way == HALF_FIX ? bomb_scaled : bomb_per_second)(roll, chance->k, dt_s);
        }
        count += blown[bomb];
    }
    return count;
}

static void animate(ChanceLane *lane, double dt_s) {
    Trial *timed = &lane->trials[HALF_FIX];
    lane->trials[PER_FRAME].sprite = sprite_per_frame((int)lane->frames.index);
    timed->sprite = sprite_by_timer(timed->sprite, &timed->timer_s, dt_s);
    lane->trials[PER_SECOND].sprite = sprite_per_second(ef_ns_to_seconds(lane->frames.end_ns));
}

static void play_frame(const Chance *chance, ChanceLane *lane) {
    int64_t fps = (int64_t)lane->frames.fps;
    int64_t frame_in_second = lane->frames.index % fps;
    int64_t start_ns = lane->frames.end_ns;
    double dt_s = ef_ns_to_seconds(frames_next(&lane->frames) - start_ns);
    double old_target = lane->target;
    lane->target = frame_in_second == 0 ? CAMERA_GAP - old_target : old_target;
    animate(lane, dt_s);
    for (int way = 0; way < WAY_COUNT; way++) {
        Trial *trial = &lane->trials[way];
        if (frame_in_second == 0) { /* each second starts afresh, so that its figures stand alone */
            trial->camera = old_target;
            memset(trial->blown, 0, sizeof trial->blown);
        }
        int blown = frame_in_second < fps / 2 ? roll_bombs(chance, (Way)way, lane, dt_s) : 0;
        trial->camera = follow(chance, (Way)way, trial->camera, lane->target, dt_s);
        if (frame_in_second + 1 == fps / 2) {
            trial->blown_in_time += blown;
            trial->bombs_set += CHANCE_BOMBS;
            trial->measured[TOPIC_BOMBS] =
                100 * (double)trial->blown_in_time / (double)trial->bombs_set;
            trial->measured[TOPIC_CAMERA] = fabs(lane->target - trial->camera);
        }
        if (frame_in_second + 1 == fps) {
            trial->measured[TOPIC_ANIMATION] =
                trial->sprite / ef_ns_to_seconds(lane->frames.end_ns);
        }
    }
}

void chance_advance(void *self, int64_t delta_ns) {
    Chance *chance = self;
    chance->now_ns += delta_ns;
    for (ChanceLane *lane = chance->lanes; lane < chance->lanes + CHANCE_RATE_COUNT; lane++) {
        while (frames_peek(&lane->frames) <= chance->now_ns) {
            play_frame(chance, lane);
        }
    }
}

double chance_expected(const Chance *chance, double fps, Topic topic, Way way) {
    if (topic == TOPIC_ANIMATION) {
        const double per_second[WAY_COUNT] = {fps / 5, fps / ceil(0.083 * fps), 12};
        return per_second[way];
    }
    double kept = follow(chance, way, 1, 0, 1 / fps);
    return topic == TOPIC_CAMERA ? CAMERA_GAP * pow(fabs(kept), fps / 2)
                                 : 100 * (1 - pow(fmax(0, kept), fps / 2));
}

enum { COLUMN_LEFT = 42, COLUMN_PITCH = 146, COLUMN_WIDTH = 140, TITLES_TOP = 71 };
enum { ROWS_TOP = 119, ROW_PITCH = 25 };
enum { SCENE_WIDTH = 48, BAR_WIDTH = COLUMN_WIDTH - SCENE_WIDTH - 4 };

static const struct {
    const char *advice, *counted, *half_fix;
    int first; /* of its formulas, which has one for each way */
} topics[TOPIC_COUNT] = {
    {"The runner leaps 100 px and the camera's box follows. A share p of the gap each frame is "
     "sluggish at 10 fps and rigid at 240. Scaling by dt, the frame's seconds, comes close. Only 1 "
     "− e^(−k·dt) is exact.",
     "px left to go after 0.5 s", "scaled by dt", FORMULA_camera_per_frame},
    {"Each frame, every bomb rolls a number from 0 to 1. A fixed chance p makes a fast machine "
     "more dangerous. Scaling by dt, the frame's seconds, comes close. Only 1 − e^(−k·dt) gives "
     "all the same game.",
     "% that go off within 0.5 s", "scaled by dt", FORMULA_bomb_per_frame},
    {"A sprite is one picture of the run. Counting frames ties it to the machine. A timer that is "
     "set back to 0 throws away what was left over, and runs slow. Reading it from elapsed time "
     "loses nothing.",
     "sprites a second", "by a timer", FORMULA_sprite_per_frame},
};

static void start(void *self, const Bench *bench) {
    chance_start(self, bench->values[CONTROL_P], bench->def.seed);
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

static void draw_column(const Chance *chance, Canvas *canvas, Topic topic, Way way, double most) {
    static const Ink inks[WAY_COUNT] = {INK_EMBER, INK_SKY, INK_MINT};
    const char *const titles[WAY_COUNT] = {"per frame", topics[topic].half_fix, "per second ✓"};
    double x = COLUMN_LEFT + (int)way * COLUMN_PITCH;
    double left = x + SCENE_WIDTH + 4;
    text_left(canvas, x, TITLES_TOP, inks[way], "%s", titles[way]);
    page_draw_code(canvas, (Rect){x, TITLES_TOP + 12, COLUMN_WIDTH, 33},
                   topics[topic].first + (int)way);
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        const ChanceLane *lane = &chance->lanes[i];
        double y = ROWS_TOP + i * ROW_PITCH;
        double measured = lane->trials[way].measured[topic];
        double expected = chance_expected(chance, lane->frames.fps, topic, way);
        draw_scene(topic, canvas, lane, &lane->trials[way],
                   (Rect){x, y, SCENE_WIDTH, ROW_PITCH - 2});
        canvas_fill(canvas, (Rect){left, y + 3, BAR_WIDTH, 7}, INK_SHADOW);
        canvas_fill(canvas, (Rect){left, y + 3, BAR_WIDTH * fmin(1, measured / most), 7},
                    inks[way]);
        canvas_fill(canvas, (Rect){left + BAR_WIDTH * expected / most, y + 1, 1, 11}, INK_CREAM);
        if (chance->now_ns >= EF_SECOND_NS / (topic == TOPIC_ANIMATION ? 1 : 2)) {
            text_left(canvas, left, y + 12, INK_CREAM, "%.1f", measured);
        }
        if (topic == TOPIC_BOMBS) { /* the others have no luck in them */
            text_right(canvas, left + BAR_WIDTH, y + 12, INK_SLATE, "expected %.1f", expected);
        }
    }
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const Chance *chance = self;
    Topic topic = (Topic)bench->values[CONTROL_SHOW];
    double most = 0;
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        double fps = chance->lanes[i].frames.fps;
        text_right(canvas, COLUMN_LEFT - 4, ROWS_TOP + i * ROW_PITCH + 6, INK_CREAM, "%g fps", fps);
        for (int way = 0; way < WAY_COUNT; way++) {
            most = fmax(most, 1.05 * chance_expected(chance, fps, topic, (Way)way));
        }
    }
    for (int way = 0; way < WAY_COUNT; way++) {
        draw_column(chance, canvas, topic, (Way)way, most);
    }
    text_left(canvas, COLUMN_LEFT, 245, INK_MIST, "With the library, in nanoseconds: " VALUE("%s"),
              formula_text(FORMULA_camera_by_library + (int)topic));
}

static void describe(const void *self, const Bench *bench, Ui *ui) {
    const Chance *chance = self;
    Topic topic = (Topic)bench->values[CONTROL_SHOW];
    page_advise(ui, topics[topic].advice);
    if (topic == TOPIC_ANIMATION) {
        page_note(ui, PAGE_LEFT, PAGE_TOP + 16,
                  "One sprite in 5 frames at 60 fps is 60 / 5 = " VALUE(
                      "12 a second") ", or one in 0.083 s.");
    } else {
        page_note(ui, PAGE_LEFT, PAGE_TOP + 16,
                  "60 frames leave (1 − p)^60. For e^(−k) to leave the same, " KEY(
                      "k") " = −60 · ln(1 − %g) = " KEY("%.2f a second") ".",
                  chance->p, chance->k);
    }
    page_note(ui, PAGE_RIGHT, PAGE_TOP + 1, "bars: " VALUE("%s"), topics[topic].counted);
    ui_words(ui, "cells", "fps\ta frame\t%s\ta second",
             topic == TOPIC_ANIMATION ? "timer" : "by dt");
    for (const ChanceLane *lane = chance->lanes; lane < chance->lanes + CHANCE_RATE_COUNT; lane++) {
        ui_words(ui, "cells", "%g\t%.1f\t%.1f\t%.1f", lane->frames.fps,
                 lane->trials[PER_FRAME].measured[topic], lane->trials[HALF_FIX].measured[topic],
                 lane->trials[PER_SECOND].measured[topic]);
    }
}

/* clang-format off */
const Page camera_page = {
    "Camera", "cameras, chance and animation are rates",
    {"Taking a share p of what is left each frame leaves " VALUE("(1 − p)^frames") ", which "
     "depends on the frame rate. It makes no difference whether what is left is a camera's "
     "gap or a bomb's chance of still being there.",
     "k is that share as a rate a second, and dt is a frame's seconds. "
     VALUE("k·dt") " is the first term of the right answer. It is close while k·dt is small, "
     "as with p = 0.001. It takes too much as frames grow, and once k·dt passes 1 the camera "
     "overshoots: try p = 0.2 and watch 10 fps.",
     "A step that leaves " VALUE("e^(−k·dt)") " is exact, because two steps multiply to "
     "e^(−k·(dt1 + dt2)), the same as one long one. The mark on each bar is the value from "
     "these formulas."},
    .start = start, .advance = chance_advance, .describe = describe, .draw = draw};
