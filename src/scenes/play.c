#include "scenes/play.h"

#include "scenes/hotkeys.h"
#include "view/hero.h"
#include "view/hud.h"
#include "view/sprites.h"
#include "view/text.h"

#define CURTAIN_NS MILLISECONDS(280)

static void load_ghost(Play *play) {
    Shared *shared = play->shared;
    ghost_load(&play->ghost, &shared->saves, shared->journey.room, play->run.sim.world.level);
}

static void note_level(Play *play) {
    Journey *journey = &play->shared->journey;
    int room = room_cache_find(play->shared->rooms, play->run.sim.world.level);
    if ((room > ROOM_PLAYGROUND) != (journey->room > ROOM_PLAYGROUND)) {
        play->show_instruments = room <= ROOM_PLAYGROUND;
    }
    journey->room = room;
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
        play->curtain_ns = play->curtain_ns == RESULT_NS ? RESULT_NS : RESULT_NS + CURTAIN_NS;
    }
}

static void reached_exit(void *user) {
    Play *play = user;
    Journey *journey = &play->shared->journey;
    Saves *saves = &play->shared->saves;
    bool counts = journey->room > ROOM_PLAYGROUND && !play->controller.scripted;
    play->curtain_ns = 0;
    journey_finish(journey, &play->run, counts ? &saves->progress : NULL);
    if (journey->latest.record) {
        RunDef best = attempt_as_run(&journey->attempt, &play->run);
        saves_store_best(saves, room_names[journey->room], &best,
                         world_hash(&play->run.sim.world, 0));
    }
    if (counts) {
        saves_store_progress(saves);
    }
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
    play->curtain_ns = RESULT_NS + CURTAIN_NS;
    play->show_instruments = true;
    run_start(&play->run, def);
    play->run.listener = (RunListener){hear, reached_exit, play};
    attempt_begin(&shared->journey.attempt, &play->run);
    note_level(play);
    load_ghost(play);
    ghost_catch_up(&play->ghost, &play->run);
    update_stage(play, 0);
}

void play_free(Play *play) {
    ghost_free(&play->ghost);
}

void play_follow(Play *play, bool attended, int64_t time_ns) {
    controller_attend(&play->controller, &play->shared->keys, attended);
    controller_follow(&play->controller, &play->run, play->shared, time_ns);
}

void play_load(Play *play, const Level *level, int64_t time_ns) {
    ef_event event = {.action = level ? ACTION_LEVEL : ACTION_RESTART, .data = level};
    controller_send(&play->controller, &play->run, play->shared, time_ns, event);
}

static void enter_room(Play *play, int room, int64_t time_ns) {
    Problem problem;
    const Level *level = room < 0 ? NULL : room_cache_get(play->shared->rooms, room, &problem);
    if (room >= 0 && !level) {
        notice_complain(&play->shared->notice, &problem);
    }
    play_load(play, level, time_ns);
}

void play_enter(Play *play, Transition transition, int64_t time_ns) {
    play->controller.frozen &= transition.entry == ENTRY_AS_IT_WAS;
    if (transition.entry == ENTRY_RESTART || transition.entry == ENTRY_ROOM) {
        /* A new tuning or method goes first, so that the attempt begins under it. */
        controller_follow(&play->controller, &play->run, play->shared, time_ns);
        enter_room(play, transition.entry == ENTRY_ROOM ? transition.room : -1, time_ns);
    }
}

static void next_ghost(Play *play) {
    static const char *const choices[GHOST_CHOICES] = {"your best run", "the room's shipped run",
                                                       "off"};
    Saves *saves = &play->shared->saves;
    int choice = saves->settings.ghost = wrap(saves->settings.ghost + 1, GHOST_CHOICES);
    saves_store_settings(saves);
    load_ghost(play);
    notice_say(&play->shared->notice, "Ghost: " KEY("%s") "%s", choices[choice],
               choice != GHOST_OFF && !play->ghost.label ? " (there is none here yet)" : "");
}

Transition play_handle(Play *play, const Event *event) {
    Controller *controller = &play->controller;
    HotkeyId hotkey = hotkey_pressed(event, &play->shared->saves.settings.bindings);
    switch (hotkey) {
    case HOTKEY_LAB:
        return GO_TO(SCENE_LAB);
    case HOTKEY_MENU:
        return GO_TO(SCENE_PAUSE);
    case HOTKEY_HELP:
        return GO_TO(SCENE_HELP);
    case HOTKEY_RESTART:
        play_load(play, NULL, event->time_ns);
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
        next_ghost(play);
        break;
    case HOTKEY_INSTRUMENTS:
        play->show_instruments = !play->show_instruments;
        break;
    case HOTKEY_CLEAR:
        arcs_clear(&play->arcs);
        instruments_forget_jumps(&play->instruments);
        break;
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

/* Shows the result for a while, shuts the curtain, and asks for the next room. */
static Transition move_curtain(Play *play) {
    const Shared *shared = play->shared;
    int64_t dt_ns = ef_clock_elapsed_ns(&shared->clock);
    if (!play->run.sim.world.finished) {
        play->curtain_ns = SDL_min(play->curtain_ns + dt_ns, RESULT_NS + CURTAIN_NS);
        return STAY;
    }
    if (play->controller.scripted || !play->controller.attended || play->curtain_ns == RESULT_NS) {
        return STAY;
    }
    play->curtain_ns = SDL_min(play->curtain_ns + dt_ns, RESULT_NS);
    if (play->curtain_ns < RESULT_NS) {
        return STAY;
    }
    int room = shared->journey.room;
    return (Transition){room == ROOM_COUNT - 1 ? SCENE_ENDING : SCENE_SAME,
                        room < 0 ? ENTRY_RESTART : ENTRY_ROOM, (room + 1) % ROOM_COUNT};
}

Transition play_step(Play *play) {
    Run *run = &play->run;
    Shared *shared = play->shared;
    run_step(run);

    if (play->attempt_began || play->ghost.choice != shared->saves.settings.ghost) {
        play->attempt_began = false;
        load_ghost(play);
    }
    if (follow_cues(play) || play->twins.count != shared->setup.twins) {
        twins_gather(&play->twins, run, shared->setup.twins);
    }
    twins_catch_up(&play->twins, run);
    ghost_catch_up(&play->ghost, run);

    int64_t play_dt_ns = ef_clock_elapsed_ns(&run->clock);
    update_stage(play, play_dt_ns);
    instruments_update(&play->instruments, run, &shared->pacing);
    if (play_dt_ns > 0) {
        arcs_update(&play->arcs, run, play->stage.pose.feet, pacing_name(&shared->pacing).text);
    }
    sound_set(&shared->sound, (double)shared->saves.settings.volume / MAX_VOLUME, run_scale(run));
    return move_curtain(play);
}

void play_draw(const Play *play, Canvas *canvas) {
    const Shared *shared = play->shared;
    const Run *run = &play->run;
    int room = shared->journey.room;
    Digits pace = pacing_name(&shared->pacing);
    Hud hud = {run, &shared->journey, &shared->saves.settings.bindings,
               room < 0 ? 0 : progress_of(&shared->saves.progress, room_names[room]).best_ns,
               play->show_instruments ? NULL : pace.text};

    Rect taken[MAX_SIGNS + 3 * MAX_ARCS];
    stage_draw_room(canvas, &play->stage, run);
    if (room == ROOM_PLAYGROUND && play->controller.attended) {
        logo_draw(canvas, 200, 24);
    }
    int taken_count = hud_draw_signs(canvas, &hud, taken);
    if (play->show_instruments) {
        arcs_draw(canvas, &play->arcs, stage_view(&play->stage), taken, taken_count);
    }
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
    curtain_draw(canvas, 1 + (double)(play->curtain_ns - RESULT_NS) / (double)CURTAIN_NS);
    if (play->controller.frozen && play->controller.attended) {
        strip_draw(canvas, 0, INK_PLUM, INK_CREAM,
                   "Paused   " KEY("O") " one frame   " KEY("P") " go on");
    }
}
