#include "view/scenery.h"

enum { HERO_RISE = 10, HERO_TOP, HERO_FALL, HERO_SQUASH = 14, HERO_STRETCH = 16, HERO_CELL = 24 };

/* In a field, the sprite changes only on the field's frames. */
static int64_t drawn_ns(const Run *run) {
    return run->sim.game_ns - run->sim.world.lag.owed_ns;
}

/* A strong frame, then a mild one; -1 if the player has their usual shape. */
static int squash_or_stretch(const Run *run) {
    const CueLog *cues = &run->cues;
    for (int64_t i = cues->count - 1; i >= 0 && i >= cue_first(cues, 0); i--) {
        const Cue *cue = &cues->cues[i % CUE_CAPACITY];
        int64_t age_ns = drawn_ns(run) - cue->game_ns;
        if (age_ns >= MILLISECONDS(120)) {
            break;
        }
        bool fresh = age_ns < MILLISECONDS(55);
        if (cue->kind == CUE_JUMP || cue->kind == CUE_SPRING) {
            return HERO_STRETCH + !fresh;
        }
        if (cue->kind == CUE_LAND) {
            return HERO_SQUASH + !(fresh && cue->speed > 250);
        }
    }
    return -1;
}

int hero_frame(const Run *run) {
    static const int idle[] = {0, 0, 1, 2, 2, 1, 0, 0, 1, 2, 2, 1, 0, 3};
    const ef_player *player = &run->sim.world.player;
    int shaped = squash_or_stretch(run);
    if (shaped >= 0) {
        return shaped;
    }
    if (player->on_ground) {
        return fabs(player->vx) > 10
                   ? HERO_RUN + ef_animation_frame(drawn_ns(run), 14, HERO_RUN_FRAMES)
                   : HERO_IDLE + idle[ef_animation_frame(drawn_ns(run), 5, COUNT(idle))];
    }
    if (fabs(player->jump.velocity) < 0.2 * ef_jump_launch_speed(&run->sim.tuning.player.jump)) {
        return HERO_TOP;
    }
    return player->jump.velocity < 0 ? HERO_RISE
                                     : HERO_FALL + ef_animation_frame(drawn_ns(run), 12, 2);
}

void hero_draw(Canvas *canvas, Point feet, int frame, int facing, HeroTint tint) {
    int row = 2 * (int)tint + (facing < 0);
    canvas_sprite(canvas, SHEET_HERO,
                  (SDL_Rect){frame * HERO_CELL, row * HERO_CELL, HERO_CELL, HERO_CELL},
                  feet.x - HERO_CELL / 2.0, feet.y - HERO_CELL);
}
