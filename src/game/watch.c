/* Watching a recording: a bar to drag, and keys that pause it, step it and slow it. Any moment is
 * reached by replaying the log up to it. */
#include "game/hud.h"

#include "platform/page.h"

void watch_toggle(Game *game) {
    if (game->shown == &game->replay) {
        game->shown = &game->run;
    } else if (is_watching(game)) {
        IN_BROWSER
        ? page_race()
        : notice_say(game->notice,
                     "To race this run, start Evenfall by itself and drop the file on it");
        return;
    } else if (game->ghosts.label) {
        run_start(&game->replay, &game->ghosts.ghost.run.def);
        run_frame(&game->replay, game->run.clock.real_ns);
        game->shown = &game->replay;
    } else {
        notice_say(game->notice, "%s",
                   game_spell(game, "There is no ghost here to watch. {G} chooses another.").text);
        return;
    }
    game->paused = false;
    game->watch = (Watch){.seek_ns = -1};
    game_show_another_moment(game);
}

int64_t watch_length_ns(const Game *game) {
    const Run *run = game->shown;
    bool known = run->def.end_ns != NO_END && !run->def.end_on_ground;
    int64_t end_ns = known ? run->def.end_ns : run->def.log->end_ns;
    return later(run->over ? 1 : end_ns, run->clock.play_ns);
}

enum { ICON_BACK = -1, ICON_PLAY, ICON_STEP, ICON_PAUSE };

static void draw_icon(Canvas *canvas, Point at, int which) {
    if (which == ICON_PAUSE) {
        canvas_fill(canvas, (Rect){at.x - 3, at.y - 3, 2, 7}, INK_GOLD);
        canvas_fill(canvas, (Rect){at.x + 1, at.y - 3, 2, 7}, INK_GOLD);
    } else {
        text_centre(canvas, at.x + 1, at.y - 5, which ? INK_CREAM : INK_GOLD,
                    which < 0 ? "◀" : "▶");
        canvas_fill(canvas, (Rect){at.x + (which > 0 ? 4 : -5), at.y - 3, which != 0, 7},
                    INK_CREAM);
    }
}

void watch_describe(const Game *game, Ui *ui, double top) {
    static const char *const speeds[] = {"full", "1/2", "1/4", "1/8", "1/16"};
    const Run *run = game->shown;
    bool stopped = game->paused || run->over;
    bool touch = game->keys->device == DEVICE_TOUCH;
    SET_PEN(ui, .look = LOOK_FACE, .area = {SCREEN_WIDTH, top + 15, 0, 12}, .ink = INK_NIGHT,
            .style = "command");
    ui_add(ui_leftwards(ui, 70), ASK(DO_SPEED, 0), "Speed\t%s", speeds[game->watch.slowness])->key =
        touch ? NULL : "↑ ↓ speed";
    ui_add(ui_leftwards(ui, 84), ASK(DO_WATCH, 0),
           is_scripted(game) ? "Race it?" : "Stop watching");
    ui_add(ui_leftwards(ui, 50), ASK(DO_RESTART, 0), "Again");

    SET_PEN(ui, .repeats = true, .look = LOOK_FACE, .area = {3, top + 2, 17, 11}, .ink = INK_PLUM,
            .icon = draw_icon, .style = "transport", .pitch = {18, 0});
    ui_add(ui, (Request){DO_ADVANCE, 0, -1, 0}, "Back")->which = ICON_BACK;
    Widget *pause = ui_add(ui, ASK(DO_PAUSE, 0), stopped ? "Play" : "Pause");
    pause->which = stopped ? ICON_PLAY : ICON_PAUSE;
    pause->repeats = false;
    ui_command(ui, DO_ADVANCE)->which = ICON_STEP;

    Rect track = {60, top + 1, SCREEN_WIDTH - 162, 13};
    SET_PEN(ui, WIDGET_SLIDER, .look = LOOK_ROW, .area = track, .field = track.width,
            .ink = INK_NIGHT, .style = "slider");
    ui_add(ui, (Request){DO_SEEK, 0, 0, 0}, "%s", "")->share =
        (double)run->clock.play_ns / (double)watch_length_ns(game);
    SET_PEN(ui, .look = LOOK_CENTRED, .area = {SCREEN_WIDTH - 102, top + 2, 102, 12},
            .ink = INK_SLATE, .style = "caption");
    ui_add(ui, NO_REQUEST, VALUE("%s") " of %s", time_text(run->clock.play_ns).text,
           time_text(watch_length_ns(game)).text);
}

void watch_draw(Canvas *canvas, const Game *game, double top) {
    static const char *const held_names[BUTTON_COUNT] = {"←", "→", "jump", "slow"};
    canvas_fill(canvas, (Rect){0, top, SCREEN_WIDTH, WATCH_HEIGHT}, INK_NIGHT);
    double x = text_left(canvas, 4, top + 15, INK_SLATE, "held ");
    for (int button = 0; button < BUTTON_COUNT; button++) {
        bool held = game->shown->input.held & 1U << button;
        double width = text_width(canvas, held_names[button]) + 6;
        canvas_fill(canvas, (Rect){x, top + 15, width, 12}, held ? INK_TEAL : INK_SHADOW);
        text_left(canvas, x + 3, top + 15, held ? INK_CREAM : INK_SLATE, "%s", held_names[button]);
        x += width + 2;
    }
    if (game->keys->device != DEVICE_TOUCH) {
        text_left(canvas, x + 8, top + 15, INK_MIST, KEY("%s") " pause   " KEY("← →") " one frame",
                  game->keys->device ? "A" : "Space");
    }
}
