#include "game/hud.h"

#include "view/sprites.h"

enum { RATE_WIDTH = 100, MENU_WIDTH = 48, TRIAL_WIDTH = 104 };

static double watch_top(const Game *game) {
    return game->view.height - (shows_proof(game) ? WATCH_HEIGHT : 0);
}

Ink medal_ink(Medal medal) {
    static const Ink inks[MEDAL_COUNT] = {INK_SLATE, INK_EMBER, INK_MIST, INK_GOLD};
    return inks[medal];
}

void medal_draw(Canvas *canvas, Point middle, int medal) {
    /* Seven rows of seven bits: a dot, a ring, a disc and a star. */
    static const unsigned char shapes[MEDAL_COUNT][7] = {{0, 0, 0, 8, 0, 0, 0},
                                                         {28, 54, 99, 65, 99, 54, 28},
                                                         {28, 62, 127, 127, 127, 62, 28},
                                                         {8, 28, 127, 62, 28, 54, 34}};
    canvas_bits(canvas, (Point){middle.x - 4, middle.y - 4}, shapes[medal], 7,
                medal_ink((Medal)medal));
}

/* The rate that is reached comes first, and the cap only if that is another. */
static Phrase rate_words(const Game *game) {
    const Pacing *pacing = game->pacing;
    double fps = pacing->reached_fps > 0 ? pacing->reached_fps : pacing_fps(pacing);
    if (!pacing_follows_cap(pacing) || pacing->cap == CAP_NONE) {
        return phrase("%.0f fps, %s", fps, pacing_name(pacing).text);
    }
    if (pacing->cap > 0 && fps <= 0.9 * pacing->cap) {
        return phrase("%.0f of %g fps", fps, pacing->cap);
    }
    return pacing->cap > 0 ? phrase("%g fps", pacing->cap) : phrase("%.0f fps", fps);
}

/* The method is offered only in the playground, so that no stray tap can stop a room's records. */
static void describe_bar(const Game *game, Ui *ui) {
    bool trial = is_a_trial(game);
    bool spoilt =
        game->run.attempt.flaw && game->room != ROOM_PLAYGROUND && game->run.def.time_scale == 1;
    SET_PEN(ui, .look = LOOK_FACE, .area = {SCREEN_WIDTH, 0, 0, BAR_HEIGHT}, .ink = INK_NIGHT,
            .style = "command");
    ui_add(ui_leftwards(ui, trial ? TRIAL_WIDTH : MENU_WIDTH), ASK(DO_MENU, 0),
           trial ? "Back to the editor" : "Menu");
    ui_add(ui_leftwards(ui, RATE_WIDTH), ASK(DO_CAP, 0), "Rate\t%s", rate_words(game).text)->style =
        shows_result(game) ? NULL : "command";
    if (is_watching(game) || shows_result(game)) {
        return;
    }
    if (game->room == ROOM_PLAYGROUND) {
        ui_add(ui_leftwards(ui, 98), ASK(DO_METHOD, 0), "Method\t%s",
               methods[game_setup(game).method].name);
        ui_command(ui_leftwards(ui, 82), DO_RESET)->dim = !game_needs_reset(game);
        ui_command(ui, DO_GO_ON)->look = LOOK_NONE;
    } else {
        ui->pen.look = LOOK_NONE;
        ui_command(ui, DO_RESTART);
        ui_command(ui, DO_WATCH)->dim = !game->ghosts.label || !game->run.waiting;
        ui_command(ui, DO_RESET)->dim = !spoilt && !game_needs_reset(game);
    }
}

static void draw_bar(Canvas *canvas, const Game *game) {
    const Run *run = game->shown;
    const World *world = &run->sim.world;
    int number = room_number(game->rooms, game->room);
    Phrase name = phrase("%s", *world->level->name ? world->level->name : "Untitled");
    text_shorten(canvas, name.text, 100);
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, INK_NIGHT);
    double right = SCREEN_WIDTH - RATE_WIDTH - (is_a_trial(game) ? TRIAL_WIDTH : MENU_WIDTH);
    double x = number > 0 ? text_left(canvas, 5, 1, INK_GOLD, "%d  ", number) : 5;
    x = text_left(canvas, x, 1, INK_CREAM, "%s  ", name.text);
    if (game->room == ROOM_PLAYGROUND) {
        return;
    }
    bool counts = !run->attempt.flaw || is_watching(game);
    if (world->level->crystal_count > 0) {
        bool carried = world_crystal_count(world) == world->level->crystal_count;
        x = text_left(canvas, x, 1, counts ? INK_MINT : INK_SLATE, "%s  ", carried ? "◆" : "◇");
    }
    if (world->deaths > 0) {
        x = text_left(canvas, x, 1, INK_ROSE, "%d death%s", world->deaths, plural_s(world->deaths));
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
    int method = run->sim.stepper.method;
    Phrase note = method != METHOD_STEADY ? phrase("%s", methods[method].name)
                  : run->waiting          ? hud_say(game, "starts when you move")
                  : to_beat_ns > 0
                      ? hud_say(game, "%s %s", race ? "friend" : "best", time_text(to_beat_ns).text)
                      : (Phrase){""};
    if (x + 46 + text_width(canvas, note.text) < right) {
        text_left(canvas, x + 46, 1, INK_SLATE, "%s", note.text);
    }
}

static void describe_ways_on(const Game *game, Ui *ui, double y) {
    const Attempt *attempt = &game->run.finished;
    Device device = game->keys->device;
    SET_PEN(ui, .look = LOOK_FACE, .area = {SCREEN_WIDTH / 2.0 + 51, y, 95, 15}, .ink = INK_PLUM,
            .style = "command", .pitch = {-98, 0});
    Widget *go_on = ui_command(ui, DO_GO_ON);
    go_on->key = device == DEVICE_GAMEPAD ? pad_name(PAD_A) : go_on->key;
    bool mendable = attempt->flaw && game->run.def.time_scale == 1;
    ui_add(ui, ASK(mendable ? DO_RESET : DO_RESTART, 0), mendable ? "Clean run" : "Try again");
    Widget *send = ui_add(ui, ASK(DO_OPEN, MENU_SEND), "Send it");
    send->dim = attempt->flaw;
    if (button_of(ui->bindings, (int)SDL_GetScancodeFromKey(SDLK_s)) < 0) {
        send->symbol = SDLK_s; /* only here, so that S stays free to be bound */
        send->key = device == DEVICE_KEYBOARD ? "S" : NULL;
    }
}

static void describe_result(const Game *game, Ui *ui) {
    enum { LEFT = SCREEN_WIDTH / 2 - 145, WIDTH = 290, TOP = 54 };
    const Attempt *attempt = &game->run.finished;
    SET_PEN(ui, .look = LOOK_PANEL);
    Widget *panel = ui_add(ui, NO_REQUEST, "%s", "");
    SET_PEN(ui, .look = LOOK_CENTRED, .area = {LEFT, TOP + 5, WIDTH, 0}, .style = "caption",
            .pitch = {0, 11});
    ui_add(ui, NO_REQUEST, KEY("%s"), hud_outcome(game).text);
    ui_add(ui, NO_REQUEST, VALUE("%s"), time_text(attempt->end_ns - attempt->start_ns).text);
    ui_add(ui, NO_REQUEST, "%s", hud_verdict(game).text)->ink = INK_MIST;
    if (game->result.par_ns > 0) {
        Widget *medal = ui_add(ui, NO_REQUEST, "%s", hud_medal(game).text);
        medal->icon = medal_draw;
        medal->which = (int)medal_won(game);
        medal->ink = medal_ink(medal_won(game));
    }
    Widget *lesson = ui_add(ui, NO_REQUEST, "%s", attempt->level->lesson);
    lesson->look = LOOK_TEXT;
    lesson->area.y += *lesson->label ? 5 : 0;
    lesson->area.height = text_height(ui->canvas, WIDTH, lesson->label);
    double y = lesson->area.y + lesson->area.height + 6;
    panel->area = (Rect){LEFT - 8, TOP, WIDTH + 16, y + 21 - TOP};
    describe_ways_on(game, ui, y);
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

static void describe_bottom_line(const Game *game, Ui *ui) {
    const Run *run = game->shown;
    const Level *level = run->sim.world.level;
    if (is_watching(game)) {
        watch_describe(game, ui, watch_top(game));
    } else if (shows_proof(game)) {
        Request request;
        Phrase prompt = hud_prompt(game, &request);
        ui_strip(ui, game->view.height, true, request, prompt.text);
        proof_describe(&game->proof, ui);
    } else if (*level->hint && !run->sim.world.finished) {
        Widget *hint =
            ui_strip(ui, game->view.height, true, NO_REQUEST, game_spell(game, level->hint).text);
        hint->ink = INK_NIGHT;
        hint->style = "caption";
        /* Fields make a puzzle, whose hint is wanted once the player is stuck. */
        hint->look = run_attempt_ns(run) < 7 * EF_SECOND_NS || level->field_count > 0 ? LOOK_STRIP
                                                                                      : LOOK_NONE;
    }
}

void game_describe(Game *game, Ui *ui, const char *mistake) {
    ui->layout = shows_result(game) ? "result" : is_watching(game) ? "replay" : "play";
    ui->reach = 28; /* a finger is larger than a line of text */
    describe_bar(game, ui);
    Request request = NO_REQUEST;
    Phrase status = *mistake ? phrase("%s", mistake) : hud_status(game, &request);
    game->strips_end = BAR_HEIGHT;
    if (*status.text) {
        Widget *strip = ui_strip(ui, BAR_HEIGHT, false, request, status.text);
        strip->ink = *mistake ? INK_MAUVE : INK_PLUM;
        game->strips_end += strip->area.height;
    }
    describe_bottom_line(game, ui);
    if (shows_result(game)) {
        describe_result(game, ui);
    }
}

void game_draw(Canvas *canvas, const Game *game) {
    draw_room(canvas, game);
    draw_bar(canvas, game);
    if (is_watching(game)) {
        watch_draw(canvas, game, watch_top(game));
    }
    if (shows_proof(game)) {
        proof_draw(canvas, &game->proof, &game->run, game->pacing->reached_fps);
    }
    twins_draw_legend(canvas, &game->ghosts, game->strips_end);
}
