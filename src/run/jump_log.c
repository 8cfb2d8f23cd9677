#include "run/jump_log.h"

#include <math.h>

void jump_log_watch(JumpLog *log, const ef_player *before, const World *world,
                    const ef_jump_def *def, int64_t start_ns, int64_t end_ns, int64_t dt_ns) {
    const ef_player *player = &world->player;
    JumpRecord *jump = &log->latest;
    double speed_before = before->jump.velocity;
    if (player->jump.took_off) {
        *jump = (JumpRecord){.start = {before->x, before->y},
                             .start_ns = start_ns,
                             .air_ns = -1,
                             .full = before->jump.ground_velocity >= 0};
        speed_before = (jump->full ? 0 : before->jump.ground_velocity) - ef_jump_launch_speed(def);
        log->count++;
        log->in_air = true;
    }
    if (!log->in_air) {
        return;
    }
    /* Only a release or a ceiling takes more speed than gravity does. */
    double free_speed = speed_before + ef_jump_gravity(def) * ef_ns_to_seconds(dt_ns);
    if (free_speed < 0 && player->jump.velocity > free_speed + 1e-6) {
        jump->full = false;
    }
    if (jump->start.y - player->y > jump->height + 1e-9) {
        jump->height = jump->start.y - player->y;
        jump->rise_ns = end_ns - jump->start_ns;
    }
    jump->distance = fabs(player->x - jump->start.x);
    bool sprung = player->jump.velocity < 0 && player->jump.velocity < speed_before;
    if (player->on_ground || sprung) {
        jump->air_ns = end_ns - jump->start_ns;
    }
    log->in_air = jump->air_ns < 0 && world->dead_ns == 0 && !world->finished;
    if (log->count <= log->capacity) {
        log->first[log->count - 1] = *jump;
    }
}
