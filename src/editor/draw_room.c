/* The room as the game draws it, with the grid and what the editor knows over it. */
#include "editor/editor.h"
#include "view/sprites.h"

static Rect cell_area(Cell cell) {
    return (Rect){cell.column * (double)TILE_SIZE, cell.row * (double)TILE_SIZE, TILE_SIZE,
                  TILE_SIZE};
}

static void draw_grid(Canvas *canvas, const Level *level, Rect view, bool rails) {
    double width = level->width * (double)TILE_SIZE;
    double height = level->height * (double)TILE_SIZE;
    double hair = 1.0 / canvas->scale;
    Cell first = {SDL_max(0, cell_at(view.x)), SDL_max(0, cell_at(view.y))};
    Cell last = {SDL_min(level->width - 1, cell_at(view.x + view.width)),
                 SDL_min(level->height - 1, cell_at(view.y + view.height))};
    for (Cell cell = first; cell.column <= last.column; cell.column++) {
        canvas_tint(canvas, (Rect){cell_area(cell).x, 0, hair, height}, INK_CREAM, 0.1);
    }
    for (Cell cell = first; cell.row <= last.row; cell.row++) {
        canvas_tint(canvas, (Rect){0, cell_area(cell).y, width, hair}, INK_CREAM, 0.1);
        /* The game draws a rail only where something runs on it. */
        for (cell.column = first.column; rails && cell.column <= last.column; cell.column++) {
            Tile tile = level_tile(level, cell.column, cell.row);
            if (tile == TILE_RAIL_ACROSS || tile == TILE_RAIL_UPRIGHT) {
                sprite_draw(canvas,
                            tile == TILE_RAIL_ACROSS ? SPRITE_RAIL_ACROSS : SPRITE_RAIL_UPRIGHT,
                            middle_of(cell));
            }
        }
    }
    const Rect outside[] = {{-SCREEN_WIDTH, 0, SCREEN_WIDTH, height},
                            {width, 0, SCREEN_WIDTH, height},
                            {view.x, -SCREEN_HEIGHT, view.width, SCREEN_HEIGHT},
                            {view.x, height, view.width, SCREEN_HEIGHT}};
    for (int i = 0; i < COUNT(outside); i++) {
        canvas_tint(canvas, outside[i], INK_NIGHT, 0.7);
    }
    canvas_outline(canvas, (Rect){-1, -1, width + 2, height + 2}, INK_SLATE);
}

static void draw_trail(Canvas *canvas, const Trail *trail, double size, Ink ink) {
    for (int i = 0; i < SDL_min(trail->count, MAX_TRAIL_DOTS); i++) {
        const TrailDot *dot = &trail->dots[i];
        Point before = trail->dots[SDL_max(i - 1, 0)].feet;
        double gap = hypot(dot->feet.x - before.x, dot->feet.y - before.y);
        /* A field's frames are far apart, and a respawn further. */
        bool leaps = gap > 8 && gap < 80 && !trail->dots[SDL_max(i - 1, 0)].died;
        if (leaps) {
            canvas_line(canvas, before, dot->feet, 0.5, ink);
        }
        canvas_dot(canvas, dot->feet, leaps ? 2.5 : size, ink);
        if (dot->died) {
            canvas_dot(canvas, (Point){dot->feet.x, dot->feet.y - 6}, 9, INK_NIGHT);
            text_centre(canvas, dot->feet.x, dot->feet.y - 12, INK_RED, "×");
        }
    }
}

/* Words on a dark ground, which stand over a point and keep inside the view. */
static void draw_tag(Canvas *canvas, Rect view, Point at, Ink ink, const char *text) {
    double width = text_width(canvas, text) + 5;
    Rect tag = {clamp(floor(at.x - width / 2), view.x, view.x + view.width - width),
                fmax(floor(at.y) - 13, view.y + BAR_HEIGHT), width, LINE_HEIGHT + 2};
    canvas_tint(canvas, tag, INK_NIGHT, 0.75);
    text_left(canvas, tag.x + 3, tag.y, ink, "%s", text);
}

static void draw_jumps(Canvas *canvas, const Editor *editor, Rect view) {
    Point feet = editor->jumps[0].dots[0].feet;
    if (editor->jumps[0].count == 0) {
        return;
    }
    draw_trail(canvas, &editor->jumps[0], 1, INK_CREAM);
    draw_trail(canvas, &editor->jumps[1], 1, INK_CREAM);

    const Level *level = editor_level(editor);
    double y = fmax(feet.y - fmax(editor->jump_height, 18) - 8, view.y + BAR_HEIGHT + 13);
    for (const Field *field = level->fields; field < level->fields + level->field_count; field++) {
        Rect area = cell_area(field->corner);
        double label_y = fmax(area.y, view.y + BAR_HEIGHT + 13); /* its label stands on this */
        bool beside = feet.x > area.x - 40 && feet.x < fmax(area.x, view.x) + 180;
        y = beside && fabs(y - label_y) < 15 ? label_y + 15 : y;
    }
    draw_tag(canvas, view, (Point){feet.x, y}, INK_MIST,
             phrase("jump %.0f px", editor->jump_height).text);
}

static void draw_answer(Canvas *canvas, const Answer *answer, bool beaten, Rect view) {
    const Run *ghost = &answer->ghost.run;

    if (!answer->solver) {
        draw_trail(canvas, &answer->trail, 1.5, beaten ? INK_GOLD : INK_ROSE);
    }
    if (!answer->solver && !ghost->sim.world.finished && ghost->sim.world.dead_ns == 0) {
        hero_draw(canvas, terrain_footing(&ghost->sim.world, run_pose(ghost).feet),
                  hero_frame(ghost), ghost->sim.world.player.facing, HERO_MIST);
    }
    if (beaten || answer->report.moves == 0 || answer->report.verdict == VERDICT_FOUND) {
        return;
    }
    if (answer->solver) {
        canvas_dot(canvas, answer->report.furthest, 4, INK_ROSE);
    } else {
        Point feet = answer->report.furthest;
        canvas_outline(canvas, (Rect){feet.x - 7, feet.y - 17, 14, 18}, INK_ROSE);
        draw_tag(canvas, view, (Point){feet.x, feet.y - 18}, INK_ROSE, "got this far");
    }
}

void editor_draw_room(Canvas *canvas, const Editor *editor) {
    const Level *level = editor_level(editor);
    bool answering = editor->tray == TRAY_ANSWER;
    const Run *run = answering ? &editor->answer.ghost.run : &editor->still;
    RoomView shown = {.height = SCREEN_HEIGHT - STATUS_HEIGHT - (IN_BROWSER ? 0 : TRAY_HEIGHT),
                      .pose = run_pose(run),
                      .camera = editor->camera,
                      .closer = editor->zoom - 1,
                      .time_ns = editor->time_ns};
    Rect view = room_view_area(&shown);
    room_view_draw_room(canvas, &shown, run);
    draw_grid(canvas, level, view, !answering);
    for (int i = 0; i < level->sign_count; i++) {
        sign_draw(canvas, editor->game, &level->signs[i]);
    }
    for (int i = 0; i < level->checkpoint_count; i++) {
        Point feet = feet_in(level->checkpoints[i]);
        text_centre(canvas, feet.x, feet.y - 28, INK_GOLD, "%d", i + 1);
    }
    hero_draw(canvas, feet_in(level->start), HERO_IDLE, 1, HERO_SOLID);
    if (answering) {
        draw_answer(canvas, &editor->answer, document_run(&editor->document), view);
    } else {
        draw_trail(canvas, &editor->path, 1.5, INK_MINT);
        if (!editor->drag.active && (editor->tray == TRAY_USUAL || editor->tray == TRAY_FIELD)) {
            draw_jumps(canvas, editor, view);
        }
        Rect cursor = cell_area(editor->cursor);
        canvas_outline(canvas, (Rect){cursor.x - 1, cursor.y - 1, 18, 18}, INK_GOLD);
    }
    canvas->scale /= editor->zoom;
    canvas_look_at(canvas, (Point){0, 0});
}
