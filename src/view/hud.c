#include "view/hud.h"

#include "base/words.h"
#include "view/medal.h"
#include "view/notice.h"
#include "view/text.h"

#include <math.h>

enum { BAR_HEIGHT = 13 };

int hud_draw_signs(Canvas *canvas, const Hud *hud, Rect taken[MAX_SIGNS]) {
    const Level *level = hud->run->sim.world.level;
    for (int i = 0; i < level->sign_count; i++) {
        const Sign *sign = &level->signs[i];
        KeyNames words = keys_spelled_in(sign->text, hud->bindings);
        double width = text_width(canvas, words.text);
        taken[i] = (Rect){floor((sign->column + 0.5) * TILE_SIZE - width / 2),
                          floor(sign->row * TILE_SIZE) + 2, width, LINE_HEIGHT};
        text_left(canvas, taken[i].x, taken[i].y, INK_CREAM, "%s", words.text);
    }
    return level->sign_count;
}

void hud_draw_twin_legend(Canvas *canvas, const Twins *twins) {
    static const Ink inks[MAX_TWINS] = {INK_SKY, INK_MINT, INK_ROSE};
    for (int i = 0; i < twins->count && i < MAX_TWINS; i++) {
        const Follower *twin = &twins->list[i];
        double y = BAR_HEIGHT + i * LINE_HEIGHT;
        canvas_fill(canvas, (Rect){0, y, 110, LINE_HEIGHT + 2}, INK_NIGHT);
        text_left(canvas, 5, y - 1, inks[i], "%s at %g fps",
                  methods[twin->run.sim.stepper.method].name, twin->frames.fps);
    }
}

static void draw_timer(Canvas *canvas, const Hud *hud) {
    bool counts = !hud->journey->attempt.void_reason;
    double x = text_left(canvas, 196, 1, counts ? INK_CREAM : INK_SLATE, "%s  ",
                         time_text(run_play_ns(hud->run) - hud->run->attempt_start_ns).text);
    if (*hud->journey->key && !counts) {
        text_left(canvas, x, 1, INK_SLATE, "no record");
    } else if (hud->best_ns > 0) {
        text_left(canvas, x, 1, INK_SLATE, "best %s", time_text(hud->best_ns).text);
    }
}

void hud_draw_bar(Canvas *canvas, const Hud *hud) {
    const World *world = &hud->run->sim.world;
    int room = hud->journey->room;
    char name[MAX_LABEL + 4];
    snprintf(name, sizeof name, "%s", *world->level->name ? world->level->name : "Untitled");
    text_shorten(canvas, name, 110);
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, INK_NIGHT);
    double x = hud->number > 0 ? text_left(canvas, 5, 1, INK_GOLD, "%d  ", hud->number) : 5;
    x = text_left(canvas, x, 1, INK_CREAM, "%s  ", name);
    if (world->level->crystal_count > 0) {
        bool carried = world_crystal_count(world) == world->level->crystal_count;
        x = text_left(canvas, x, 1, INK_MINT, "%s  ", carried ? "◆" : "◇");
    }
    if (world->deaths > 0) {
        text_left(canvas, x, 1, INK_ROSE, "%d %s", world->deaths,
                  world->deaths == 1 ? "death" : "deaths");
    }
    if (room != ROOM_PLAYGROUND) {
        draw_timer(canvas, hud);
    } else if (hud->on_offer != NO_ROOM) {
        text_centre(canvas, 220, 1, INK_CREAM, KEY("Enter") " continue at room %d", hud->on_offer);
    }
    if (hud->pace) {
        text_right(canvas, SCREEN_WIDTH - 5, 1, INK_MIST,
                   KEY("F") " %s  " KEY("M") " %s  " KEY("Esc") " menu", hud->pace,
                   methods[hud->run->sim.stepper.method].name);
    } else {
        text_right(canvas, SCREEN_WIDTH - 5, 1, INK_MIST,
                   KEY("H") " keys   " KEY("Tab") " lab   " KEY("Esc") " menu");
    }
}

void hud_draw_hint(Canvas *canvas, const Hud *hud, double bottom) {
    const Run *run = hud->run;
    const char *hint = run->sim.world.level->hint;
    bool fresh = run->clock.play_ns - run->attempt_start_ns < 7 * EF_SECOND_NS;
    /* Fields make a puzzle, whose hint is wanted only once the player is stuck. */
    if (*hint && (fresh || run->sim.world.level->field_count > 0)) {
        strip_draw(canvas, bottom, INK_NIGHT, INK_MIST, keys_spelled_in(hint, hud->bindings).text);
    }
}

static void draw_medal_line(Canvas *canvas, const Result *result, double y) {
    Medal medal = medal_for(result->par_ns, result->time_ns);
    char text[80];
    int length = snprintf(text, sizeof text, "%s", medal_names[medal]);
    if (medal < MEDAL_GOLD) {
        snprintf(text + length, sizeof text - (size_t)length, "; %s is %s", medal_names[medal + 1],
                 time_text(medal_time_ns(result->par_ns, (Medal)(medal + 1))).text);
    }
    double x = floor((SCREEN_WIDTH - text_width(canvas, text) - 11) / 2);
    medal_draw(canvas, x, y, medal);
    text_left(canvas, x + 11, y, medal_ink(medal), "%s", text);
}

void hud_draw_result(Canvas *canvas, const Hud *hud) {
    const Journey *journey = hud->journey;
    const Result *result = &journey->latest;
    const char *lesson = hud->run->sim.world.level->lesson;
    double middle = SCREEN_WIDTH / 2.0;
    Rect words = {middle - 116, 0, 232, 0};
    words.height = text_wrapped(canvas, words, INK_CREAM, lesson);
    words.y = 101 + (result->par_ns > 0 ? 11 : 0);
    double bottom = *lesson ? words.y + words.height + 4 : words.y - 6;
    canvas_panel(canvas, (Rect){middle - 124, 54, 248, bottom - 38});
    text_centre(canvas, middle, 59, INK_GOLD, "%s%s", result->record ? "New best!" : "Cleared",
                result->crystals > 0 ? "  ◆ with the crystal" : "");
    text_centre(canvas, middle, 70, INK_CREAM, "%s", time_text(result->time_ns).text);
    if (hud->rival_ns > 0) {
        text_centre(canvas, middle, 81, result->time_ns < hud->rival_ns ? INK_MINT : INK_ROSE,
                    "%+.3f s on your friend", ef_ns_to_seconds(result->time_ns - hud->rival_ns));
    } else if (journey->attempt.void_reason && *journey->key) {
        text_centre(canvas, middle, 81, INK_MIST, "no record: %s", journey->attempt.void_reason);
    } else if (result->to_beat_ns > 0) {
        text_centre(canvas, middle, 81, result->record ? INK_MINT : INK_ROSE,
                    "%+.3f s on your best", ef_ns_to_seconds(result->time_ns - result->to_beat_ns));
    } else {
        text_centre(canvas, middle, 81, INK_MIST, "%d %s", result->deaths,
                    result->deaths == 1 ? "death" : "deaths");
    }
    if (result->par_ns > 0) {
        draw_medal_line(canvas, result, 92);
    }
    if (*lesson) {
        canvas_fill(canvas, (Rect){words.x, words.y - 4, words.width, 1}, INK_PLUM);
        text_wrapped(canvas, words, INK_CREAM, lesson);
    }
    text_centre(canvas, middle, bottom, INK_MIST, "%s",
                hud->goes_on ? KEY("Enter") " go on   " KEY("R") " try again" : "Starting again…");
}
