/* What the player tells the game: buttons and requests, which go into the run's log. */
#include "game/game.h"

#define RESULT_GUARD_NS MILLISECONDS(500) /* a press meant for the room must not dismiss it */

static void send(Game *game, int64_t time_ns, ef_event event) {
    if (!is_scripted(game)) {
        run_send(&game->run, &game->log, time_ns, event);
    }
}

Setup game_setup(const Game *game) {
    Setup setup = is_scripted(game) ? game->usual : run_setup(&game->run);
    for (size_t i = game->run.next; i < game->log.count; i++) {
        const ef_event *event = &game->log.events[i];
        if (event->action == ACTION_SET) {
            tuning_apply(&setup.tuning, event);
        }
        setup.method = event->action == ACTION_METHOD ? (int)event->value : setup.method;
    }
    return setup;
}

void game_change_setup(Game *game, const Setup *setup, int64_t time_ns) {
    Setup before = game_setup(game);
    size_t events = game->log.count;
    game->usual = is_scripted(game) ? *setup : game->usual;
    if (tuning_match(&before.tuning) < 0) { /* so that T can bring it back */
        game->tunings = (TuningCycle){before.tuning, true};
    }
    for (int key = 0; key < TUNING_KEY_COUNT; key++) {
        if (tuning_get(&setup->tuning, key) != tuning_get(&before.tuning, key)) {
            send(game, time_ns, tuning_event(ACTION_SET, key, tuning_get(&setup->tuning, key)));
        }
    }
    if (setup->method != before.method) {
        send(game, time_ns, (ef_event){.action = ACTION_METHOD, .value = setup->method});
    }
    const Run *run = &game->run;
    bool counted = game->room != ROOM_PLAYGROUND && !run->attempt.flaw && !run->waiting &&
                   !run->sim.world.finished;
    if (game->log.count > events && counted && !game->in_front) {
        notice_say(game->notice,
                   "This changes the game too, so the run that you left sets no record");
    }
}

/* Every timer starts with the first press, and the room stands still until then. With --duration,
   nobody may be there to make one. */
static void wait_for_a_press(Game *game, int64_t time_ns) {
    const Level *level = game->run.sim.world.level;
    for (size_t i = game->run.next; i < game->log.count; i++) {
        level = game->log.events[i].action == ACTION_LEVEL ? game->log.events[i].data : level;
    }
    if (rooms_find(game->rooms, level) != ROOM_PLAYGROUND && level_has_exit(level) &&
        game->run.def.end_ns == NO_END) {
        send(game, time_ns, (ef_event){.action = ACTION_READY});
    }
}

static void send_buttons(Game *game, int64_t time_ns) {
    for (ef_event change;
         buttons_next(&game->buttons, game->keys, &game->saves->settings.bindings, &change);) {
        send(game, time_ns, change);
        buttons_told(&game->buttons, &change);
    }
}

/* With no level, it is the same room again. */
static void begin_attempt(Game *game, const Level *level, int64_t time_ns) {
    game->shown = &game->run;
    game->paused = false;
    game->curtain = game->curtain < 1 ? 0 : game->curtain;
    send_buttons(game, time_ns); /* a key that was let go in a menu must not start the timer */
    send(game, time_ns, (ef_event){.action = level ? ACTION_LEVEL : ACTION_RESTART, .data = level});
    wait_for_a_press(game, time_ns);
}

/* Returns true if anything had to be put back. */
static bool put_back(Game *game, int64_t time_ns) {
    bool frames_changed = !pacing_is_usual(game->pacing);
    size_t events = game->log.count;
    if (frames_changed) {
        pacing_set_cap(game->pacing, game->pacing->usual_cap);
    }
    game_change_setup(game, &game->usual, time_ns);
    return frames_changed || game->log.count > events;
}

bool game_needs_reset(const Game *game) {
    Setup setup = game_setup(game);
    return setup.method != METHOD_STEADY || tuning_match(&setup.tuning) != PRESET_DEFAULT ||
           !pacing_is_usual(game->pacing) || game->pacing->cap != game->saves->settings.cap;
}

void game_forget_launch(Game *game) {
    game->usual = (Setup){METHOD_STEADY, tuning_preset(PRESET_DEFAULT)};
    game->pacing->usual_cap = game->saves->settings.cap;
}

void game_reset(Game *game, int64_t time_ns) {
    Tuning before = game_setup(game).tuning;
    game->ghosts.twin_count = 0;
    game_forget_launch(game);
    put_back(game, time_ns);
    notice_say(game->notice, "Back to " KEY("steady") " and the usual jump and frame rate%s",
               tuning_match(&before) < 0 ? ". Your own jump is still among the tunings" : "");
}

static void enter_room(Game *game, int room, int64_t time_ns) {
    Problem problem;
    const Level *level = room_level(game->rooms, room, &problem);
    if (!level) {
        notice_complain(game->notice, &problem);
    } else if (game->room == ROOM_PLAYGROUND && room != ROOM_PLAYGROUND &&
               put_back(game, time_ns)) {
        notice_say(game->notice, "What you changed in the playground stays behind there");
    }
    begin_attempt(game, level, time_ns);
}

void game_try(Game *game, const Level *level, int64_t time_ns) {
    game_change_setup(game, &(Setup){METHOD_STEADY, tuning_preset(PRESET_DEFAULT)}, time_ns);
    game->trial = level;
    begin_attempt(game, level, time_ns);
}

static void go_on(Game *game, int64_t time_ns) {
    if (run_is_finished(&game->run)) {
        game->paused = false;
        game->curtain = fmax(game->curtain, 1e-9);
    } else if (game->room == ROOM_PLAYGROUND) {
        enter_room(game, SDL_max(room_to_continue(&game->saves->progress), ROOM_PLAYGROUND + 1),
                   time_ns);
    }
}

void game_load_ghost(Game *game) {
    Problem mistake;
    if (game->shown == &game->replay) { /* which reads the old one */
        watch_toggle(game);
    }
    if (!ghosts_load(&game->ghosts, game->rooms, game->saves, game->room, game->run.sim.world.level,
                     &mistake)) {
        notice_complain(game->notice, &mistake);
    }
}

static void next_ghost(Game *game) {
    static const char *const choices[GHOST_CHOICES] = {"your best run",
                                                       "the run that shipped with the room", "off"};
    /* A friend's comes after `off` and before the player's best. */
    Ghosts *ghosts = &game->ghosts;
    int *choice = &game->saves->settings.ghost;
    bool was_a_race = is_a_race(ghosts);
    *choice = was_a_race ? GHOST_BEST : wrap(*choice + 1, GHOST_CHOICES);
    ghosts->friend_hidden = was_a_race || (ghosts->friend_hidden && *choice != GHOST_BEST);
    saves_store_settings(game->saves);
    notice_clear(game->notice);
    game_load_ghost(game);
    if (game->notice->left_ns <= 0) {
        notice_say(game->notice, "Ghost: " KEY("%s") "%s",
                   is_a_race(ghosts) ? "your friend's run" : choices[*choice],
                   *choice != GHOST_OFF && !ghosts->label ? " (there is none here yet)" : "");
    }
}

static void spoil_attempt(Game *game, const char *reason, int64_t time_ns) {
    if (!is_watching(game)) {
        send(game, time_ns, (ef_event){.action = ACTION_WAIT, .data = reason});
    }
}

/* The first press pauses. Each one after it plays a frame with the buttons that are held. */
static void advance(Game *game, int direction, int64_t time_ns) {
    int64_t frame_ns = ef_seconds_to_ns(1 / pacing_fps(game->pacing));
    int64_t *seek_ns = &game->watch.seek_ns;
    if (is_watching(game)) {
        *seek_ns = later(
            (*seek_ns >= 0 ? *seek_ns : game->shown->clock.play_ns) + direction * frame_ns, 0);
    } else if (game->paused) {
        send_buttons(game, time_ns);
        spoil_attempt(game, "it was played a frame at a time", time_ns);
        ef_clock_add_time(&game->run.clock, frame_ns);
    }
    game->paused = true;
}

static void next_method(Game *game, int direction, int64_t time_ns) {
    Setup setup = game_setup(game);
    setup.method = wrap(setup.method + direction, METHOD_COUNT);
    if (!shows_proof(game) || !game->in_front) { /* the proof says it better */
        notice_say(game->notice, "Method " KEY("%s") ": %s", methods[setup.method].name,
                   methods[setup.method].summary);
    }
    game_change_setup(game, &setup, time_ns);
}

static void next_tuning(Game *game, int direction, int64_t time_ns) {
    Setup setup = game_setup(game);
    setup.tuning = tuning_step(&game->tunings, &setup.tuning, direction);
    notice_say(game->notice, "Tuning " KEY("%s") ": a jump of %g px in %g s",
               tuning_name(&setup.tuning), setup.tuning.player.jump.height,
               setup.tuning.player.jump.duration);
    game_change_setup(game, &setup, time_ns);
}

void game_request(Game *game, Request request, int64_t time_ns) {
    Verb verb = request.verb;
    bool changes = verb == DO_METHOD || verb == DO_TUNING || verb == DO_GO_ON;
    if ((is_watching(game) && game->in_front && changes) ||
        (is_scripted(game) && verb == DO_ROOM)) {
        notice_say(game->notice, "This is a recording, so the run cannot be changed");
        return;
    }
    switch (verb) {
    case DO_METHOD:
        next_method(game, request.step, time_ns);
        break;
    case DO_TUNING:
        next_tuning(game, request.step, time_ns);
        break;
    case DO_ROOM:
        enter_room(game, request.value, time_ns);
        break;
    case DO_GO_ON:
        go_on(game, time_ns);
        break;
    case DO_RESET:
        game_reset(game, time_ns);
        if (game->room != ROOM_PLAYGROUND && game->run.attempt.flaw && !is_watching(game)) {
            begin_attempt(game, NULL, time_ns);
        }
        break;
    case DO_SEEK:
        game->watch.seek_ns = nearest(request.share * (double)watch_length_ns(game));
        break;
    case DO_RESTART:
        if (is_watching(game)) {
            game->watch.seek_ns = 0;
            game->paused = false;
        } else {
            begin_attempt(game, NULL, time_ns);
        }
        break;
    case DO_RESUME:
        game->paused = false;
        break;
    case DO_PAUSE:
        game->paused = !game->paused && !game->shown->over;
        game->watch.seek_ns = game->shown->over ? 0 : game->watch.seek_ns;
        break;
    case DO_ADVANCE:
        advance(game, request.step, time_ns);
        break;
    case DO_SPEED:
        game->watch.slowness = request.value ? SDL_clamp(game->watch.slowness + request.value, 0, 4)
                                             : wrap(game->watch.slowness + 1, 5);
        break;
    case DO_STALL:
        spoil_attempt(game, "a stall was injected", time_ns);
        break;
    case DO_GHOST:
        next_ghost(game);
        break;
    case DO_WATCH:
        watch_toggle(game);
        break;
    case DO_TWINS:
        game->ghosts.twin_count = wrap(game->ghosts.twin_count + request.step, MAX_TWINS + 1);
        notice_say(game->notice, "%s",
                   game->ghosts.twin_count > 0 ? "A twin gets your keys under a faulty method. Run "
                                                 "and jump to see it part from you"
                                               : "No twins");
        break;
    case DO_INSTRUMENTS:
        game->instruments = !game->instruments;
        break;
    case DO_CLEAR:
        arcs_clear(&game->arcs);
        break;
    default:
        break;
    }
}

Request game_handle(Game *game, const Event *event) {
    Navigation navigation = navigation_of(event);
    if (is_watching(game)) {
        return navigation.adjust ? (Request){DO_ADVANCE, 0, navigation.adjust, 0}
               : navigation.move ? ASK(DO_SPEED, navigation.move)
                                 : ASK(navigation.confirm ? DO_PAUSE : DO_NOTHING, 0);
    }
    bool goes_on = run_is_finished(&game->run) && event->kind == EVENT_DOWN &&
                   button_of(&game->saves->settings.bindings, event->code) == EF_JUMP &&
                   event->time_ns >= game->result.real_ns + RESULT_GUARD_NS;
    return ASK(goes_on ? DO_GO_ON : DO_NOTHING, 0);
}

void game_begin_frame(Game *game, int64_t now_ns) {
    run_begin_frame(&game->run, now_ns);
    run_begin_frame(&game->replay, now_ns);
    ef_clock *clock = &game->shown->clock;
    if (is_watching(game) && game->watch.slowness > 0) {
        ef_clock_cut_frame(clock, clock->frame_start_ns +
                                      (ef_clock_elapsed_ns(clock) >> game->watch.slowness));
    }
    game->deltas_ns[game->frames++ % GRAPH_FRAMES] = clock->delta_ns;
}

void game_play_or_pause(Game *game, bool in_front, int64_t time_ns) {
    /* The press that closes a menu belongs to the menu, so it must not jump. */
    if (!in_front || !game->in_front || is_watching(game) || run_is_finished(&game->run)) {
        buttons_ignore_presses(&game->buttons, game->keys);
    }
    game->in_front = in_front;

    bool stopped = !in_front || game->paused;
    ef_clock_pause_at(&game->run.clock, time_ns,
                      stopped || game->shown != &game->run || game->run.over);
    ef_clock_pause_at(&game->replay.clock, time_ns,
                      stopped || game->shown != &game->replay || game->replay.over);
    if (!game->run.clock.paused) {
        send_buttons(game, time_ns);
    }
}

void game_start(Game *game, const RunDef *def, bool scripted) {
    RunDef own = *def;
    own.log = scripted ? def->log : &game->log;
    run_start(&game->run, &own);
    game->shown = &game->run;
    game->usual = run_setup(&game->run);
    game->watch.seek_ns = -1;
    game->in_front = true;
    wait_for_a_press(game, 0);
    game->attempts = -1;
    game_update(game);
}

void game_free(Game *game) {
    script_free(&game->ghosts.friend);
    script_free(&game->ghosts.own);
    script_free(&game->last_run);
    log_free(&game->log);
}
