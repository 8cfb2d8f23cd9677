/* The room, what moves in it, and what happens when the hero touches something. */
#include "hills.h"

/* '#' is rock, '=' is one-way, and the rest are in slope_at. */
const Room room = {
    /* clang-format off */
    .rows = {"################################",
             "#..............................#",
             "#..............................#",
             "#..............................#",
             "####.......................##..#",
             "#..........................##..#",
             "#......===....====.........##..#",
             "#..........................##..#",
             "#....................####..##..#",
             "#..................1_____..##..#",
             "###=######........#######..##..#",
             "#..........................##..#",
             "#..........................##..#",
             "#..........................##..#",
             "#..............................#",
             "#............./#\\..............#",
             "#...........12###34............#",
             "################################"},
    /* clang-format on */
    .ladder = {52, 160, 60, 272},
    .spring = {408, 267, 424, 272},
    .spikes = {448, 266, 464, 272},
    .gems = {{29, 50, 35, 56},
             {253, 66, 259, 72},
             {245, 222, 251, 228},
             {365, 145, 371, 151},
             {477, 130, 483, 136}},
};

static ef_slope slope_at(const void *user, int column, int row) {
    switch (((const Room *)user)->rows[row][column]) {
    case '/':
        return (ef_slope){0, 1};
    case '\\':
        return (ef_slope){1, 0};
    case '1':
        return (ef_slope){0, 0.5};
    case '2':
        return (ef_slope){0.5, 1};
    case '3':
        return (ef_slope){1, 0.5};
    case '4':
        return (ef_slope){0.5, 0};
    default:
        return (ef_slope){0.5, 0.5};
    }
}

static ef_tile tile_at(const void *user, int column, int row) {
    bool inside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
    switch (inside ? ((const Room *)user)->rows[row][column] : '#') {
    case '.':
        return EF_TILE_EMPTY;
    case '#':
        return EF_TILE_SOLID;
    case '=':
        return EF_TILE_ONE_WAY;
    default:
        return EF_TILE_SLOPE;
    }
}

static bool spikes_hurt(const void *user, ef_box box, int64_t ahead_ns) {
    (void)ahead_ns;
    return ef_box_overlaps(box, ((const Room *)user)->spikes);
}

ef_map valley_map(const Valley *valley) {
    return (ef_map){.tile_size = TILE,
                    .tile_at = tile_at,
                    .slope_at = slope_at,
                    .hurts = spikes_hurt,
                    .user = &room,
                    .platforms = &valley->ferry,
                    .platform_count = 1,
                    .one_way_platform_count = 1};
}

Valley valley_make(void) {
    static const double homes[CRABS][2] = {{150, 272}, {360, 272}, {120, 160}};
    Valley valley = {.hero.def = ef_player_def_default(),
                     .ferry = {.x = 160, .y = 160, .width = 32, .height = 4, .dx = 0.04}};
    ef_map map = valley_map(&valley);
    valley.hero.def.extra_air_ramp = 0.04;
    valley.hero.player = ef_player_make(&valley.hero.def, &map, 88, 272);
    for (int i = 0; i < CRABS; i++) {
        valley.crabs[i] = (Crab){ef_mover_make(&map, homes[i][0], homes[i][1], 12, 8), .vx = 30};
    }
    return valley;
}

static void sail(ef_platform *ferry) {
    if (ferry->x + ferry->dx < 160 || ferry->x + ferry->dx > 256) {
        ferry->dx = -ferry->dx;
    }
    ferry->x += ferry->dx;
}

static void crawl(Crab *crab, const ef_map *map) {
    const ef_pull gravity = {900, 900, 400}; /* px/s² up and down, and the fastest fall */
    ef_mover *body = &crab->body;
    crab->stunned_ticks -= crab->stunned_ticks > 0;
    double dx = crab->stunned_ticks > 0 ? 0 : crab->vx * ef_ns_to_seconds(EF_TICK_NS);
    double dy = ef_integrate(EF_IMPROVED_EULER, gravity, &crab->vy, EF_TICK_NS);
    ef_contacts touched = ef_mover_move(body, map, dx, dy);
    crab->vy = touched.floor.hit ? 0 : crab->vy;
    double nose = body->x + (crab->vx > 0 ? body->width : -body->width) / 2;
    /* Going down at 45°, the ground under its nose is a whole width below its feet. */
    ef_cast below = ef_map_cast_ray(map, nose, body->y - 1, 0, body->width + 2, EF_FOUND_GROUND);
    if (touched.wall.hit || (body->on_ground && !below.contact.hit)) {
        crab->vx = -crab->vx;
    }
}

static bool hurt(Valley *valley, int away) {
    if (valley->safe_ticks > 0) {
        return false;
    }
    hero_hurt(&valley->hero, away);
    valley->safe_ticks = 1000;
    return true;
}

/* A dash or a stomp stuns a crab. Any other touch hurts. */
static bool meet(Valley *valley, Crab *crab, ef_box box) {
    Hero *hero = &valley->hero;
    if (crab->stunned_ticks > 0 || !ef_box_overlaps(box, ef_mover_box(&crab->body))) {
        return false;
    }
    if (hero->player.jump.velocity > 0) {
        hero_throw(hero, 40);
    } else if (hero->state != DASHING) {
        return hurt(valley, hero->player.x < crab->body.x ? -1 : 1);
    }
    crab->stunned_ticks = 3000;
    return true;
}

bool valley_step(Valley *valley, ef_controls controls) {
    Hero *hero = &valley->hero;
    ef_map map = valley_map(valley);
    valley->ticks += valley->gems != ALL_GEMS;
    valley->safe_ticks -= valley->safe_ticks > 0;
    sail(&valley->ferry);
    hero_step(hero, &map, room.ladder, controls);

    ef_box box = ef_player_box(&hero->player, &hero->def);
    bool blow = spikes_hurt(&room, box, 0) && hurt(valley, -hero->player.facing);
    for (int i = 0; i < CRABS; i++) {
        crawl(&valley->crabs[i], &map);
        blow |= meet(valley, &valley->crabs[i], box);
    }
    if (hero->player.jump.velocity >= 0 && ef_box_overlaps(box, room.spring)) {
        hero_throw(hero, 100);
    }
    for (int i = 0; i < GEMS; i++) {
        valley->gems |= ef_box_overlaps(box, room.gems[i]) ? 1U << i : 0;
    }
    return blow;
}

uint64_t valley_hash(const Valley *valley) {
    const Hero *hero = &valley->hero;
    uint64_t hash = EF_HASH_START;
    ef_hash_player(&hash, &hero->player);
    ef_hash_double(&hash, hero->def.height);
    ef_hash_int(&hash, hero->state);
    ef_hash_int(&hash, hero->can_dash);
    ef_hash_int(&hash, hero->can_air_jump);
    for (const Crab *crab = valley->crabs; crab < valley->crabs + CRABS; crab++) {
        ef_hash_double(&hash, crab->body.x);
        ef_hash_double(&hash, crab->body.y);
        ef_hash_double(&hash, crab->vx);
        ef_hash_double(&hash, crab->vy);
        ef_hash_int(&hash, crab->stunned_ticks);
    }
    ef_hash_double(&hash, valley->ferry.x);
    ef_hash_double(&hash, valley->ferry.dx);
    ef_hash_int(&hash, valley->gems);
    ef_hash_int(&hash, valley->ticks);
    ef_hash_int(&hash, valley->safe_ticks);
    return hash;
}
