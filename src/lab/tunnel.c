/* The Tunnel page: the same fall, tested for overlap and swept. */
#include "lab/formulas.h"
#include "lab/pages.h"
#include "view/scenery.h"

static bool overlaps_after_step(ef_player *player, double height, DropDef def) {
    double top = DROP_PLATFORM_Y;
    bool landed =
        lands_by_overlap(player->y, def.speed, 1 / def.fps, height, top, top + def.thickness);
    player->y = landed ? top : player->y + def.speed * (1 / def.fps);
    return landed;
}

void drop_measure(Drop *drop, DropDef def, double lead) {
    ef_platform platform = {-50, DROP_PLATFORM_Y, 100, def.thickness, 0, 0};
    ef_map map = {.tile_size = 16, .platforms = &platform, .platform_count = 1};
    ef_player_def body = ef_player_def_default();
    body.jump.max_fall_speed = def.speed;
    ef_player player = ef_player_make(&body, &map, 0, -lead * def.speed / def.fps);
    ef_jump_set_velocity(&player.jump, def.speed);
    *drop = (Drop){.y = {player.y}, .count = 1};
    while (!drop->landed && player.y < DROP_BOTTOM_Y + body.height &&
           drop->count < MAX_DROP_FRAMES) {
        if (def.swept) {
            ef_player_step(&player, &body, &map, (ef_controls){0}, ef_seconds_to_ns(1 / def.fps));
        }
        drop->landed =
            def.swept ? player.on_ground : overlaps_after_step(&player, body.height, def);
        drop->y[drop->count++] = player.y;
    }
}

double drop_share_through(DropDef def) {
    enum { DROPS = 200 };
    int through = 0;
    for (int i = 0; i < DROPS; i++) {
        Drop drop;
        drop_measure(&drop, def, (i + 0.5) / DROPS);
        through += !drop.landed;
    }
    return (double)through / DROPS;
}

enum { SIDE_WIDTH = 228, SIDE_PITCH = 240, LANE_PITCH = 46, LANE_WIDTH = 44, LANES_TOP = 108 };
enum { SLOW_MOTION = 4 };

#define REST_SECONDS 2.2

static const double rates[TUNNEL_LANES] = {5, 10, 15, 30, 60};

static DropDef def_of(const TunnelPage *page, int side, int lane) {
    return (DropDef){page->speed, page->thickness, rates[lane], side == 1};
}

/* Each drop starts at another height, as falls in a game do. */
static void begin_drop(TunnelPage *page) {
    double lead = fmod(0.3 + 0.618 * page->drops_made++, 1);
    page->now_ns = 0;
    for (int side = 0; side < 2; side++) {
        for (int lane = 0; lane < TUNNEL_LANES; lane++) {
            drop_measure(&page->drops[side][lane], def_of(page, side, lane), lead);
        }
    }
}

static void start(void *self, const Bench *bench) {
    TunnelPage *page = self;
    page->speed = bench->values[CONTROL_SPEED];
    page->thickness = bench->values[CONTROL_PLATFORM];
    for (int side = 0; side < 2; side++) {
        for (int lane = 0; lane < TUNNEL_LANES; lane++) {
            page->through[side][lane] = drop_share_through(def_of(page, side, lane));
        }
    }

    begin_drop(page);
}

static void advance(void *self, int64_t delta_ns) {
    TunnelPage *page = self;
    double seconds = SLOW_MOTION * (DROP_BOTTOM_Y / page->speed + 1 / rates[0]) + REST_SECONDS;
    page->now_ns += delta_ns;
    if (page->now_ns > ef_seconds_to_ns(seconds)) {
        begin_drop(page);
    }
}

static void draw_lane(const TunnelPage *page, Canvas *canvas, int side, int lane) {
    const Drop *drop = &page->drops[side][lane];
    ef_player_def body = ef_player_def_default();
    Rect area = {PAGE_LEFT + side * SIDE_PITCH + lane * LANE_PITCH, LANES_TOP, LANE_WIDTH,
                 DROP_BOTTOM_Y};
    double middle = area.x + area.width / 2;
    double left = middle - body.width / 2;
    int now =
        (int)fmin(ef_ns_to_seconds(page->now_ns) / SLOW_MOTION * rates[lane], drop->count - 1);
    bool through = !drop->landed && drop->y[now] > DROP_PLATFORM_Y;
    canvas_fill(canvas, area, INK_SHADOW);
    canvas_clip(canvas, area);
    if (side == 1) { /* all of the way is tested */
        canvas_tint(canvas, (Rect){left, area.y, body.width, fmax(0, drop->y[now])}, INK_MINT, 0.2);
    }
    canvas_fill(canvas,
                (Rect){area.x + 2, area.y + DROP_PLATFORM_Y, area.width - 4, page->thickness},
                through ? INK_RED : INK_TEAL);
    for (int frame = 0; frame < now; frame++) {
        canvas_outline(canvas,
                       (Rect){left, area.y + drop->y[frame] - body.height, body.width, body.height},
                       side == 1 ? INK_TEAL : INK_EMBER);
    }
    bool standing = drop->landed && now == drop->count - 1;
    hero_draw(canvas, (Point){middle, area.y + drop->y[now]}, standing ? HERO_IDLE : HERO_RUN + 1,
              1, HERO_SOLID);
    canvas_clip(canvas, WHOLE_SCREEN);
    double share = page->through[side][lane];
    text_centre(canvas, middle, LANES_TOP - 12, INK_CREAM, "%g fps", rates[lane]);
    text_centre(canvas, middle, area.y + area.height + 1, INK_SLATE, "step %.0f",
                page->speed / rates[lane]);
    text_centre(canvas, middle, area.y + area.height + 11, share > 0 ? INK_RED : INK_MINT,
                share > 0 ? "%.0f%% miss" : "all land", 100 * share);
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    (void)bench;
    for (int side = 0; side < 2; side++) {
        double x = PAGE_LEFT + side * SIDE_PITCH;
        text_left(canvas, x, 59, side ? INK_MINT : INK_EMBER, "%s",
                  side ? "sweep the whole move ✓" : "move, then test for overlap");
        page_draw_code(canvas, (Rect){x, 71, SIDE_WIDTH, 23}, FORMULA_lands_by_overlap + side);
        for (int lane = 0; lane < TUNNEL_LANES; lane++) {
            draw_lane(self, canvas, side, lane);
        }
    }
}

static void describe(const void *self, const Bench *bench, Ui *ui) {
    const TunnelPage *page = self;
    (void)bench;
    page_advise(ui, "Each box is one frame of a fall. Once a frame's step is longer than "
                    "the player and the platform together, "
                    "a test for overlap can step right over it. A swept test checks all "
                    "of the way between, and cannot.");
    page_note(ui, PAGE_RIGHT, PAGE_TOP + 1, "overlap is safe up to " VALUE("%g px") " a frame",
              ef_player_def_default().height + page->thickness);
    ui_words(ui, "cells", "misses\toverlap\tsweep");
    for (int lane = 0; lane < TUNNEL_LANES; lane++) {
        ui_words(ui, "cells", "%g fps\t%.0f%%\t%.0f%%", rates[lane], 100 * page->through[0][lane],
                 100 * page->through[1][lane]);
    }
}

/* clang-format off */
const Page tunnel_page = {
    "Tunnel", "a long step goes through a thin floor",
    {"A frame moves the player by " VALUE("step = speed / fps") ", which is the figure under "
     "each lane. The player overlaps the platform for only "
     VALUE("reach = height + thickness") " of the fall, so a test for overlap misses a share "
     VALUE("1 − reach / step") " of all falls. The page drops 200 from evenly spread heights, "
     "and counts.",
     "A fixed step only moves the limit, since something faster or thinner still gets "
     "through. A swept test asks whether the move crosses the surface, so its length does not "
     "matter. The right side runs the game's own sweep.",
     "The fall is shown at a quarter of its speed. In the code, y is the feet in px, v is in "
     "px/s, and dt_s is in seconds."},
    .start = start, .advance = advance, .describe = describe, .draw = draw};
