/* The hero's moves. Each runs once a tick, before the step. The state settles which may interrupt
 * which. */
#include "hills.h"

static void enter(Hero *hero, State state) {
    hero->state = state;
    hero->player.hold_ns = hero->player.jump.hold_ns = 0;
}

static void recover(Hero *hero, ef_controls controls) {
    ef_player *player = &hero->player;
    if ((hero->state == DASHING || hero->state == HURT) && player->hold_ns == 0) {
        enter(hero, FREE);
        player->vx = controls.run * hero->def.run_speed;
    } else if (hero->state == THROWN && player->jump.velocity >= 0) {
        hero->state = FREE;
    }
    if ((player->on_ground && hero->state == FREE) || hero->state == CLIMBING) {
        hero->can_dash = hero->can_air_jump = true;
    }
}

static void dash(Hero *hero, ef_controls controls) {
    ef_player *player = &hero->player;
    if (ef_button_pressed(controls, DASH) && hero->can_dash) {
        enter(hero, DASHING);
        hero->can_dash = false;
        player->facing = controls.run != 0 ? controls.run : player->facing;
        ef_player_hold_vx(player, player->facing * 400.0, 150 * EF_TICK_NS);
        ef_jump_hold_velocity(&player->jump, 0, 150 * EF_TICK_NS);
    }
}

static void climb(Hero *hero, const ef_map *map, ef_box ladder, ef_controls controls) {
    ef_player *player = &hero->player;
    int way = ef_button_held(controls, DOWN) - ef_button_held(controls, UP);
    if (way > 0) { /* in reach from its top, and not from its foot */
        ladder.top -= 1;
        ladder.bottom -= hero->def.height;
    }
    bool in_reach = ef_box_overlaps(ef_player_box(player, &hero->def), ladder);
    if (hero->state == FREE && in_reach && way != 0 && player->jump.velocity >= 0) {
        enter(hero, CLIMBING);
    }
    if (hero->state != CLIMBING) {
        return;
    }
    if (controls.jump_pressed) {
        enter(hero, FREE);
        ef_jump_launch(&player->jump, ef_jump_launch_speed(&hero->def.jump));
    } else if (in_reach) {
        ef_player_drop(player, &hero->def, map);
        ef_player_hold_vx(player, ((ladder.left + ladder.right) / 2 - player->x) * 20, EF_TICK_NS);
        ef_jump_hold_velocity(&player->jump, way * 60.0, EF_TICK_NS);
    } else {
        enter(hero, FREE);
        ef_jump_set_velocity(&player->jump, 0);
    }
}

static void jump_in_air(Hero *hero, const ef_map *map, ef_controls controls) {
    ef_player *player = &hero->player;
    int wall = ef_player_wall(player, &hero->def, map);
    bool wanted = ef_jump_wanted_in_air(&player->jump, controls, player->on_ground);
    if (wanted && wall != 0) {
        enter(hero, FREE);
        ef_jump_launch(&player->jump, ef_jump_speed_for(&hero->def.jump, 48));
        ef_player_hold_vx(player, -wall * 120.0, 150 * EF_TICK_NS);
        player->facing = -wall;
    } else if (wanted && hero->can_air_jump) {
        hero->can_air_jump = false;
        ef_jump_launch(&player->jump, ef_jump_speed_for(&hero->def.jump, 40));
    } else if (wall != 0 && controls.run == wall && player->jump.velocity >= 40) {
        ef_jump_hold_velocity(&player->jump, 40, EF_TICK_NS);
    }
}

static void duck(Hero *hero, const ef_map *map, ef_controls *controls) {
    bool down = ef_button_held(*controls, DOWN) && hero->player.on_ground;
    if (down && controls->jump_pressed && ef_player_drop(&hero->player, &hero->def, map)) {
        controls->jump_pressed = false; /* or it would be buffered */
    }
    ef_box standing = ef_player_box(&hero->player, &hero->def);
    standing.top = standing.bottom - 14;
    hero->def.height = down || ef_map_query(map, standing) & EF_FOUND_SOLID_TILE ? 7 : 14;
}

void hero_step(Hero *hero, const ef_map *map, ef_box ladder, ef_controls controls) {
    recover(hero, controls);
    if (hero->state == HURT) {
        controls = (ef_controls){0};
    }
    duck(hero, map, &controls);
    dash(hero, controls);
    climb(hero, map, ladder, controls);
    if (hero->state == FREE || hero->state == DASHING) {
        jump_in_air(hero, map, controls);
    }
    ef_player_step(&hero->player, &hero->def, map, controls, EF_TICK_NS);
}

void hero_throw(Hero *hero, double height) {
    enter(hero, THROWN);
    hero->can_dash = hero->can_air_jump = true;
    ef_jump_set_velocity(&hero->player.jump, -ef_jump_speed_for(&hero->def.jump, height));
    hero->player.on_ground = false; /* or a press would make it an ordinary jump */
}

void hero_hurt(Hero *hero, int away) {
    hero_throw(hero, 12);
    hero->state = HURT;
    ef_player_hold_vx(&hero->player, away * 160.0, 200 * EF_TICK_NS);
}
