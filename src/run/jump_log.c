#include "run/jump_log.h"

void jump_log_watch(JumpLog *log, const ef_player *before, const Sim *sim, const Step *step) {
    const World *world = &sim->world;
    const ef_player *player = &world->player;
    JumpRecord *jump = &log->latest;
    double speed_before = before->jump.velocity;
    if (player->jump.took_off) {
        *jump =
            (JumpRecord){.start = {before->x, before->y}, .start_ns = step->start_ns, .air_ns = -1};
        speed_before =
            fmin(0, before->jump.ground_velocity) - ef_jump_launch_speed(&sim->tuning.player.jump);
        log->count++;
        log->in_air = true;
    }
    if (!log->in_air) {
        return;
    }
    jump->released |= !sim->controls.jump_held;
    jump->held_ns += jump->released ? 0 : step->dt_ns;
    if (jump->start.y - player->y > jump->height + 1e-9) {
        jump->height = jump->start.y - player->y;
        jump->rise_ns = step->end_ns - jump->start_ns;
    }
    if (speed_before < 0 && player->jump.velocity >= 0) {
        const ef_jump_def *def = &sim->tuning.player.jump;
        double slowed = ef_jump_launch_speed(def) / def->duration * ef_ns_to_seconds(step->dt_ns);
        jump->bumped = speed_before * (jump->released ? def->cut : 1) + slowed < -1;
    }
    jump->distance = fabs(player->x - jump->start.x);
    bool sprung =
        player->jump.velocity < fmin(speed_before, 0) &&
        !(player->jump.took_off && before->platform >= 0); /* a field may scale a lift's speed */
    if (player->on_ground || sprung) {
        jump->air_ns = step->end_ns - jump->start_ns;
    }
    log->in_air = jump->air_ns < 0 && world->dead_ns == 0 && !world->finished;
    if (log->count <= log->capacity) {
        log->first[log->count - 1] = *jump;
    }
}
