#include "game/hud.h"

#include "view/sprites.h"

#include <math.h>

void hud_add_target(Game *game, Rect area, Request request) {
    if (request.verb && game->target_count < MAX_TARGETS) {
        game->targets[game->target_count++] = (Target){area, request};
    }
}

void hud_button(Canvas *canvas, Game *game, Point *pen, Request request, const char *text) {
    Phrase words = game_spell(game, text);
    double width = text_width(canvas, words.text);
    text_left(canvas, pen->x - width, pen->y, INK_MIST, "%s", words.text);
    hud_add_target(game, (Rect){pen->x - width - 3, pen->y - 1, width + 6, BAR_HEIGHT}, request);
    pen->x -= width + 10;
}

Ink medal_ink(Medal medal) {
    static const Ink inks[MEDAL_COUNT] = {INK_SLATE, INK_EMBER, INK_MIST, INK_GOLD};
    return inks[medal];
}

void medal_draw(Canvas *canvas, double x, double y, Medal medal) {
    /* Seven rows of seven bits: a dot, a ring, a disc and a star. */
    static const unsigned char shapes[MEDAL_COUNT][7] = {{0, 0, 0, 8, 0, 0, 0},
                                                         {28, 54, 99, 65, 99, 54, 28},
                                                         {28, 62, 127, 127, 127, 62, 28},
                                                         {8, 28, 127, 62, 28, 54, 34}};
    for (int bit = 0; bit < 49; bit++) {
        int row = bit / 7;
        if (shapes[medal][row] >> bit % 7 & 1) {
            canvas_fill(canvas, (Rect){x + bit % 7, y + 2 + row, 1, 1}, medal_ink(medal));
        }
    }
}

/* The rate that is reached comes first, and the cap only if that is another. */
static Phrase rate_words(const Game *game) {
    const Pacing *pacing = game->pacing;
    double fps = pacing->reached_fps > 0 ? pacing->reached_fps : pacing_fps(pacing);
    if (!pacing_follows_cap(pacing) || pacing->cap == CAP_NONE) {
        return hud_say(game, "{F} %.0f fps, %s", fps, pacing_name(pacing).text);
    }
    if (fps > 0.9 * pacing->cap && pacing->cap > 0) {
        return hud_say(game, "{F} %g fps", pacing->cap);
    }
    return pacing->cap > 0 ? hud_say(game, "{F} %.0f of %g fps", fps, pacing->cap)
                           : hud_say(game, "{F} %.0f fps", fps);
}

/* Returns the x at which they begin. */
static double draw_bar_buttons(Canvas *canvas, Game *game) {
    bool touch = game->keys->device == DEVICE_TOUCH;
    bool tryout = game->room == ROOM_PLAYGROUND && !is_watching(game);
    int method = game->shown->sim.stepper.method;
    Point pen = {SCREEN_WIDTH - 5, 1};
    if (is_a_trial(game)) {
        hud_button(canvas, game, &pen, (Request){DO_MENU, 0},
                   touch ? "{Back to the editor}" : "{Esc} back to the editor");
    } else {
        hud_button(canvas, game, &pen, (Request){DO_MENU, 0}, touch ? "{Esc}" : "{Esc} menu");
    }
    if (tryout && game_needs_reset(game)) {
        hud_button(canvas, game, &pen, (Request){DO_RESET, 0},
                   touch ? "{Backspace}" : "{Backspace} reset");
    }
    if (tryout || method != METHOD_STEADY) {
        hud_button(canvas, game, &pen, (Request){tryout ? DO_METHOD : DO_RESET, 1},
                   hud_say(game, tryout ? "{M} %s" : "%s", methods[method].name).text);
    }
    hud_button(canvas, game, &pen, (Request){DO_CAP, 1}, rate_words(game).text);
    return pen.x;
}

static void draw_bar(Canvas *canvas, Game *game) {
    const Run *run = game->shown;
    const World *world = &run->sim.world;
    int number = room_number(game->rooms, game->room);
    char name[MAX_LABEL + 4];
    snprintf(name, sizeof name, "%s", *world->level->name ? world->level->name : "Untitled");
    text_shorten(canvas, name, 100);
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, INK_NIGHT);
    double right = draw_bar_buttons(canvas, game);
    double x = number > 0 ? text_left(canvas, 5, 1, INK_GOLD, "%d  ", number) : 5;
    x = text_left(canvas, x, 1, INK_CREAM, "%s  ", name);
    if (game->room == ROOM_PLAYGROUND) {
        return;
    }
    bool counts = !run->attempt.flaw || is_watching(game);
    if (world->level->crystal_count > 0) {
        bool carried = world_crystal_count(world) == world->level->crystal_count;
        x = text_left(canvas, x, 1, counts ? INK_MINT : INK_SLATE, "%s  ", carried ? "◆" : "◇");
    }
    if (world->deaths > 0) {
        x = text_left(canvas, x, 1, INK_ROSE, "%d %s", world->deaths,
                      world->deaths == 1 ? "death" : "deaths");
    }
    x = fmax(x + 6, 170);
    text_left(canvas, x, 1, counts ? INK_CREAM : INK_SLATE, "%s",
              time_text(run_attempt_ns(run)).text);
    bool race = is_a_race(&game->ghosts) && game->ghosts.friend.has_end;
    int64_t to_beat_ns =
        game->room == NO_ROOM
            ? 0
            : progress_of(&game->saves->progress, game->rooms->list[game->room].key).best_ns;
    to_beat_ns = race ? game->ghosts.friend.def.end_ns : to_beat_ns;
    Phrase note = run->waiting ? hud_say(game, "starts when you move")
                  : to_beat_ns > 0
                      ? hud_say(game, "%s %s", race ? "friend" : "best", time_text(to_beat_ns).text)
                      : (Phrase){""};
    if (x + 46 + text_width(canvas, note.text) < right) {
        text_left(canvas, x + 46, 1, INK_SLATE, "%s", note.text);
    }
}

static void draw_medal_line(Canvas *canvas, const Game *game, double y) {
    Phrase words = hud_medal(game);
    double x = floor((SCREEN_WIDTH - text_width(canvas, words.text) - 11) / 2);
    medal_draw(canvas, x, y, medal_won(game));
    text_left(canvas, x + 11, y, medal_ink(medal_won(game)), "%s", words.text);
}

int hud_result_buttons(const Game *game, ResultButton buttons[RESULT_BUTTONS]) {
    bool flawed = game->run.finished.flaw && game->run.def.time_scale == 1;
    bool s_is_free =
        button_of(&game->saves->settings.bindings, (int)SDL_GetScancodeFromKey(SDLK_s)) < 0;
    buttons[0] = (ResultButton){{DO_OPEN, MENU_SEND}, s_is_free ? "{S} " : "", "Send it"};
    buttons[1] = flawed ? (ResultButton){{DO_RESET, 0}, "{Backspace} ", "Clean run"}
                        : (ResultButton){{DO_RESTART, 0}, "{R} ", "Try again"};
    buttons[2] =
        (ResultButton){{DO_GO_ON, 0}, game->keys->device ? "{jump} " : "{Enter} ", "Go on"};
    return room_number(game->rooms, game->room) > 0 && !is_a_race(&game->ghosts) ? 3 : 2;
}

static void draw_result_buttons(Canvas *canvas, Game *game, double y) {
    bool touch = game->keys->device == DEVICE_TOUCH;
    ResultButton buttons[RESULT_BUTTONS];
    int count = hud_result_buttons(game, buttons);
    for (int i = 0; i < count; i++) {
        Rect area = {SCREEN_WIDTH / 2.0 + (i - count / 2.0) * 98 + 2, y, 94, 15};
        canvas_fill(canvas, area, INK_PLUM);
        text_centre(canvas, area.x + area.width / 2, y + 2, INK_CREAM, "%s%s",
                    touch ? "" : game_spell(game, buttons[i].key).text, buttons[i].label);
        hud_add_target(game, area, buttons[i].request);
    }
}

static void draw_result(Canvas *canvas, Game *game) {
    const Attempt *attempt = &game->run.finished;
    const Result *result = &game->result;
    int64_t time_ns = attempt->end_ns - attempt->start_ns;
    const char *lesson = attempt->level->lesson;
    double middle = SCREEN_WIDTH / 2.0;
    Rect words = {middle - 145, 0, 290, 0};
    words.height = text_wrapped(canvas, words, INK_CREAM, lesson);
    words.y = 103 + (result->par_ns > 0 ? 11 : 0);
    double bottom = *lesson ? words.y + words.height + 6 : words.y - 4;
    canvas_panel(canvas, (Rect){middle - 153, 54, 306, bottom - 33});
    text_centre(canvas, middle, 59, INK_GOLD, "%s", hud_outcome(game).text);
    text_centre(canvas, middle, 70, INK_CREAM, "%s", time_text(time_ns).text);
    text_centre(canvas, middle, 82, INK_MIST, "%s", hud_verdict(game).text);
    if (result->par_ns > 0) {
        draw_medal_line(canvas, game, 93);
    }
    if (*lesson) {
        canvas_fill(canvas, (Rect){words.x, words.y - 4, words.width, 1}, INK_PLUM);
        text_wrapped(canvas, words, INK_CREAM, lesson);
    }
    draw_result_buttons(canvas, game, bottom);
}

Rect sign_draw(Canvas *canvas, const Game *game, const Sign *sign) {
    Phrase words = game_spell(game, sign->text);
    double width = text_width(canvas, words.text);
    Rect area = {floor((sign->column + 0.5) * TILE_SIZE - width / 2),
                 floor(sign->row * TILE_SIZE) + 2, width, LINE_HEIGHT};
    text_left(canvas, area.x, area.y, INK_CREAM, "%s", words.text);
    return area;
}

/* Returns how many areas they take up. */
static int draw_signs(Canvas *canvas, const Game *game, Rect *taken) {
    const Level *level = game->shown->sim.world.level;
    for (int i = 0; i < level->sign_count; i++) {
        taken[i] = sign_draw(canvas, game, &level->signs[i]);
    }
    if (game->room != ROOM_PLAYGROUND || !game->in_front) { /* the menu has a logo of its own */
        return level->sign_count;
    }
    Rect logo = taken[level->sign_count] = (Rect){86, 60, 130, 34};
    logo_draw(canvas, logo.x + logo.width / 2, logo.y);
    return level->sign_count + 1;
}

static void draw_room(Canvas *canvas, const Game *game) {
    Rect taken[MAX_SIGNS + 1 + 3 * MAX_ARCS];
    room_view_draw_room(canvas, &game->view, game->shown);
    int taken_count = draw_signs(canvas, game, taken);
    if (game->instruments || game->room == ROOM_PLAYGROUND) {
        arcs_draw(canvas, &game->arcs, room_view_area(&game->view), taken, taken_count);
    }
    field_arc_draw(canvas, &game->shown->field_arc);
    if (game->shown == &game->run) {
        ghosts_draw(canvas, &game->ghosts);
    }
    room_view_draw_player(canvas, &game->view, game->shown);
}

static void draw_bottom_line(Canvas *canvas, Game *game) {
    const Run *run = game->shown;
    const Level *level = run->sim.world.level;
    if (is_watching(game)) {
        watch_draw(canvas, game, watch_top(game));
    } else if (shows_proof(game)) {
        Request request;
        Phrase prompt = hud_prompt(game, &request);
        hud_add_target(game, strip_draw(canvas, game->view.height, true, INK_PLUM, prompt.text),
                       request);
    } else if (*level->hint && !run->sim.world.finished &&
               /* Fields make a puzzle, whose hint is wanted once the player is stuck. */
               (run_attempt_ns(run) < 7 * EF_SECOND_NS || level->field_count > 0)) {
        strip_draw(canvas, game->view.height, true, INK_NIGHT, game_spell(game, level->hint).text);
    }
}

void game_draw(Canvas *canvas, Game *game, const char *mistake) {
    game->target_count = 0;
    draw_room(canvas, game);
    draw_bar(canvas, game);
    draw_bottom_line(canvas, game);
    if (shows_proof(game)) {
        proof_draw(canvas, &game->proof, &game->run, game->pacing->reached_fps);
    }
    Request request = NO_REQUEST;
    Phrase status = hud_status(game, &request);
    Rect strip = {0, BAR_HEIGHT, 0, 0};
    if (*mistake) {
        strip = strip_draw(canvas, BAR_HEIGHT, false, INK_MAUVE, mistake);
    } else if (*status.text) {
        strip = strip_draw(canvas, BAR_HEIGHT, false, INK_PLUM, status.text);
        hud_add_target(game, strip, request);
    }
    game->strips_end = strip.y + strip.height;
    twins_draw_legend(canvas, &game->ghosts, game->strips_end);
    if (shows_result(game) && game->in_front) {
        draw_result(canvas, game);
    }
    curtain_draw(canvas, game->curtain);
}
