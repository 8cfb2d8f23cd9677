/* Watching a recording: a bar to drag, and keys that pause it, step it and slow it. Any moment is
 * reached by replaying the log up to it. */
#include "game/hud.h"

#include <math.h>

static const Rect track = {62, 3, SCREEN_WIDTH - 62 - 104, 9};

void watch_toggle(Game *game) {
    if (game->shown == &game->replay) {
        game->shown = &game->run;
    } else if (is_watching(game)) {
        notice_say(game->notice,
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

const char *watch_speed(const Game *game) {
    static const char *const speeds[] = {"full", "1/2", "1/4", "1/8", "1/16"};
    return speeds[game->watch.slowness];
}

int64_t watch_length_ns(const Game *game) {
    const Run *run = game->shown;
    bool known = run->def.end_ns != NO_END && !run->def.end_on_ground;
    int64_t end_ns = known ? run->def.end_ns : run->def.log->end_ns;
    return later(run->over ? 1 : end_ns, run->clock.play_ns);
}

void watch_step(Game *game, int direction) {
    int64_t from_ns = game->watch.seek_ns >= 0 ? game->watch.seek_ns : game->shown->clock.play_ns;
    game->watch.seek_ns =
        later(from_ns + direction * ef_seconds_to_ns(1 / pacing_fps(game->pacing)), 0);
    game->paused = true;
}

Request watch_handle(Game *game, const Event *event) {
    Watch *watch = &game->watch;
    if (event->kind == EVENT_MOUSE_DOWN) {
        double reach = event->touch ? 16 : 3;
        Rect area = {track.x - 3, watch_top(game) + track.y - reach, track.width + 6,
                     track.height + reach + 2};
        watch->dragging = rect_contains(area, (Point){event->x, event->y});
    }
    if (watch->dragging && is_mouse(event)) {
        watch->seek_ns = nearest(clamp((event->x - track.x) / track.width, 0, 1) *
                                 (double)watch_length_ns(game));
    }
    watch->dragging &= event->kind != EVENT_MOUSE_UP && event->kind != EVENT_FOCUS_LOST;

    Navigation navigation = navigation_of(event);
    if (navigation.adjust) {
        return (Request){DO_ADVANCE, navigation.adjust};
    }
    if (navigation.move) {
        return (Request){DO_SPEED, navigation.move};
    }
    return navigation.confirm ? (Request){DO_PAUSE, 0} : NO_REQUEST;
}

static void draw_transport(Canvas *canvas, Game *game, double y) {
    static const Request requests[] = {{DO_ADVANCE, -1}, {DO_PAUSE, 0}, {DO_ADVANCE, 1}};
    for (int i = 0; i < COUNT(requests); i++) {
        Rect button = {3 + 18 * i, y + 2, 16, 11};
        double middle = button.x + 8;
        canvas_fill(canvas, button, INK_PLUM);
        hud_add_target(game, button, requests[i]);
        if (i == 1 && !game->paused && !game->shown->over) {
            canvas_fill(canvas, (Rect){middle - 3, y + 4, 2, 7}, INK_GOLD);
            canvas_fill(canvas, (Rect){middle + 1, y + 4, 2, 7}, INK_GOLD);
        } else {
            text_centre(canvas, middle + 1, y + 2, i == 1 ? INK_GOLD : INK_CREAM, i ? "▶" : "◀");
        }
        if (i != 1) {
            canvas_fill(canvas, (Rect){middle + (i ? 4 : -5), y + 4, 1, 7}, INK_CREAM);
        }
    }
}

void watch_draw(Canvas *canvas, Game *game, double top) {
    static const char *const held_names[BUTTON_COUNT] = {"←", "→", "jump", "slow"};
    const Run *run = game->shown;
    canvas_fill(canvas, (Rect){0, top, SCREEN_WIDTH, WATCH_HEIGHT}, INK_NIGHT);
    draw_transport(canvas, game, top);
    double part = track.width * (double)run->clock.play_ns / (double)watch_length_ns(game);
    canvas_fill(canvas, (Rect){track.x, top + track.y + 3, track.width, 3}, INK_PLUM);
    canvas_fill(canvas, (Rect){track.x, top + track.y + 3, part, 3}, INK_EMBER);
    canvas_fill(canvas, (Rect){track.x + part - 1.5, top + track.y, 3, track.height}, INK_GOLD);
    text_right(canvas, SCREEN_WIDTH - 5, top + 2, INK_SLATE, VALUE("%s") " of %s",
               time_text(run->clock.play_ns).text, time_text(watch_length_ns(game)).text);

    double x = text_left(canvas, 4, top + 15, INK_SLATE, "held ");
    for (int button = 0; button < BUTTON_COUNT; button++) {
        bool held = run->input.held & 1U << button;
        double width = text_width(canvas, held_names[button]) + 6;
        canvas_fill(canvas, (Rect){x, top + 15, width, 12}, held ? INK_TEAL : INK_SHADOW);
        text_left(canvas, x + 3, top + 15, held ? INK_CREAM : INK_SLATE, "%s", held_names[button]);
        x += width + 2;
    }
    bool touch = game->keys->device == DEVICE_TOUCH;
    Point pen = {SCREEN_WIDTH - 5, top + 15};
    if (run == &game->replay) {
        hud_button(canvas, game, &pen, (Request){DO_WATCH, 0},
                   touch ? "{Stop watching}" : "{V} leave");
    }
    char speed[32];
    snprintf(speed, sizeof speed, touch ? "{Speed}: %s" : "{↑ ↓} speed: %s", watch_speed(game));
    hud_button(canvas, game, &pen, (Request){DO_SPEED, 0}, speed);
    if (!touch) {
        char pause[32];
        snprintf(pause, sizeof pause, "{%s} %s", game->keys->device ? "A" : "Space",
                 game->paused || run->over ? "play" : "pause");
        hud_button(canvas, game, &pen, (Request){DO_ADVANCE, 1}, "{← →} one frame");
        hud_button(canvas, game, &pen, (Request){DO_PAUSE, 0}, pause);
    }
}
