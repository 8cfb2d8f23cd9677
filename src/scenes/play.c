#include "scenes/play.h"

#include "profile/rooms.h"
#include "scenes/hotkeys.h"
#include "view/hero.h"
#include "view/hud.h"
#include "view/sprites.h"
#include "view/text.h"

static void note_level(Play *play) {
    Shared *shared = play->shared;
    Journey *journey = &shared->journey;
    bool was_in_story = room_number(shared->rooms, journey->room) > 0;
    journey_enter(journey, shared->rooms, play->run.sim.world.level, !play->controller.scripted);
    /* The instruments are for the playground, and for trying out a single room of one's own. */
    bool in_story = room_number(shared->rooms, journey->room) > 0;
    if (in_story != was_in_story) {
        play->show_instruments = !in_story;
    }
    arcs_clear(&play->arcs);
}

static void hear(void *user, const ef_event *event) {
    Play *play = user;
    recorder_hear(play->recorder, event);
    attempt_hear(&play->shared->journey.attempt, &play->run, event);
    twins_hear(&play->twins, event);
    if (event->action == ACTION_SET) {
        instruments_forget_jumps(&play->instruments);
    } else if (event->action == ACTION_LEVEL) {
        note_level(play);
    }
    if (begins_attempt(event)) {
        play->attempt_began = true;
        play->field_arc = (FieldArc){0};
        departure_end(&play->departure);
    }
}

static void stepped(void *user, int64_t dt_ns) {
    Play *play = user;
    if (play->run.sim.world.level->field_count > 0) {
        field_arc_watch(&play->field_arc, &play->run.sim, dt_ns);
    }
}

static void reached_exit(void *user) {
    Play *play = user;
    departure_begin(&play->departure, play->shared, &play->run);
}

static void update_stage(Play *play, int64_t play_dt_ns) {
    play->stage.height = SCREEN_HEIGHT - (play->show_instruments ? PANEL_HEIGHT : 0);
    play->stage.lively = play->shared->saves.settings.effects;
    stage_update(&play->stage, &play->run, play_dt_ns);
}

void play_start(Play *play, Shared *shared, Recorder *recorder, const RunDef *def, bool scripted) {
    play->shared = shared;
    play->recorder = recorder;
    play->controller = controller_make(def, scripted);
    play->show_instruments = true;
    run_start(&play->run, def);
    play->run.listener = (RunListener){hear, stepped, reached_exit, play};
    attempt_begin(&shared->journey.attempt, &play->run);
    note_level(play);
    ghost_load(&play->ghost, shared, def->level);
    ghost_catch_up(&play->ghost, &play->run);
    /* With --duration, nobody may be there to press a key. */
    play->controller.waiting = play->ghost.is_rival && !scripted && def->end_ns == NO_END;
    update_stage(play, 0);
}

void play_free(Play *play) {
    ghost_free(&play->ghost);
}

void play_follow(Play *play, bool attended, int64_t time_ns) {
    controller_attend(&play->controller, &play->shared->keys, attended);
    controller_follow(&play->controller, &play->run, play->shared, time_ns);
}

/* With NO_ROOM, or one that cannot be read, the current level starts again. */
static void enter_room(Play *play, int room, int64_t time_ns) {
    Problem problem;
    const Level *level = room == NO_ROOM ? NULL : room_level(play->shared->rooms, room, &problem);
    if (room != NO_ROOM && !level) {
        notice_complain(&play->shared->notice, &problem);
    }
    ef_event event = {.action = level ? ACTION_LEVEL : ACTION_RESTART, .data = level};
    controller_send(&play->controller, &play->run, play->shared, time_ns, event);
}

void play_enter(Play *play, Transition transition, int64_t time_ns) {
    Shared *shared = play->shared;
    play->controller.frozen &= transition.entry < ENTRY_RESUME;
    if (transition.entry == ENTRY_AS_IT_WAS || transition.entry == ENTRY_RESUME) {
        return;
    }
    if (transition.entry != ENTRY_RELOAD) {
        play->controller.waiting = transition.entry == ENTRY_RACE && !play->controller.scripted;
    }
    /* The playground invites the player to spoil both, and the rooms are made for neither. */
    if (transition.entry >= ENTRY_ROOM && shared->journey.room == ROOM_PLAYGROUND &&
        transition.room != ROOM_PLAYGROUND && !play->controller.scripted) {
        put_back_method_and_cap(shared);
    }
    /* A new tuning or method goes first, so that the attempt begins under it. */
    controller_follow(&play->controller, &play->run, shared, time_ns);
    enter_room(play, transition.entry == ENTRY_RESTART ? NO_ROOM : transition.room, time_ns);
}

/* The room that Enter leads to from the playground, or NO_ROOM. */
static int room_on_offer(const Shared *shared) {
    return shared->journey.room == ROOM_PLAYGROUND ? room_to_continue(&shared->saves.progress)
                                                   : NO_ROOM;
}

/* Enter goes on to a room. After an exit, so does a gamepad's A. */
static Transition go_on(Play *play, const Event *event) {
    int button = button_of(&play->shared->saves.settings.bindings, event->code);
    bool entered =
        button < 0 && (event->code == SDL_SCANCODE_RETURN || event->code == SDL_SCANCODE_KP_ENTER);
    if (event->kind == EVENT_DOWN && play->run.sim.world.finished &&
        (entered || event->code == PAD_A)) {
        departure_hurry(&play->departure);
    } else if (event->kind == EVENT_DOWN && entered && room_on_offer(play->shared) != NO_ROOM) {
        return (Transition){SCENE_SAME, ENTRY_ROOM, room_on_offer(play->shared)};
    }
    return STAY;
}

Transition play_handle(Play *play, const Event *event) {
    Controller *controller = &play->controller;
    const Bindings *bindings = &play->shared->saves.settings.bindings;
    HotkeyId hotkey = hotkey_pressed(event, bindings);
    controller->waiting &= event->kind != EVENT_DOWN || button_of(bindings, event->code) < 0;
    switch (hotkey) {
    case HOTKEY_LAB:
        return GO_TO(SCENE_LAB);
    case HOTKEY_MENU:
        return GO_TO(SCENE_PAUSE);
    case HOTKEY_HELP:
        return GO_TO(SCENE_HELP);
    case HOTKEY_RESTART:
        enter_room(play, NO_ROOM, event->time_ns);
        break;
    case HOTKEY_PAUSE:
        controller->frozen = !controller->frozen;
        break;
    case HOTKEY_ADVANCE:
        if (controller->frozen) {
            controller_advance(controller, &play->run, play->shared, event->time_ns);
        }
        controller->frozen = true;
        break;
    case HOTKEY_GHOST:
        ghost_cycle(&play->ghost, play->shared, play->run.sim.world.level);
        break;
    case HOTKEY_INSTRUMENTS:
        play->show_instruments = !play->show_instruments;
        break;
    case HOTKEY_CLEAR:
        arcs_clear(&play->arcs);
        instruments_forget_jumps(&play->instruments);
        break;
    case NO_HOTKEY:
        return go_on(play, event);
    default:
        hotkey_apply(hotkey, play->shared);
    }
    return STAY;
}

/* Plays each new cue's sound. Returns true if the player was put back at the start. */
static bool follow_cues(Play *play) {
    const CueLog *cues = &play->run.cues;
    Rect view = stage_view(&play->stage);
    bool spawned = false;
    for (int64_t i = cue_first(cues, play->stage.cues_seen); i < cues->count; i++) {
        const Cue *cue = &cues->cues[i % CUE_CAPACITY];
        bool far_bomb =
            (cue->kind == CUE_FUSE || cue->kind == CUE_BLAST) && !rect_contains(view, cue->at);
        double gain = cue->kind == CUE_LAND ? clamp(cue->speed / 360, 0.2, 1) : 1;
        if (!far_bomb) {
            sound_play(&play->shared->sound, cue->kind, gain);
        }
        spawned |= cue->kind == CUE_SPAWN;
    }
    return spawned;
}

static Mood mood_of(const Play *play) {
    const Settings *settings = &play->shared->saves.settings;
    const World *world = &play->run.sim.world;
    Mood mood = {.volume = (double)settings->volume / MAX_VOLUME,
                 .music = (double)settings->music / MAX_VOLUME,
                 .speed = run_scale(&play->run),
                 .hour = play->behind_the_ending ? HOUR_NIGHT : hour_of(world->level->evening)};
    if (world->lag.field != NO_FIELD && !play->run.clock.paused && !world->finished) {
        mood.field = field_effect(&world->level->fields[world->lag.field]);
        mood.field_fps = world->level->fields[world->lag.field].fps;
    }
    return mood;
}

Transition play_step(Play *play) {
    Run *run = &play->run;
    Shared *shared = play->shared;
    run_step(run);

    if (play->attempt_began || play->ghost.choice != shared->saves.settings.ghost) {
        play->attempt_began = false;
        ghost_load(&play->ghost, shared, run->sim.world.level);
    }
    if (follow_cues(play) || play->twins.count != shared->setup.twins) {
        twins_gather(&play->twins, run, shared->setup.twins);
    }
    twins_catch_up(&play->twins, run);
    ghost_catch_up(&play->ghost, run);

    int64_t play_dt_ns = ef_clock_elapsed_ns(&run->clock);
    update_stage(play, play_dt_ns);
    instruments_update(&play->instruments, run, &shared->pacing);
    if (play_dt_ns > 0 && run->sim.world.level->field_count == 0) { /* fields draw their own */
        arcs_update(&play->arcs, run, play->stage.pose.feet, pacing_name(&shared->pacing).text);
    }
    sound_set(&shared->sound, mood_of(play));
    return departure_step(&play->departure, shared, play->controller.scripted || run->clock.paused,
                          play->ghost.is_rival);
}

void play_draw(const Play *play, Canvas *canvas) {
    const Shared *shared = play->shared;
    const Run *run = &play->run;
    int room = shared->journey.room;
    Digits pace = pacing_name(&shared->pacing);
    Hud hud = {.run = run,
               .journey = &shared->journey,
               .bindings = &shared->saves.settings.bindings,
               .number = room_number(shared->rooms, room),
               .on_offer = room_on_offer(shared),
               .best_ns = progress_of(&shared->saves.progress, shared->journey.key).best_ns,
               .rival_ns = play->ghost.is_rival && play->ghost.def.end_ns != NO_END
                               ? play->ghost.def.end_ns
                               : 0,
               .pace = play->show_instruments ? NULL : pace.text,
               .goes_on = room_number(shared->rooms, room) > 0 && !play->ghost.is_rival};

    Rect taken[MAX_SIGNS + 3 * MAX_ARCS];
    stage_draw_room(canvas, &play->stage, run);
    if (room == ROOM_PLAYGROUND && play->controller.attended) {
        logo_draw(canvas, 200, 24);
    }
    int taken_count = hud_draw_signs(canvas, &hud, taken);
    if (play->show_instruments) {
        arcs_draw(canvas, &play->arcs, stage_view(&play->stage), taken, taken_count);
    }
    field_arc_draw(canvas, &play->field_arc);
    if (play->ghost.label) {
        runner_draw(canvas, &play->ghost.follower.run, HERO_MIST, play->ghost.label);
    }
    for (int i = 0; i < play->twins.count; i++) {
        runner_draw(canvas, &play->twins.list[i].run, (HeroTint)(HERO_SKY + i), "");
    }
    stage_draw_player(canvas, &play->stage, run);

    hud_draw_bar(canvas, &hud);
    hud_draw_twin_legend(canvas, &play->twins);
    hud_draw_hint(canvas, &hud, play->stage.height);
    if (play->show_instruments) {
        instruments_draw(canvas, &play->instruments, run, &shared->pacing, shared->key_times);
    }
    if (run->sim.world.finished && room != ROOM_PLAYGROUND) {
        hud_draw_result(canvas, &hud);
    }
    curtain_draw(canvas, departure_curtain(&play->departure));
    if (play->controller.frozen && play->controller.attended) {
        strip_draw(canvas, 0, INK_PLUM, INK_CREAM,
                   "Paused   " KEY("O") " one frame   " KEY("P") " go on");
    } else if (play->controller.waiting && play->controller.attended) {
        strip_draw(canvas, 28, INK_PLUM, INK_CREAM,
                   "The ghost is ready. " KEY("Run or jump") " to start the race.");
    }
}
