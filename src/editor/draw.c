/* All that stands round the room: the bars, the buttons and the words. */
#include "editor/editor.h"
#include "view/sprites.h"

void tool_draw(Canvas *canvas, Point middle, int place) {
    const ToolKind *kind = &tool_kinds[place];
    double x = middle.x;
    double y = middle.y;
    if (kind->tool == TILE_EXIT) { /* the bottom of the door, which is two tiles high */
        SDL_Rect door = {kind->sprite % 16 * 16 + 8, kind->sprite / 16 * 16 + 14, 16, 17};
        canvas_sprite(canvas, SHEET_TILES, door, x - 8, y - 9);
    } else if (kind->tool == TILE_RAIL_ACROSS || kind->tool == TILE_RAIL_UPRIGHT) {
        sprite_draw(canvas, kind->sprite, middle);
        text_centre(canvas, x + 1, y - 6, INK_MIST, kind->tool == TILE_RAIL_ACROSS ? "←→" : "↑ ↓");
    } else if (kind->sprite) {
        sprite_draw(canvas, kind->sprite, middle);
    } else if (kind->tool == TILE_START) {
        hero_draw(canvas, (Point){x, y + 8}, HERO_IDLE, 1, HERO_SOLID);
    } else if (kind->tool == TILE_EMPTY) {
        for (int row = 0; row < 10; row++) {
            canvas_fill(canvas, (Rect){x - floor(row * 0.7) - 1, y - 5 + row, 8, 1},
                        row < 6 ? INK_ROSE : INK_CREAM);
        }
    } else if (kind->tool == TOOL_FIELD) {
        canvas_outline(canvas, (Rect){x - 7, y - 7, 14, 14}, INK_EMBER);
        sprite_draw(canvas, SPRITE_FIELD_MARK + FIELD_HIGHER, middle);
    } else if (kind->tool == TOOL_SIGN) {
        text_centre(canvas, x, y - 6, INK_CREAM, "Ab");
    } else {
        static const Rect hand[] = {{-4, 0, 9, 5},      {-3, 5, 7, 2},   {-4, -5, 1.5, 5},
                                    {-1.5, -7, 1.5, 7}, {1, -6, 1.5, 6}, {3.5, -4, 1.5, 4},
                                    {-7, -1, 2, 3},     {-6, 1, 2, 3}};
        for (const Rect *part = hand; part < hand + COUNT(hand); part++) {
            canvas_fill(canvas, (Rect){x + part->x, y + part->y, part->width, part->height},
                        INK_CREAM);
        }
    }
}

/* Thin bars that show which part of a large room is in view. */
static void draw_scroll_bars(Canvas *canvas, const Editor *editor, double bottom) {
    const Level *level = editor_level(editor);
    double across = (double)SCREEN_WIDTH / (level->width * TILE_SIZE);
    double high = bottom - BAR_HEIGHT;
    double down = high / (level->height * TILE_SIZE);
    double zoom = editor->zoom;
    if (across < zoom) {
        canvas_fill(canvas,
                    (Rect){editor->camera.x * across, bottom - 2, SCREEN_WIDTH * across / zoom, 2},
                    INK_SLATE);
    }
    if (down < zoom) {
        double top = BAR_HEIGHT + (editor->camera.y + BAR_HEIGHT / zoom) * down;
        canvas_fill(canvas, (Rect){SCREEN_WIDTH - 2, top, 2, high * down / zoom}, INK_SLATE);
    }
}

/* What stands at the right of the status line. */
static void draw_aside(Canvas *canvas, const Editor *editor, double y) {
    const Answer *answer = &editor->answer;
    Device device = editor->game->keys->device;
    Phrase keys =
        game_spell(editor->game, device == DEVICE_GAMEPAD
                                     ? "{A} paint  {X} erase  {Y} tools  {Back} play  {Start} more"
                                     : "{Space} paint  {X} erase  {Tab} tools  {Enter} play here");
    if (answer->solver) {
        canvas_fill(canvas, (Rect){0, y - 3, SCREEN_WIDTH, 3}, INK_DUSK);
        canvas_fill(canvas, (Rect){0, y - 3, lerp(4, SCREEN_WIDTH, answer->report.progress), 3},
                    INK_GOLD);
        text_right(canvas, SCREEN_WIDTH - 4, y, INK_MIST, "%.0f moves tried",
                   (double)answer->report.moves);
    } else if (editor->tray == TRAY_USUAL && device != DEVICE_TOUCH &&
               text_width(canvas, editor_status(editor).text) + text_width(canvas, keys.text) <
                   SCREEN_WIDTH - 16) {
        text_right(canvas, SCREEN_WIDTH - 4, y, INK_SLATE, "%s", keys.text);
    }
}

static void draw_title(Canvas *canvas, const Editor *editor, double width) {
    const Level *level = editor_level(editor);
    const char *file = file_name(editor->document.path.text);
    const char *state = document_is_unsaved(&editor->document) ? " unsaved" : "";
    Phrase name;
    copy_label(name.text, MAX_LABEL,
               *level->name                    ? level->name
               : !*file                        ? "New room"
               : editor_is_on_own_room(editor) ? path_stem(file).text
                                               : file);
    text_shorten(canvas, name.text, width - text_width(canvas, state) - 18);
    double x = text_left(canvas, 4, 1, INK_CREAM, "%s", name.text);
    x = text_left(canvas, x, 1, INK_MINT, "%s", document_run(&editor->document) ? " ✓" : "");
    text_left(canvas, x, 1, INK_SLATE, "%s", state);
}

void editor_draw(Canvas *canvas, const Editor *editor) {
    enum { TITLE_WIDTH = 130 };
    const Words *words = &editor->words;
    double top = editor_top(editor);
    editor_draw_room(canvas, editor);
    draw_scroll_bars(canvas, editor, top);
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, INK_NIGHT);
    canvas_fill(canvas, (Rect){0, top, SCREEN_WIDTH, SCREEN_HEIGHT - top}, INK_NIGHT);
    ui_draw(editor->ui, canvas);
    if (top >= BAR_HEIGHT) {
        draw_title(canvas, editor, editor_is_touched(editor) ? SCREEN_WIDTH : TITLE_WIDTH);
    }
    draw_aside(canvas, editor, top);
    if (editor->tray == TRAY_WORDS) {
        strip_draw(canvas, top, true, INK_PLUM,
                   phrase("%.*s" KEY("|") "%s", (int)words->caret, words->sign.text,
                          words->sign.text + words->caret)
                       .text);
    }
}
