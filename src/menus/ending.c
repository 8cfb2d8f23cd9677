/* After the last room: the runner comes to rest on a hill under the moon, the crystals that were
 * found rise as stars, and the evening's figures appear one by one. */
#include "menus/menu.h"
#include "view/sprites.h"

enum { HILL_ROW = 14, REST_X = 392, TEXT_LEFT = 28, TABLE_TOP = 112 };
enum { CRYSTALS = BUILT_IN_ROOMS - 1 };

#define ARRIVAL 3.0 /* s */

static void draw_hill(Canvas *canvas, double seconds) {
    enum { COLUMNS = SCREEN_WIDTH / TILE_SIZE + 1, ROWS = SCREEN_HEIGHT / TILE_SIZE + 1 };
    static uint8_t rock[COLUMNS];
    static TileRow rows[ROWS];
    static Level hill = {.width = COLUMNS, .height = ROWS, .rows = rows};
    SDL_memset(rock, TILE_SOLID, COLUMNS);
    for (int row = HILL_ROW; row < ROWS; row++) {
        rows[row] = (TileRow){rock, COLUMNS};
    }
    int64_t time_ns = ef_seconds_to_ns(seconds);
    Point feet = {REST_X - 134 * fmax(0, ARRIVAL - seconds), HILL_ROW * TILE_SIZE};
    terrain_draw(canvas, &hill, WHOLE_SCREEN, time_ns);
    sprite_draw(canvas, SPRITE_GOLD_GLOW, (Point){REST_X + 18, feet.y - 10});
    sprite_draw(canvas, SPRITE_CHECKPOINT + 1, (Point){REST_X + 18, feet.y - 8});
    hero_draw(canvas, feet,
              seconds < ARRIVAL ? HERO_RUN + ef_animation_frame(time_ns, 14, HERO_RUN_FRAMES)
                                : HERO_IDLE + ef_animation_frame(time_ns, 2, 3),
              1, HERO_SOLID);
    motes_draw(canvas, WHOLE_SCREEN, time_ns);
}

/* They take their places on the arc of a jump, with a faint dot for each that is still to find. */
static void draw_crystals(const Game *game, Canvas *canvas, double seconds) {
    for (int i = 0; i < CRYSTALS; i++) {
        double along = (double)i / (CRYSTALS - 1);
        Point place = {lerp(238, 462, along), 150 - 4 * 128 * along * (1 - along)};
        double risen = clamp(seconds - ARRIVAL - 0.1 * i, 0, 1);
        if (!progress_of(&game->saves->progress, room_names[i + 1]).crystal) {
            canvas_dot(canvas, place, 2 * risen, INK_SLATE);
        } else if (risen > 0) {
            risen = 1 - (1 - risen) * (1 - risen);
            Point at = {lerp(REST_X, place.x, risen),
                        lerp(HILL_ROW * TILE_SIZE - 8, place.y, risen)};
            sprite_draw(canvas, SPRITE_MINT_GLOW, at);
            sprite_draw(canvas, SPRITE_CRYSTAL + (int)(seconds * 6 + i) % 6, at);
        }
    }
}

static void draw_tally(Canvas *canvas, double y, Ink ink, const char *name, Tally tally) {
    text_left(canvas, TEXT_LEFT, y, ink, "%s", name);
    text_right(canvas, 136, y, INK_MINT, "◆ %d of %d", tally.crystals, tally.rooms);
    text_right(canvas, 196, y, ink, "%s",
               tally.timed == tally.rooms ? time_text(tally.best_ns).text : "–");
}

static void draw_words(const Game *game, Canvas *canvas, double seconds) {
    static const char *const lines[] = {"Night has fallen, and you are out.",
                                        "Every machine gave you another jump.",
                                        KEY("Yours was the same all along.")};
    logo_draw(canvas, 112, 20);
    for (int i = 0; i < COUNT(lines) && seconds > 1 + 1.4 * i; i++) {
        text_left(canvas, TEXT_LEFT, 62 + 12 * i, INK_CREAM, "%s", lines[i]);
    }
    Tally total = {0};
    for (int chapter = 0; chapter < BUILT_IN_CHAPTERS && seconds > 5.5 + 0.5 * chapter; chapter++) {
        Tally tally = chapter_tally(game->rooms, chapter, &game->saves->progress);
        draw_tally(canvas, TABLE_TOP + 12 * chapter, INK_MIST, game->rooms->chapters[chapter].name,
                   tally);
        total = (Tally){total.rooms + tally.rooms, 0, total.crystals + tally.crystals,
                        total.timed + tally.timed, total.best_ns + tally.best_ns};
    }
    if (seconds > ENDING_SECONDS - 0.5) {
        canvas_fill(canvas, (Rect){TEXT_LEFT, TABLE_TOP + 38, 168, 1}, INK_SLATE);
        draw_tally(canvas, TABLE_TOP + 41, INK_CREAM, "In all", total);
        text_left(canvas, TEXT_LEFT, TABLE_TOP + 53, INK_MIST, "%d death%s this evening",
                  game->deaths, plural_s(game->deaths));
        text_centre(canvas, SCREEN_WIDTH / 2.0, 252, INK_MIST, "%s",
                    game_spell(game, "{Press} {jump} to pick a room and race your ghost").text);
    }
}

void ending_draw(Canvas *canvas, const Game *game, double seconds) {
    backdrop_draw(canvas, &(Backdrop){.evening = LATEST_EVENING - 0.2,
                                      .scroll = 380 + 40 * fmin(seconds, ARRIVAL),
                                      .height = SCREEN_HEIGHT});
    canvas_tint(canvas, (Rect){16, 12, 192, 170}, INK_NIGHT, clamp(seconds - 0.3, 0, 0.6));
    draw_crystals(game, canvas, seconds);
    draw_hill(canvas, seconds);
    draw_words(game, canvas, seconds);
    curtain_draw(canvas, 1 + seconds / 0.4);
}
