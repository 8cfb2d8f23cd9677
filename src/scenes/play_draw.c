/* Puts the game's picture together: the room, its signs, the other runners and the HUD. */
#include "scenes/journey.h"
#include "view/hero.h"
#include "view/sprites.h"
#include "view/text.h"

#include <math.h>
#include <string.h>

enum { BAR_HEIGHT = 13, SIGN_BYTES = 2 * MAX_LABEL };

Digits time_text(int64_t ns) {
    long ms = (long)(ns / EF_TICK_NS % 360000000);
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%ld:%02ld.%03ld", ms / 60000, ms / 1000 % 60,
             ms % 1000);
    return digits;
}

/* {jump} and the like become the key that is bound to it, and any other {word} is lit as a key. */
static void spell_keys(char to[SIGN_BYTES], const char *from, const Bindings *bindings) {
    to[0] = '\0';
    while (*from) {
        char piece[MAX_LABEL + 2];
        size_t length = strcspn(from + 1, *from == '{' ? "}" : "{") + 1;
        bool is_key = *from == '{' && from[length] == '}';
        snprintf(piece, sizeof piece, "%.*s", (int)length - is_key, from + is_key);
        for (int button = 0; is_key && button < BUTTON_COUNT; button++) {
            if (strcmp(piece, event_words[button]) == 0) {
                snprintf(piece, sizeof piece, "%s", key_names(bindings, button, 1).text);
                break;
            }
        }
        size_t used = strlen(to);
        snprintf(to + used, SIGN_BYTES - used, is_key ? KEY("%s") : "%s", piece);
        from += length + is_key;
    }
}

/* Returns how many areas it has put in `taken`. */
static int draw_signs(const Play *play, Rect *taken) {
    Canvas *canvas = &play->shell->canvas;
    const Level *level = play->run.world.level;
    int count = 0;
    if (play->room == ROOM_PLAYGROUND && play->shell->scene == SCENE_PLAY) {
        logo_draw(canvas, 200, 24);
    }
    for (const Sign *sign = level->signs; sign < level->signs + level->sign_count; sign++) {
        char text[SIGN_BYTES];
        spell_keys(text, sign->text, &play->shell->saves.settings.bindings);
        double width = text_width(canvas, text);
        Rect area = {floor((sign->column + 0.5) * TILE_SIZE - width / 2),
                     floor(sign->row * TILE_SIZE) + 2, width, LINE_HEIGHT};
        text_left(canvas, area.x, area.y, INK_CREAM, "%s", text);
        taken[count++] = area;
    }
    return count;
}

static bool draw_runner(Canvas *canvas, const Run *run, HeroTint tint, Point *feet) {
    if (run->world.dead_ns > 0 || run->world.finished) {
        return false;
    }
    *feet = run_pose(run).feet;
    hero_draw(canvas, *feet, hero_frame(run), run->world.player.facing, tint);
    return true;
}

static const Ink twin_inks[MAX_TWINS] = {INK_SKY, INK_MINT, INK_ROSE};

static void draw_other_runners(const Play *play) {
    Canvas *canvas = &play->shell->canvas;
    Point feet;
    if (play->ghost.label && !play->ghost.run.over &&
        draw_runner(canvas, &play->ghost.run, HERO_MIST, &feet)) {
        text_centre(canvas, feet.x, feet.y - 28, INK_MIST, "%s", play->ghost.label);
    }
    for (int i = 0; i < play->twins.count; i++) {
        draw_runner(canvas, &play->twins.list[i].run, (HeroTint)(HERO_SKY + i), &feet);
    }
}

static void draw_twin_legend(const Play *play) {
    Canvas *canvas = &play->shell->canvas;
    for (int i = 0; i < play->twins.count; i++) {
        const Twin *twin = &play->twins.list[i];
        double y = BAR_HEIGHT + i * LINE_HEIGHT;
        canvas_fill(canvas, (Rect){0, y, 110, LINE_HEIGHT + 2}, INK_NIGHT);
        text_left(canvas, 5, y - 1, twin_inks[i], "%s at %g fps",
                  methods[twin->run.def.method].name, twin->frames.fps);
    }
}

static void draw_top_bar(const Play *play) {
    Canvas *canvas = &play->shell->canvas;
    const Run *run = &play->run;
    const Level *level = run->world.level;
    char name[MAX_LABEL + 4];
    snprintf(name, sizeof name, "%s", *level->name ? level->name : "Untitled");
    text_shorten(canvas, name, 110);
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, INK_NIGHT);
    double x =
        play->room > ROOM_PLAYGROUND ? text_left(canvas, 5, 1, INK_GOLD, "%d  ", play->room) : 5;
    x = text_left(canvas, x, 1, INK_CREAM, "%s  ", name);
    if (level->crystal_count > 0) {
        bool carried = world_crystal_count(&run->world) == level->crystal_count;
        x = text_left(canvas, x, 1, INK_MINT, "%s  ", carried ? "◆" : "◇");
    }
    if (run->world.deaths > 0) {
        text_left(canvas, x, 1, INK_ROSE, "%d %s", run->world.deaths,
                  run->world.deaths == 1 ? "death" : "deaths");
    }
    if (play->room != ROOM_PLAYGROUND) {
        bool counts = !play->attempt.void_reason;
        x = text_left(canvas, 196, 1, counts ? INK_CREAM : INK_SLATE, "%s  ",
                      time_text(run_play_ns(run) - run->try_start_ns).text);
        int64_t best_ns = play->room > 0 ? journey_progress(play, play->room).best_ns : 0;
        if (play->room > 0 && !counts) {
            text_left(canvas, x, 1, INK_SLATE, "no record");
        } else if (best_ns > 0) {
            text_left(canvas, x, 1, INK_SLATE, "best %s", time_text(best_ns).text);
        }
    }
    if (play->show_instruments) {
        text_right(canvas, SCREEN_WIDTH - 5, 1, INK_MIST, KEY("Tab") " lab    " KEY("Esc") " menu");
    } else {
        text_right(canvas, SCREEN_WIDTH - 5, 1, INK_MIST,
                   KEY("F") " %s  " KEY("M") " %s  " KEY("Esc") " menu",
                   pacing_name(&play->shell->pacing).text, methods[run->def.method].name);
    }
}

static void draw_hint(const Play *play) {
    const Run *run = &play->run;
    char text[SIGN_BYTES];
    spell_keys(text, run->world.level->hint, &play->shell->saves.settings.bindings);
    if (*text && run->clock.play_ns - run->try_start_ns < 7 * EF_SECOND_NS) {
        strip_draw(&play->shell->canvas, play->stage.height, INK_NIGHT, INK_MIST, text);
    }
}

static void draw_result(const Play *play) {
    Canvas *canvas = &play->shell->canvas;
    const Result *result = &play->result;
    double middle = SCREEN_WIDTH / 2.0;
    canvas_panel(canvas, (Rect){middle - 90, 64, 180, 56});
    text_centre(canvas, middle, 69, INK_GOLD, "%s%s", result->record ? "New best!" : "Cleared",
                result->crystals > 0 ? "  ◆ with the crystal" : "");
    text_centre(canvas, middle, 80, INK_CREAM, "%s", time_text(result->time_ns).text);
    if (play->attempt.void_reason && play->room > ROOM_PLAYGROUND) {
        text_centre(canvas, middle, 91, INK_MIST, "no record: %s", play->attempt.void_reason);
    } else if (result->to_beat_ns > 0) {
        text_centre(canvas, middle, 91, result->record ? INK_MINT : INK_ROSE,
                    "%+.3f s on your best", ef_ns_to_seconds(result->time_ns - result->to_beat_ns));
    } else {
        text_centre(canvas, middle, 91, INK_MIST, "%d %s", result->deaths,
                    result->deaths == 1 ? "death" : "deaths");
    }
    text_centre(canvas, middle, 104, INK_MIST, "%s",
                play->room > 0 ? "Going on…  " KEY("R") " stays for another try"
                               : "Starting again…");
}

static void draw_curtain(const Play *play) {
    int64_t now_ns = play->shell->clock.play_ns;
    double progress = 1 + (double)(now_ns - play->entered_ns) / (double)CURTAIN_NS;
    if (play->left_ns >= 0 && !play->scripted) {
        progress = fmin(1, 1 - (double)(play->left_ns + RESULT_NS - now_ns) / (double)CURTAIN_NS);
    }
    curtain_draw(&play->shell->canvas, progress);
}

static void draw_status(const Play *play) {
    Canvas *canvas = &play->shell->canvas;
    const Workshop *workshop = &play->workshop;
    const Problem *mistake =
        *workshop->level_mistake.text ? &workshop->level_mistake : &workshop->tuning_mistake;
    if (*mistake->text) {
        strip_draw(canvas, 0, INK_MAUVE, INK_CREAM, mistake->text);
    } else if (play->shell->unfocused) {
        strip_draw(canvas, 0, INK_PLUM, INK_CREAM, "Paused until the window has the focus");
    } else if (play->frozen) {
        strip_draw(canvas, 0, INK_PLUM, INK_CREAM,
                   "Paused   " KEY("O") " one frame   " KEY("P") " go on");
    }
}

void play_draw(Play *play) {
    Canvas *canvas = &play->shell->canvas;
    Rect taken[MAX_SIGNS + 3 * MAX_ARCS];
    stage_draw_room(canvas, &play->stage, &play->run);
    int taken_count = draw_signs(play, taken);
    if (play->show_instruments) {
        arcs_draw(canvas, &play->arcs, stage_view(&play->stage), taken, taken_count);
    }
    draw_other_runners(play);
    stage_draw_player(canvas, &play->stage, &play->run);

    draw_top_bar(play);
    draw_twin_legend(play);
    draw_hint(play);
    if (play->show_instruments) {
        instruments_draw(canvas, &play->instruments, &play->run, &play->shell->pacing);
    }
    if (play->left_ns >= 0 && play->room != ROOM_PLAYGROUND) {
        draw_result(play);
    }
    draw_curtain(play);
    if (play->shell->scene == SCENE_PLAY) {
        draw_status(play);
    }
}
