#include "scenes/hotkeys.h"
#include "scenes/menu.h"
#include "view/key_names.h"
#include "view/text.h"

#define PAD_MOVES VALUE("Gamepad:") " stick or d-pad runs, " KEY("A") " jumps, "
#define PAD_SLOW_AND_RESTART KEY("X") " or a shoulder is bullet time, " KEY("Y") " restarts, "
#define PAD_REST KEY("Back") " steps the cap and " KEY("Start") " opens the menu."
#define TRY_A_CAP VALUE("Try this:") " jump, press " KEY("F") " until the cap is 10, "
#define TRY_SAME "and jump again. The height is the same. Now press "
#define TRY_EULER KEY("M") " for euler, as most tutorials write it, and jump once more."

enum { KEY_COUNT = BUTTON_COUNT + HOTKEY_COUNT, ROWS = (KEY_COUNT + 1) / 2, PITCH = 144 / ROWS };

static Transition handle(Menu *menu, Shared *shared, const Event *event) {
    (void)menu;
    Navigation navigation = navigation_of(event);
    bool again = hotkey_pressed(event, &shared->saves.settings.bindings) == HOTKEY_HELP;
    bool done = navigation.back || navigation.confirm || event->kind == EVENT_MOUSE_DOWN;
    return again || done ? GO_TO(SCENE_BACK) : STAY;
}

static void draw_key(Canvas *canvas, int index, const char *keys, const char *help) {
    double x = index < ROWS ? 124 : 290;
    text_right(canvas, x, 36 + index % ROWS * PITCH, INK_GOLD, "%s", keys);
    text_left(canvas, x + 8, 36 + index % ROWS * PITCH, INK_CREAM, "%s", help);
}

static void draw(const Menu *menu, const Shared *shared, Canvas *canvas) {
    (void)menu;
    canvas_panel(canvas, (Rect){44, 14, 392, 242});
    text_centre(canvas, SCREEN_WIDTH / 2.0, 20, INK_GOLD, "Keys");
    for (int button = 0; button < BUTTON_COUNT; button++) {
        KeyNames names = key_names(&shared->saves.settings.bindings, button, KEYS_PER_BUTTON);
        draw_key(canvas, button, names.text, button_kinds[button].help);
    }
    for (int i = 0; i < HOTKEY_COUNT; i++) {
        draw_key(canvas, BUTTON_COUNT + i, hotkeys[i].label, hotkeys[i].help);
    }
    text_centre(
        canvas, SCREEN_WIDTH / 2.0, 184, INK_MIST,
        KEY("Shift") " with " KEY("F") " or " KEY(
            "M") " steps backwards. Drop a level, a recording, a tuning or a capture here.");
    canvas_fill(canvas, (Rect){56, 198, 368, 1}, INK_PLUM);
    text_wrapped(canvas, (Rect){56, 202, 368, 20}, INK_MIST,
                 PAD_MOVES PAD_SLOW_AND_RESTART PAD_REST);
    text_wrapped(canvas, (Rect){56, 227, 368, 30}, INK_MIST, TRY_A_CAP TRY_SAME TRY_EULER);
}

const MenuScene help_page = {NULL, handle, draw, false};
