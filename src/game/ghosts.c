#include "game/ghosts.h"

#include "view/scenery.h"
#include "view/text.h"

static void put_off(Script *script, int64_t delay_ns) {
    for (size_t i = 0; i < script->log.count; i++) {
        script->log.events[i].time_ns += delay_ns;
    }
    script->log.end_ns += delay_ns;
    script->def.end_ns += delay_ns;
}

/* Before timers waited for the first press, a run's time included however long its player looked
   at the room. That wait is taken out, unless the run needs it to meet something that moves. */
static void leave_out_the_wait(Script *run) {
    int64_t wait_ns = run->log.count > 0 ? run->log.events[0].time_ns : 0;
    if (wait_ns > 0 && run->has_end) {
        put_off(run, -wait_ns);
        put_off(run, script_ends_at_exit(run) ? 0 : wait_ns);
    }
}

const Level *friend_read(Script *friend, const char *path, const Level *level, Rooms *rooms,
                         Problem *problem) {
    Script file = {0};
    bool read = read_file(path, script_parse, &file, problem);
    if (read && !file.is_recording && !level) {
        read = FAIL_AT(
            problem, path, 0,
            "a script does not say which room it is for; name the room too, or use a recording");
    }
    RunDef def = file.is_recording ? file.def : run_def_default(level);
    read = read && (script_cut_last(friend, &file, def, level) || FAIL(problem, OUT_OF_MEMORY));
    if (read) {
        if (level && level_course(level) != level_course(friend->def.level)) {
            remark(path, "this run was made in another room, so it may not reach this one's exit");
            friend->def.level = level;
            friend->def.end_ns = NO_END;
            friend->has_end = false;
        } else if (script_was_mended(&file) && file.has_end && !friend->has_end) {
            remark(path, "this run stops before the exit. Perhaps it " MENDED_SINCE);
        } else if (!friend->has_end) {
            remark(path, "%s before the exit, so there is no time to beat",
                   file.is_recording && !file.has_end ? "the recording was cut off"
                                                      : "this run stops");
        }
        leave_out_the_wait(friend);
        rooms_keep(rooms, file.levels);
        file.levels = NULL;
    }
    script_free(&file);
    return read ? friend->def.level : NULL;
}

bool ghosts_load(Ghosts *ghosts, Rooms *rooms, Saves *saves, int room, const Level *level,
                 Problem *mistake) {
    const Level *theirs = ghosts->friend_hidden ? NULL : ghosts->friend.def.level;
    int choice = room <= ROOM_PLAYGROUND ? GHOST_OFF : saves->settings.ghost;
    Script *own = &ghosts->own;
    script_free(own);
    mistake->text[0] = '\0';
    ghosts->label = NULL;
    ghosts->script = own;
    if (theirs && level_course(theirs) == level_course(level)) {
        ghosts->script = &ghosts->friend;
        ghosts->label = ghosts->friend.flaw ? "friend, by other rules" : "friend";
    } else if (choice == GHOST_SHIPPED && room_shipped_run(rooms, room, own, mistake)) {
        ghosts->label = "shipped";
    } else if (choice == GHOST_BEST && saves_load_best(saves, rooms->list[room].key, level, own)) {
        ghosts->label = "best";
    }
    if (ghosts->label) {
        RunDef def = script_attach(ghosts->script, ghosts->script->def);
        def.end_at_exit = true;
        follower_start(&ghosts->ghost, &def, 0);
    }
    return ghosts->label || !*mistake->text;
}

void ghosts_keep_up(Ghosts *ghosts, const Run *player, bool spawned) {
    static const struct {
        int method;
        double fps;
    } twins[MAX_TWINS] = {{METHOD_EULER, 10}, {METHOD_SEMI_IMPLICIT, 15}, {METHOD_FIXED_60, 30}};
    if (ghosts->label) {
        int64_t timer_ns = player->waiting ? 0 : player->clock.play_ns - player->attempt.start_ns;
        if (timer_ns < ghosts->ghost.run.clock.play_ns) {
            RunDef def = ghosts->ghost.run.def;
            follower_start(&ghosts->ghost, &def, 0);
        }
        follower_catch_up(&ghosts->ghost, timer_ns);
    }
    for (int i = 0; i < ghosts->twin_count && i < MAX_TWINS; i++) {
        if (spawned || ghosts->twin_count != ghosts->twins_gathered) {
            follower_fork(&ghosts->twins[i], player, twins[i].method, twins[i].fps);
        }
        follower_catch_up(&ghosts->twins[i], player->clock.tick_start_ns);
    }
    ghosts->twins_gathered = ghosts->twin_count;
}

static void draw_runner(Canvas *canvas, const Run *run, HeroTint tint, const char *label) {
    const World *world = &run->sim.world;
    if (world->dead_ns == 0 && !world->finished && !run->over) {
        Point feet = run_pose(run).feet;
        hero_draw(canvas, terrain_footing(world, feet), hero_frame(run), world->player.facing,
                  tint);
        text_centre(canvas, feet.x, feet.y - 28, INK_MIST, "%s", label);
    }
}

void ghosts_draw(Canvas *canvas, const Ghosts *ghosts) {
    if (ghosts->label) {
        draw_runner(canvas, &ghosts->ghost.run, HERO_MIST, ghosts->label);
    }
    for (int i = 0; i < ghosts->twins_gathered; i++) {
        draw_runner(canvas, &ghosts->twins[i].run, (HeroTint)(HERO_SKY + i), "");
    }
}

void twins_draw_legend(Canvas *canvas, const Ghosts *ghosts, double top) {
    static const Ink inks[MAX_TWINS] = {INK_SKY, INK_MINT, INK_ROSE};
    for (int i = 0; i < ghosts->twins_gathered && i < MAX_TWINS; i++) {
        const Follower *twin = &ghosts->twins[i];
        double y = top + i * LINE_HEIGHT;
        canvas_fill(canvas, (Rect){SCREEN_WIDTH - 132, y, 132, LINE_HEIGHT + 2}, INK_NIGHT);
        text_right(canvas, SCREEN_WIDTH - 5, y - 1, inks[i], "twin: %s, %g fps",
                   methods[twin->run.sim.stepper.method].name, twin->frames.fps);
    }
}
