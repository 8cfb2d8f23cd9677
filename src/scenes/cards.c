#include "scenes/cards.h"

#include "scenes/hotkeys.h"
#include "scenes/journey.h"
#include "scenes/options_page.h"
#include "view/hero.h"
#include "view/sprites.h"
#include "view/text.h"

enum { MIDDLE = SCREEN_WIDTH / 2 };

#define PAD_MOVES VALUE("Gamepad:") " stick or d-pad runs, " KEY("A") " jumps, "
#define PAD_SLOW_AND_RESTART KEY("X") " or a shoulder is bullet time, " KEY("Y") " restarts, "
#define PAD_REST KEY("Back") " steps the cap and " KEY("Start") " opens the menu."
#define TRY_A_CAP VALUE("Try this:") " jump, press " KEY("F") " until the cap is 10, "
#define TRY_SAME "and jump again. The height is the same. Now press "
#define TRY_EULER KEY("M") " for euler, as most tutorials write it, and jump once more."

static void draw_key(Canvas *canvas, int column, int row, const char *keys, const char *help) {
    double x = column ? 290 : 124;
    text_right(canvas, x, 44 + row * 12, INK_GOLD, "%s", keys);
    text_left(canvas, x + 8, 44 + row * 12, INK_CREAM, "%s", help);
}

void help_draw(const Play *play) {
    enum { ROWS = 11 };
    static const char *const buttons[BUTTON_COUNT] = {
        "run left", "run right", "jump; hold for height", "hold for bullet time"};
    Canvas *canvas = &play->shell->canvas;
    canvas_panel(canvas, (Rect){44, 22, 392, 218});
    text_centre(canvas, MIDDLE, 28, INK_GOLD, "Keys");
    for (int i = 0; i < BUTTON_COUNT + HOTKEY_COUNT; i++) {
        if (i < BUTTON_COUNT) {
            KeyNames names = key_names(&play->shell->saves.settings.bindings, i, KEYS_PER_BUTTON);
            draw_key(canvas, 0, i, names.text, buttons[i]);
        } else {
            const Hotkey *hotkey = &hotkeys[i - BUTTON_COUNT];
            draw_key(canvas, i / ROWS, i % ROWS, hotkey->label, hotkey->help);
        }
    }
    canvas_fill(canvas, (Rect){56, 181, 368, 1}, INK_PLUM);
    text_wrapped(canvas, (Rect){56, 186, 368, 20}, INK_MIST,
                 PAD_MOVES PAD_SLOW_AND_RESTART PAD_REST);
    text_wrapped(canvas, (Rect){56, 211, 368, 30}, INK_MIST, TRY_A_CAP TRY_SAME TRY_EULER);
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

void ending_draw(const Play *play) {
    Canvas *canvas = &play->shell->canvas;
    int64_t now_ns = play->shell->clock.play_ns;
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
        const Level *level = play->library->rooms[room];
        Result result = play->results[room];
        int64_t best_ns = journey_progress(play, room).best_ns;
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
