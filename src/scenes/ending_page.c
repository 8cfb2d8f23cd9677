#include "scenes/menu.h"
#include "view/hero.h"
#include "view/sprites.h"
#include "view/text.h"

enum { MIDDLE = SCREEN_WIDTH / 2 };

static Transition handle(Menu *menu, Shared *shared, const Event *event) {
    (void)menu, (void)shared;
    Navigation navigation = navigation_of(event);
    if (navigation.confirm || event->kind == EVENT_MOUSE_DOWN) {
        return GO_TO(SCENE_ROOMS);
    }
    return navigation.back ? GO_TO(SCENE_PLAY) : STAY;
}

static void draw_result_row(Canvas *canvas, double y, Ink ink, const char *name, Result result,
                            int64_t best_ns) {
    text_left(canvas, 124, y, ink, "%s", name);
    text_right(canvas, 240, y, ink, "%s",
               result.time_ns > 0 ? time_text(result.time_ns).text : "–");
    if (result.time_ns > 0) {
        text_right(canvas, 272, y, result.deaths > 0 ? INK_ROSE : INK_SLATE, "%d", result.deaths);
    }
    text_right(canvas, 360, y, result.record ? INK_GOLD : INK_SLATE, "%s",
               best_ns > 0 ? time_text(best_ns).text : "–");
}

static void draw(const Menu *menu, const Shared *shared, Canvas *canvas) {
    (void)menu;
    int64_t now_ns = shared->clock.play_ns;
    canvas_panel(canvas, (Rect){100, 8, 280, 254});
    logo_draw(canvas, MIDDLE, 14);
    hero_draw(canvas, (Point){146, 44}, HERO_RUN + ef_animation_frame(now_ns, 14, HERO_RUN_FRAMES),
              1, HERO_SOLID);
    sprite_draw(canvas, SPRITE_CRYSTAL + ef_animation_frame(now_ns, 8, 6), (Point){334, 35});
    text_centre(canvas, MIDDLE, 52, INK_CREAM, "You made it out before dark.");
    text_right(canvas, 240, 68, INK_SLATE, "time");
    text_right(canvas, 278, 68, INK_SLATE, "deaths");
    text_centre(canvas, 299, 68, INK_SLATE, "crystal");
    text_right(canvas, 360, 68, INK_SLATE, "best");
    Result total = {0};
    int64_t best_total_ns = 0;
    for (int room = 1; room < ROOM_COUNT; room++) {
        const Level *level = shared->rooms->rooms[room];
        Result result = shared->journey.results[room];
        int64_t best_ns = progress_of(&shared->saves.progress, room_names[room]).best_ns;
        double y = 69 + room * 11;
        draw_result_row(canvas, y, INK_MIST, level ? level->name : room_names[room], result,
                        best_ns);
        text_centre(canvas, 299, y, result.crystals ? INK_MINT : INK_SLATE, "%s",
                    result.crystals ? "◆" : "◇");
        total.time_ns += result.time_ns;
        total.deaths += result.deaths;
        total.crystals += result.crystals;
        best_total_ns = best_total_ns < 0 || best_ns == 0 ? -1 : best_total_ns + best_ns;
    }
    canvas_fill(canvas, (Rect){120, 216, 244, 1}, INK_PLUM);
    draw_result_row(canvas, 219, INK_CREAM, "In all", total, best_total_ns);
    text_centre(canvas, 299, 219, INK_MINT, "%d of %d", total.crystals, ROOM_COUNT - 1);
    text_centre(canvas, MIDDLE, 243, INK_MIST, KEY("Enter") " pick a room and race your ghost");
}

const MenuScene ending_page = {NULL, handle, draw};
