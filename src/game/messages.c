/* What the game says: the playground's prompts, why play has stopped, and what a result means. */
#include "game/hud.h"

Phrase hud_say(const Game *game, const char *format, ...) {
    Phrase words;
    FORMAT_INTO(words.text, format);
    return game_spell(game, words.text);
}

Phrase hud_prompt(const Game *game, Request *request) {
    const Proof *proof = &game->proof;
    int method = game->run.sim.stepper.method;
    int room = room_to_continue(&game->saves->progress);
    *request = NO_REQUEST;
    switch (proof->lesson) {
    case LESSON_JUMP:
        return room == NO_ROOM
                   ? hud_say(game,
                             "{Press} {jump} to jump, and hold it to go higher. {left} {right} run")
                   : hud_say(game, "{Press} {jump} to jump, or {Enter} for room %d", room);
    case LESSON_RATE:
        *request = ASK(DO_CAP, 0);
        return hud_say(game,
                       "Below, that very press is replayed at four frame rates. "
                       "{Press} {F} to play at %s",
                       cap_step(game->pacing->cap, 1) == 10 ? "only 10 fps" : "another");
    case LESSON_JUMP_AT_RATE:
        return hud_say(game,
                       "Now jump again. Hold {jump} all the way up, and it is %g px at any rate",
                       game->run.sim.tuning.player.jump.height);
    case LESSON_METHOD:
        *request = ASK(DO_METHOD, 0);
        return hud_say(
            game, "Each row is a method of working out a jump.%s {Press} {M} to play the other",
            proof_agrees(proof, 1) ? "" : " Only the top one agrees.");
    case LESSON_JUMP_BY_METHOD:
        return hud_say(game, "You now move by " VALUE("%s") ", like the bottom row. Jump again",
                       methods[method].name);
    case LESSON_DONE:
        break;
    }
    if (method != METHOD_STEADY) {
        *request = ASK(DO_RESET, 0);
        if (world_crystal_count(&game->run.sim.world) > 0 && game->run.sim.world.player.x < 64) {
            return hud_say(game, "No true jump reaches this ledge: the frame rate did it. "
                                 "{Press} {Backspace} to go back to steady");
        }
        return hud_say(game, "With " VALUE("%s") " %s. {Press} {Backspace} to go back to steady",
                       methods[method].name,
                       proof_agrees(proof, 1)
                           ? "this jump was the same at each rate; try a quick tap"
                           : "the frame rate changes your jump");
    }
    *request = ASK(DO_GO_ON, 0);
    return hud_say(game, "The rooms are to the right. Run there with {right}, or {press} {Enter}");
}

Phrase hud_status(const Game *game, Request *request) {
    const Run *run = game->shown;
    double limit = run->clock.def.stall_limit;
    *request = NO_REQUEST;
    if (run->clock.skipped && !run->clock.paused && run->clock.def.stall_credit == 0 &&
        game->pacing->reached_fps > 0 && pacing_fps(game->pacing) * limit < 1) {
        *request = ASK(DO_CAP, 0);
        return hud_say(game,
                       "Every frame is longer than the stall limit of %g s, so no time passes. "
                       "{F} raises the rate",
                       limit);
    }
    if (run->over && game->linger_ns > 0 && !game->stays_open) {
        *request = ASK(DO_PAUSE, 0);
        return hud_say(
            game,
            "That is the end. This closes in %.0f s, unless you {press} {P} to watch it again",
            ceil(ef_ns_to_seconds(game->linger_ns)));
    }
    if (is_watching(game)) {
        return (Phrase){""};
    }
    if (!game->in_front && !shows_result(game)) {
        return phrase("Paused until the window has the focus");
    }
    if (game->paused) {
        *request = ASK(DO_PAUSE, 0);
        return hud_say(game, "Paused   {O} one frame   {P} go on");
    }
    if (run->attempt.flaw && game->room != ROOM_PLAYGROUND && !run->sim.world.finished) {
        bool mendable = run->def.time_scale == 1;
        *request = ASK(mendable ? DO_RESET : DO_NOTHING, 0);
        return hud_say(game, "No record or crystal is kept: %s%s", run->attempt.flaw,
                       mendable ? ". {Press} {Backspace} for a clean run" : "");
    }
    if (run->waiting && is_a_race(&game->ghosts)) {
        *request = ASK(DO_WATCH, 0);
        return hud_say(game,
                       "Run or jump to start the race, or {press} {V} to see your friend's run");
    }
    return (Phrase){""};
}

Phrase hud_verdict(const Game *game) {
    const Attempt *attempt = &game->shown->finished;
    const Script *friend = &game->ghosts.friend;
    int64_t time_ns = attempt->end_ns - attempt->start_ns;
    bool race = is_a_race(&game->ghosts) && friend->has_end;
    int64_t other_ns = race ? friend->def.end_ns : game->result.standing.to_beat_ns;
    double gap = fabs(ef_ns_to_seconds(time_ns - other_ns));
    if (attempt->flaw) {
        return hud_say(game, "No %s is kept: %s",
                       attempt->crystals > 0 ? "record or crystal" : "record", attempt->flaw);
    }
    if (race && friend->flaw) {
        return hud_say(game, "No contest: in your friend's %s, %s", time_text(other_ns).text,
                       friend->flaw);
    }
    if (race && time_ns == other_ns) {
        return hud_say(game, "A tie with your friend, to the millisecond");
    }
    if (race) {
        return hud_say(game, "%s won by %.3f s: your %s to their %s",
                       time_ns < other_ns ? "You" : "Your friend", gap, time_text(time_ns).text,
                       time_text(other_ns).text);
    }
    if (other_ns > 0 && time_ns != other_ns) {
        return hud_say(game, "%.3f s %s than your %s", gap,
                       time_ns < other_ns ? "faster" : "slower",
                       time_ns < other_ns ? "old best" : "best");
    }
    return other_ns > 0 ? hud_say(game, "Exactly your best")
                        : hud_say(game, "%d death%s", attempt->deaths, plural_s(attempt->deaths));
}

Phrase hud_outcome(const Game *game) {
    const Result *result = &game->result;
    return hud_say(game, "%s%s", result->standing.record ? "New best!" : "Cleared",
                   game->run.finished.crystals > 0 && result->counts ? "  ◆ with the crystal" : "");
}

Medal medal_won(const Game *game) {
    const Attempt *attempt = &game->run.finished;
    return medal_for(game->result.par_ns, attempt->end_ns - attempt->start_ns);
}

Phrase hud_medal(const Game *game) {
    int64_t par_ns = game->result.par_ns;
    Medal medal = medal_won(game);
    if (par_ns == 0 || medal == MEDAL_GOLD) {
        return hud_say(game, "%s", par_ns > 0 ? medal_names[medal] : "");
    }
    return hud_say(game, "%s; %s is %s", medal_names[medal], medal_names[medal + 1],
                   time_text(medal_time_ns(par_ns, (Medal)(medal + 1))).text);
}
