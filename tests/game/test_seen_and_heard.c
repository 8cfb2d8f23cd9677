/* What is drawn and played, by its properties: things are where the simulation has them. */
#include "rig.h"

#include <math.h>

#define FLOOR "################################################################################\n"

static Uint32 before[540][960];

static void open_level(const char *text) {
    scratch_write("my.level", text);
    rig_open("@my.level");
    rig_wait(3000); /* the sparkle of the spawn, and any notice */
    rig_wait(3000);
}

static void remember_picture(void) {
    rig_picture();
    SDL_memcpy(before, rig_pixels, sizeof before);
}

/* The box, in the room's coordinates, round the pixels under the bar that have changed. */
static Rect changed_area(void) {
    SDL_Rect all = {0};
    rig_picture();
    for (int y = 2 * BAR_HEIGHT; y < 540; y++) {
        for (int x = 0; x < 960; x++) {
            if (rig_pixels[y][x] != before[y][x]) {
                SDL_UnionRect(&all, &(SDL_Rect){x, y, 1, 1}, &all);
            }
        }
    }
    Rect view = room_view_area(&rig.game->view);
    return (Rect){view.x + all.x / 2.0, view.y + all.y / 2.0, all.w / 2.0, all.h / 2.0};
}

TEST(the_heros_pixels_are_where_the_player_is) {
    open_level("..@\n" FLOOR);
    rig_key(SDL_SCANCODE_RIGHT, true);
    for (int i = 0; i < 8; i++) {
        rig_key(SDL_SCANCODE_UP, i % 2);
        rig_wait(430);
        World *world = &rig.run->sim.world;
        world->dead_ns = 1; /* which draws all but the hero */
        remember_picture();
        world->dead_ns = 0;
        Rect hero = changed_area();
        assert_near(hero.x + hero.width / 2, world->player.x, 4);
        assert_near(hero.y + hero.height, world->player.y, 2);
        assert_near(hero.height, 17, 5);
    }
}

TEST(each_kind_of_tile_is_drawn_on_its_cell) {
    static const char symbols[] = "#=^vECS%1";
    for (const char *symbol = symbols; *symbol; symbol++) {
        char row[] = "..........................\n";
        open_level(repeated("@\n#\n", row, 5, "##########################\n"));
        remember_picture();
        row[12] = *symbol;
        open_level(repeated("@\n#\n\n\n", row, 1, "\n\n##########################\n"));
        Rect drawn = changed_area();
        Rect cell = {12 * TILE_SIZE, 4 * TILE_SIZE, TILE_SIZE, TILE_SIZE};
        assert_true(drawn.width >= 8 && drawn.width <= 32 && drawn.height <= 48);
        assert_near(drawn.x + drawn.width / 2, cell.x + cell.width / 2, 3);
        assert_true(drawn.y < cell.y + cell.height && drawn.y + drawn.height > cell.y);
    }
}

TEST(the_camera_keeps_the_player_in_view_looks_ahead_and_stays_inside_the_room) {
    open_level("..@\n" FLOOR);
    rig_key(SDL_SCANCODE_RIGHT, true);
    for (int i = 0; i < 100; i++) {
        rig_wait(100);
        Rect view = room_view_area(&rig.game->view);
        double x = rig.run->sim.world.player.x;
        assert_true(x > view.x && x < view.x + view.width);
        assert_true(view.x >= 0 && view.x + view.width <= 80 * TILE_SIZE);
        assert_true(i != 50 || x < view.x + view.width / 2);
    }
    assert_near(room_view_area(&rig.game->view).x, 80 * TILE_SIZE - SCREEN_WIDTH, 1);
}

TEST(a_hint_goes_away_once_play_is_under_way_unless_the_room_has_fields) {
    for (int field = 0; field < 2; field++) {
        uint64_t pictures[2];
        for (int hint = 0; hint < 2; hint++) {
            open_level(repeated(hint ? "hint = Think\n" : "", "field = 2 0 1 1 euler 10\n",
                                (size_t)field, "---\n@...\n####\n"));
            rig_wait(2000);
            pictures[hint] = rig_picture();
        }
        assert_int_equal(pictures[0] != pictures[1], field);
    }
}

static double loudness_of_the_next_tenth_of_a_second(void) {
    static float samples[SYNTH_RATE / 10];
    double most = 0;
    synth_render(&rig.app->sound.synth, samples, COUNT(samples));
    for (int i = 0; i < COUNT(samples); i++) {
        most = fmax(most, fabs((double)samples[i]));
    }
    return most;
}

TEST(a_jump_a_crystal_a_death_and_the_exit_are_each_heard) {
    static const char *const rooms[] = {"@.\n##\n", "@C\n##\n", "@^\n##\n", "@E\n##\n"};
    scratch_write("settings.txt", "evenfall settings 2\nmusic = 0\n");
    for (int i = 0; i < COUNT(rooms); i++) {
        open_level(rooms[i]);
        double quiet = loudness_of_the_next_tenth_of_a_second();
        rig_key(i ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_UP, true);
        rig_wait(200);
        assert_true(loudness_of_the_next_tenth_of_a_second() > 3 * quiet + 0.01);
    }
}

TEST(each_thing_that_moves_is_drawn_where_it_is) {
    static const char symbols[] = "*BM";
    for (const char *symbol = symbols; *symbol; symbol++) {
        char row[] = "..........................\n";
        open_level(repeated("bomb_rate = 0\n---\n@\n#\n", row, 5, "##########################\n"));
        remember_picture();
        row[12] = *symbol;
        open_level(
            repeated("bomb_rate = 0\n---\n@\n#\n\n\n", row, 1, "\n\n##########################\n"));
        Rect drawn = changed_area();
        assert_near(drawn.x + drawn.width / 2, cell_middle(12), 3);
        assert_near(drawn.y + drawn.height / 2, cell_middle(4), 6);
        assert_true(drawn.width >= 8);
    }
}

static Uint32 pixel_at(Point in_room) {
    Rect view = room_view_area(&rig.game->view);
    return rig_pixels[(int)(2 * (in_room.y - view.y))][(int)(2 * (in_room.x - view.x))];
}

TEST(a_field_is_tinted_outlined_and_labelled) {
    const char *grid = "---\n@\n#\n\n\n\n\n\n\n##########################\n";
    const Point inside = {cell_middle(12), cell_middle(5)};
    const Point edge = {10 * TILE_SIZE + 0.25, cell_middle(5)};
    open_level(grid);
    remember_picture();
    Uint32 sky = pixel_at(inside);
    open_level(phrase("field = 10 4 8 3 euler 10\n%s", grid).text);
    Rect drawn = changed_area();
    assert_near(drawn.x, 10 * TILE_SIZE, 1);
    assert_near(drawn.y + drawn.height, 7 * TILE_SIZE, 1);
    assert_true(drawn.y < 4 * TILE_SIZE - 8);
    assert_int_not_equal(pixel_at(inside), sky);
    assert_int_equal(pixel_at(edge), ink_argb(INK_EMBER) & 0xffffff);
}

TEST(the_ghost_is_drawn_where_its_run_has_got_to) {
    scratch_write("friend.txt", "0 right down\n");
    scratch_write("my.level", "..@.......................E\n" FLOOR);
    rig_open("@my.level --ghost @friend.txt");
    rig_type("X");
    rig_wait(1500);
    const char *label = rig.game->ghosts.label;
    rig.game->ghosts.label = NULL;
    remember_picture();
    rig.game->ghosts.label = label;
    Rect ghost = changed_area();
    const ef_player *player = &rig.game->ghosts.ghost.run.sim.world.player;
    assert_true(player->x > 150);
    assert_near(ghost.x + ghost.width / 2, player->x, 4);
    assert_near(ghost.y + ghost.height, player->y, 2);
}

TEST(the_editor_draws_the_room_that_is_being_made) {
    rig_open("edit");
    rig_wait(9000);
    const Editor *editor = &rig.app->editor;
    remember_picture();
    Problem problem;
    Level *level =
        edit_paint(editor_level(editor), (Stroke){{20, 3}, {21, 4}, true}, TILE_SOLID, &problem);
    assert_true(editor_change(&rig.app->editor, level));
    rig.game->view.camera = editor->camera;
    Rect drawn = changed_area();
    assert_near(drawn.x + drawn.width / 2, 21 * TILE_SIZE, 3);
    assert_near(drawn.y + drawn.height / 2, 4 * TILE_SIZE, 6);
}

/* The rows of a cell's arc that have an ink in them, in px of the picture. */
static double arc_height(int row, Ink ink) {
    int top = 540;
    int bottom = 0;
    for (int y = 2 * (194 + 38 * row); y < 2 * (230 + 38 * row); y++) {
        for (int x = 2 * 108; x < 2 * 146; x++) {
            bool inked = rig_pixels[y][x] == (ink_argb(ink) & 0xffffff);
            top = inked ? SDL_min(top, y) : top;
            bottom = inked ? y : bottom;
        }
    }
    return (bottom - top) / 2.0 - 2; /* less a dot */
}

/* Whether the picture has these words at this place, in this ink. */
static bool is_written(double right, double y, Ink ink, const char *words) {
    Canvas *canvas = &rig.app->canvas;
    remember_picture();
    assert_true(canvas_begin(canvas));
    canvas_fill(canvas, WHOLE_SCREEN, INK_SHADOW);
    text_right(canvas, right, y, ink, "%s", words);
    canvas_end(canvas);
    SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB888, rig_pixels, 960 * 4);
    bool same = true;
    for (int i = 0; i < 20 * 40; i++) {
        int row = 2 * (int)y + i / 40;
        int column = 2 * (int)right - i % 40;
        same &= (rig_pixels[row][column] & 0xffffff) == before[row][column];
    }
    return same;
}

TEST(the_proof_draws_and_writes_the_heights_that_the_maths_gives) {
    rig_open("");
    rig_key(SDL_SCANCODE_UP, true);
    rig_wait(3000);
    rig_picture();
    double gravity = 2 * 56 / (0.35 * 0.35);
    double euler = 0.4 * (gravity * 0.35 - gravity * 0.1 * 1.5); /* four steps of 0.1 s */
    assert_near(arc_height(1, INK_EMBER), 30, 1.5);
    assert_near(arc_height(0, INK_MINT), 30 * 56 / euler, 1.5);
    assert_true(is_written(175, 201, INK_MINT, "56.0"));
    assert_true(is_written(175, 239, INK_EMBER, phrase("%.1f", euler).text));
}

TEST_MAIN(RIGGED(each_thing_that_moves_is_drawn_where_it_is),
          RIGGED(a_field_is_tinted_outlined_and_labelled),
          RIGGED(the_ghost_is_drawn_where_its_run_has_got_to),
          RIGGED(the_editor_draws_the_room_that_is_being_made),
          RIGGED(the_proof_draws_and_writes_the_heights_that_the_maths_gives),
          RIGGED(the_heros_pixels_are_where_the_player_is),
          RIGGED(each_kind_of_tile_is_drawn_on_its_cell),
          RIGGED(the_camera_keeps_the_player_in_view_looks_ahead_and_stays_inside_the_room),
          RIGGED(a_hint_goes_away_once_play_is_under_way_unless_the_room_has_fields),
          RIGGED(a_jump_a_crystal_a_death_and_the_exit_are_each_heard))
