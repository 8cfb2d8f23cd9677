/* A seeded random walk through all that can happen to a room, in two windows. Each stroke is on a
 * cell of its own, so the stored rooms show which have been kept. */
#include "editing.h"

enum { WIDTH = 30, ROWS = 8, STEPS = 120, SEEDS = 4 };

/* The second window shares the first one's game, and looks at the files only now and then. */
static Editor second;
static Ui second_ui;

static bool wanted[ROWS][WIDTH];
static int strokes, rooms_beaten;

static void mark(bool cells[ROWS][WIDTH], const Level *level, bool value) {
    for (int i = 0; i < ROWS * WIDTH; i++) {
        if (level_tile(level, i % WIDTH, i / WIDTH) == TILE_SOLID) {
            cells[i / WIDTH][i % WIDTH] = value;
        }
    }
}

static void assert_nothing_is_lost(void) {
    static Document stored;
    bool found[ROWS][WIDTH] = {{false}};
    int beaten = 0;
    Rooms *rooms = rig.game->rooms;
    rooms_list_own(rooms, rig.app->saves.folder.text);
    game_find_room(rig.game);
    for (const Room *room = rooms->list + BUILT_IN_ROOMS; room < rooms->list + rooms->count;
         room++) {
        Problem problem;
        assert_true(document_open(&stored, room->path, &problem) && !*problem.text);
        mark(found, room->level, true);
        mark(found, document_level(&stored), true);
        beaten += document_run(&stored) != NULL;
        document_close(&stored);
    }
    for (int i = 0; i < ROWS * WIDTH; i++) {
        assert_true(found[i / WIDTH][i % WIDTH] || !wanted[i / WIDTH][i % WIDTH]);
    }
    assert_true(beaten >= rooms_beaten);
    rooms_beaten = beaten;
}

static void stroke(Editor *window) {
    tool_move_cursor(window, (Cell){strokes % WIDTH, strokes / WIDTH});
    tool_press(window, true, false);
    tool_release(window);
    wanted[strokes / WIDTH][strokes % WIDTH] = true;
    strokes++;
}

/* What is taken back is no longer wanted. With no save from elsewhere, that is one stroke at most.
 */
static void undo(Editor *window) {
    bool taken[ROWS][WIDTH] = {{false}};
    mark(taken, editor_level(window), true);
    editor_request(window, ASK(EDIT_UNDO, 0));
    mark(taken, editor_level(window), false);
    int count = 0;
    for (int i = 0; i < ROWS * WIDTH; i++) {
        count += taken[i / WIDTH][i % WIDTH];
        wanted[i / WIDTH][i % WIDTH] &= !taken[i / WIDTH][i % WIDTH];
    }
    assert_true(count <= 1 || window->document.saved_bytes != 0);
}

static void solve(Editor *window) {
    editor_request(window, ASK(EDIT_ASK, 0));
    while (window->answer.solver && !document_run(&window->document)) {
        answer_work(&window->answer, &window->document);
    }
    editor_request(window, ASK(EDIT_DONE, 0));
    rooms_beaten = SDL_max(rooms_beaten, 1);
}

static void open_both(void) {
    Path first = rig.app ? editor()->document.path : (Path){""};
    if (second.game) {
        editor_close(&second);
    }
    rig_open(*first.text ? phrase("edit @%s", file_name(first.text)).text : "edit");
    second = (Editor){.game = rig.game, .ui = &second_ui};
    assert_true(editor_open(&second, NO_ROOM, NULL));
}

static void act(Editor *window, uint32_t pick) {
    static const Verb verbs_used[] = {EDIT_SAVE, EDIT_SAVE, EDIT_COPY, EDIT_REDO};
    if (pick < 10 && strokes < ROWS * WIDTH) {
        stroke(window);
    } else if (pick < 13) {
        undo(window);
    } else if (pick < 17) {
        editor_request(window, ASK(verbs_used[pick - 13], 0));
    } else if (pick == 17) {
        solve(window);
    } else if (pick == 18) {
        editor_new(window);
    }
    editor_tend_files(window);
}

TEST(no_stroke_and_no_winning_run_is_lost) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        ef_rng rng = {seed};
        SDL_zeroa(wanted);
        strokes = rooms_beaten = 0;
        open_both();
        for (int step = 0; step < STEPS; step++) {
            uint32_t pick = ef_rng_next(&rng) % 23;
            Editor *window = ef_rng_next(&rng) % 3 ? editor() : &second;
            if (pick == 21) { /* a kill leaves no chance to write */
                Path path = editor()->document.path;
                document_close(&editor()->document);
                editor()->document.path = path;
            }
            if (pick >= 21) {
                open_both();
            } else {
                act(window, pick);
            }
            assert_nothing_is_lost();
        }
        assert_true(strokes > 30 && rooms_beaten > 0);
        editor_close(&second);
        second = (Editor){0};
        rig_reset(NULL);
    }
}

TEST_MAIN(RIGGED(no_stroke_and_no_winning_run_is_lost))
