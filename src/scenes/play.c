#include "scenes/play.h"

#include "scenes/journey.h"

static void hear(void *user, const ef_event *event) {
    Play *play = user;
    recorder_hear(play->recorder, event);
    attempt_hear(&play->attempt, &play->run, event);
    twins_hear(&play->twins, event);
    play->try_began |= event->action == ACTION_RESTART || event->action == ACTION_LEVEL;
    if (event->action >= ACTION_SET) {
        instruments_forget_jumps(&play->instruments);
    }
}

static bool queue(Play *play, ef_event event) {
    if (play->scripted) {
        shell_notify(play->shell, "A script is playing, so the run cannot be changed.");
        return false;
    }
    event.time_ns = play->run.clock.real_ns;
    event.live = true;
    play->change_queued = true;
    return ef_input_push(&play->run.input, event);
}

void play_restart(Play *play) {
    queue(play, (ef_event){.action = ACTION_RESTART});
}

void play_enter_room(Play *play, int room) {
    Problem problem;
    const Level *level = library_room(play->library, room, &problem);
    if (level) {
        queue(play, (ef_event){.action = ACTION_LEVEL, .data = level});
    } else {
        shell_complain(play->shell, &problem);
        play_restart(play);
    }
}

void play_set_method(Play *play, int method) {
    if (queue(play, (ef_event){.action = ACTION_METHOD, .value = method})) {
        play->method = method;
    }
}

void play_set_tuning(Play *play, const Tuning *tuning) {
    for (int key = 0; key < TUNING_KEY_COUNT; key++) {
        double value = tuning_get(tuning, key);
        if (value != tuning_get(&play->tuning, key) &&
            queue(play, (ef_event){.action = ACTION_SET + key, .value = value})) {
            tuning_set(&play->tuning, key, value);
        }
    }
}

void play_step_feel(Play *play, int direction) {
    Tuning tuning = feel_step(&play->feels, &play->tuning, direction);
    play_set_tuning(play, &tuning);
}

void play_step_twins(Play *play, int direction) {
    twins_gather(&play->twins, &play->run, wrap(play->twins.count + direction, MAX_TWINS + 1));
}

static void load_ghost(Play *play) {
    ghost_load(&play->ghost, &play->shell->saves, play->room, play->run.def.level);
    ghost_set_off(&play->ghost, play->run.clock.play_ns - play->run.world.time_ns);
}

void play_step_ghost(Play *play, int direction) {
    Settings *settings = &play->shell->saves.settings;
    settings->ghost = (GhostChoice)wrap((int)settings->ghost + direction, GHOST_CHOICES);
    saves_store_settings(&play->shell->saves);
    load_ghost(play);
}

static void begin_try(Play *play) {
    const Level *level = play->run.def.level;
    if (level != play->level_shown) {
        int room = library_find(play->library, level);
        if (!play->level_shown || (room > ROOM_PLAYGROUND) != (play->room > ROOM_PLAYGROUND)) {
            play->show_instruments = room <= ROOM_PLAYGROUND;
        }
        play->room = room;
        play->level_shown = level;
        arcs_clear(&play->arcs);
    }
    if (play->leaving) {
        play->entered_ns = play->shell->clock.play_ns;
    }
    play->try_began = play->leaving = false;
    play->left_ns = -1;
    load_ghost(play);
}

static void update_stage(Play *play, int64_t play_dt_ns) {
    play->stage.height = SCREEN_HEIGHT - (play->show_instruments ? PANEL_HEIGHT : 0);
    play->stage.lively = play->shell->saves.settings.effects;
    stage_update(&play->stage, &play->run, play_dt_ns);
}

void play_start(Play *play, const RunDef *def) {
    run_start(&play->run, def);
    play->run.listener = (RunListener){hear, play};
    play->method = def->method;
    play->tuning = def->tuning;
    play->entered_ns = -CURTAIN_NS;
    attempt_begin(&play->attempt, &play->run);
    begin_try(play);
    update_stage(play, 0);
}

void play_free(Play *play) {
    ghost_free(&play->ghost);
    workshop_free(&play->workshop);
}

static void watch_files(Play *play) {
    if (play->scripted || play->shell->clock.real_ns < play->workshop_due_ns) {
        return;
    }
    play->workshop_due_ns = play->shell->clock.real_ns + MILLISECONDS(200);
    Tuning tuning;
    if (workshop_new_tuning(&play->workshop, &tuning)) {
        play_set_tuning(play, &tuning);
        shell_notify(play->shell, "Tuning reloaded");
    }
    const Level *level = workshop_new_level(&play->workshop);
    if (level) {
        queue(play, (ef_event){.action = ACTION_LEVEL, .data = level});
        shell_notify(play->shell, "Level reloaded");
    }
}

static void advance(Play *play, int64_t now_ns, bool paused) {
    Run *run = &play->run;
    const Pacing *pacing = &play->shell->pacing;
    run->clock.paused = paused || play->frozen;
    run_frame(run, now_ns);
    if (play->step_wanted) {
        attempt_void(&play->attempt, "frame advance");
        run_advance_paused(
            run, ef_seconds_to_ns(1 / (pacing->cap > 0 ? pacing->cap : pacing->refresh_rate)));
    }
    /* A change takes effect on a tick. One made while paused is given the moment that it needs. */
    while (play->change_queued && run->clock.paused && run->input.count > run->input.unstamped &&
           !run->over) {
        run_advance_paused(run, EF_TICK_NS);
    }
    play->step_wanted = false;
    play->change_queued &= run->input.count > 0;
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
            audio_play(&play->shell->audio, cue->kind, gain);
        }
        spawned |= cue->kind == CUE_SPAWN;
    }
    return spawned;
}

void play_frame(Play *play, int64_t now_ns, bool paused) {
    Run *run = &play->run;
    Shell *shell = play->shell;
    watch_files(play);
    buttons_send(&play->buttons, &shell->saves.settings.bindings, now_ns, &run->input);
    advance(play, now_ns, paused);
    int64_t play_dt_ns = ef_clock_elapsed_ns(&run->clock);

    if (play->try_began) {
        begin_try(play);
    }
    if (follow_cues(play)) {
        twins_gather(&play->twins, run, play->twins.count);
        ghost_set_off(&play->ghost, run->clock.play_ns - run->world.time_ns);
    }
    twins_keep_up(&play->twins, run);
    ghost_keep_up(&play->ghost, run->clock.play_ns);
    update_stage(play, play_dt_ns);
    instruments_update(&play->instruments, run, &shell->pacing);
    if (play_dt_ns > 0) {
        arcs_update(&play->arcs, run, play->stage.pose.feet, pacing_name(&shell->pacing).text);
    }
    if (run->world.finished) {
        journey_follow_exit(play, paused);
    }
    audio_set(&shell->audio, (double)shell->saves.settings.volume / MAX_VOLUME, run_scale(run));
}
