/* What follows from a frame's steps: a new attempt, an exit and where it leads, and what is seen
 * and heard. */
#include "game/game.h"

#define CURTAIN_SECONDS 0.28
#define ARCS_NS (10 * EF_SECOND_NS)

static void note_attempt(Game *game) {
    const Level *level = game->run.sim.world.level;
    int room = rooms_find(game->rooms, level);
    if (level != game->view.level) {
        arcs_clear(&game->arcs);
        if (!level_has_exit(level)) {
            notice_say(game->notice, "This room has no exit (E), so it cannot be finished");
        } else if (room >= BUILT_IN_ROOMS) {
            /* This tells of a stale run now, and not at the exit. */
            room_par_ns(game->rooms, room);
        }
    }

    game->attempts = game->run.sim.attempts;
    game->room = room;
    game_load_ghost(game);
    if (!is_a_race(&game->ghosts)) { /* which is a visit, and not where the player has got to */
        saves_enter_room(game->saves, room);
    }
}

static void note_exit(Game *game) {
    const Attempt *attempt = &game->run.finished;
    int room = rooms_find(game->rooms, attempt->level);
    Result *result = &game->result;
    *result = (Result){.real_ns = game->run.clock.real_ns};
    game->exits = game->run.exits;
    game->deaths += attempt->deaths;
    if (is_watching(game) || (room == NO_ROOM && !is_a_trial(game))) {
        return;
    }
    if (room == ROOM_PLAYGROUND || room == NO_ROOM) {
        game->curtain = run_is_finished(&game->run) ? fmax(game->curtain, 1e-9) : 0;
        return;
    }
    bool kept = script_cut(&game->last_run, &game->run, attempt);
    result->counts = kept && !attempt->flaw;
    Problem problem;
    if (result->counts && !room_take_first_run(game->rooms, room, game->saves->folder.text,
                                               &game->last_run, &problem)) {
        notice_complain(game->notice, &problem);
    }
    result->par_ns = result->counts ? room_par_ns(game->rooms, room) : 0;
    result->standing =
        saves_finish_room(game->saves, game->rooms->list[room].key,
                          result->counts ? &game->last_run : NULL, attempt->crystals > 0);
}

static Request where_the_exit_leads(Game *game) {
    const Rooms *rooms = game->rooms;
    int next = room_after(rooms, game->room);
    if (is_a_trial(game)) {
        game->curtain = 0;
        return ASK(DO_EDIT, NO_ROOM);
    }
    int own_place = SDL_max(room_to_continue(&game->saves->progress), ROOM_PLAYGROUND);
    if (is_a_race(&game->ghosts) && own_place != game->room) {
        return ASK(DO_ROOM, own_place);
    }
    if (next == NO_ROOM) {
        game->curtain = 0;
        return ASK(game->room == BUILT_IN_ROOMS - 1 ? DO_ENDING : DO_OPEN, MENU_ROOMS);
    }
    int over = rooms->list[game->room].chapter;
    if (rooms->list[next].chapter != over) {
        Tally tally = chapter_tally(rooms, over, &game->saves->progress);
        bool timed = tally.timed == tally.rooms;
        notice_say(game->notice, "%s is over%s" VALUE("%s") ". Now: " KEY("%s"),
                   rooms->chapters[over].name, timed ? ", with best times of " : "",
                   timed ? time_text(tally.best_ns).text : "", rooms->chapters[over + 1].name);
    }
    return ASK(DO_ROOM, next);
}

static Request move_curtain(Game *game) {
    double before = game->curtain;
    double seconds = ef_ns_to_seconds(ef_clock_elapsed_ns(&game->run.clock));
    game->curtain += before > 0 ? seconds / CURTAIN_SECONDS : 0;
    if (before < 1 && game->curtain >= 1) {
        game->curtain = 1;
        return where_the_exit_leads(game);
    }
    game->curtain = game->curtain < 2 ? game->curtain : 0;
    return NO_REQUEST;
}

/* Plays each new cue's sound, and what goes on between them. */
static void make_sound(Game *game) {
    const Run *run = game->shown;
    Rect view = room_view_area(&game->view);
    for (int64_t i = cue_first(&run->cues, game->view.cues_seen); i < run->cues.count; i++) {
        const Cue *cue = &run->cues.cues[i % CUE_CAPACITY];
        if ((cue->kind != CUE_FUSE && cue->kind != CUE_BLAST) || rect_contains(view, cue->at)) {
            sound_play(game->sound, cue->kind,
                       cue->kind == CUE_LAND ? clamp(cue->speed / 360, 0.2, 1) : 1);
        }
    }
    const World *world = &run->sim.world;
    Mood mood = {.volume = (double)game->saves->settings.volume / MAX_VOLUME,
                 .music = (double)game->saves->settings.music / MAX_VOLUME,
                 .speed = run_scale(run),
                 .hour = hour_of(world->level->evening)};
    if (world->lag.field != NO_FIELD && !run->clock.paused && !world->finished) {
        mood.field = field_effect(&world->level->fields[world->lag.field]);
        mood.field_fps = world->level->fields[world->lag.field].fps;
    }
    sound_set(game->sound, mood);
}

static void follow_arcs(Game *game) {
    if (game->shown->sim.world.level->field_count == 0) { /* fields draw their own */
        arcs_update(&game->arcs, game->shown, run_pose(game->shown).feet);
    }
}

static void update_view(Game *game) {
    const Run *run = game->shown;
    int64_t play_dt_ns = ef_clock_elapsed_ns(&run->clock);
    int panel = game->instruments ? INSTRUMENTS_HEIGHT : shows_proof(game) ? PROOF_HEIGHT : 0;
    bool bar_under_room = is_watching(game) && !shows_proof(game);
    game->view.height = SCREEN_HEIGHT - panel - (bar_under_room ? WATCH_HEIGHT : 0);
    game->view.lively = game->saves->settings.effects;
    bool spawned = room_view_update(&game->view, run, play_dt_ns);
    ghosts_keep_up(&game->ghosts, run, spawned);
    if (play_dt_ns > 0) {
        follow_arcs(game);
    }
    if (game->room == ROOM_PLAYGROUND && run == &game->run) {
        proof_update(&game->proof, run, !pacing_is_usual(game->pacing));
    }
}

void game_show_another_moment(Game *game) {
    room_view_jump_to(&game->view, game->shown);
    arcs_clear(&game->arcs);
    game->arcs.jumps_seen = game->shown->jumps.count;

    game->proof.next = game->run.next;
}

/* The last stretch is played a frame at a time, to leave the arcs as playing would. */
static void seek(Game *game, int64_t to_ns) {
    Run *run = game->shown;
    double fps = pacing_fps(game->pacing);
    if (to_ns < run->clock.play_ns || to_ns > run->clock.play_ns + ARCS_NS) {
        run_seek(run, later(to_ns - ARCS_NS, 0), fps);
        game_show_another_moment(game);
    }
    while (!run->over && run->clock.play_ns < to_ns) {
        run_seek(run, SDL_min(run->clock.play_ns + ef_seconds_to_ns(1 / fps), to_ns), fps);
        follow_arcs(game);
    }
    room_view_jump_to(&game->view, run);
    game->proof.next = game->run.next;
}

Request game_update(Game *game) {
    if (game->shown != &game->run) { /* up to the key that left it */
        run_play_frame(&game->run);
    }
    if (game->watch.seek_ns >= 0) {
        seek(game, game->watch.seek_ns);
        game->watch.seek_ns = -1;
    }
    if (game->exits != game->run.exits) {
        note_exit(game);
    }
    if (game->attempts != game->run.sim.attempts) {
        note_attempt(game);
    }
    make_sound(game);
    update_view(game);
    return move_curtain(game);
}
