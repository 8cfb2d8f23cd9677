/* The window, the keys and the loop. An argument is seconds to run. */
#include "hills.h"

#include <evenfall/sdl2.h>
#include <stdio.h>

static const char *const help =
    "Gather the five gems, then press R and race your ghost.\n"
    "Arrows, WASD or a stick: run, climb and crouch.  Space or Z: jump, again in the air or at a\n"
    "wall, or with Down to drop.  X: dash.  Shift: slow time.  P: pause.  F: 10 or 60 fps.";

static const struct {
    int button;
    SDL_Scancode keys[2];
    SDL_GameControllerButton pad;
} bindings[] = {
    {EF_LEFT, {SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {EF_RIGHT, {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {UP, {SDL_SCANCODE_UP, SDL_SCANCODE_W}, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {DOWN, {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {EF_JUMP, {SDL_SCANCODE_SPACE, SDL_SCANCODE_Z}, SDL_CONTROLLER_BUTTON_A},
    {DASH, {SDL_SCANCODE_X, SDL_SCANCODE_X}, SDL_CONTROLLER_BUTTON_X},
    {EF_SLOW, {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {RESTART, {SDL_SCANCODE_R, SDL_SCANCODE_R}, SDL_CONTROLLER_BUTTON_BACK}};

/* Besides its scancodes, a button has these two keys. */
enum { PAD_KEY = -1, STICK_KEY = -2 };

static void push_event(ef_input *input, const SDL_Event *event, int64_t time_ns) {
    bool down = event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERBUTTONDOWN;
    bool is_key = (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && !event->key.repeat;
    bool is_pad = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (is_key && (event->key.keysym.scancode == bindings[i].keys[0] ||
                       event->key.keysym.scancode == bindings[i].keys[1])) {
            ef_input_push_key(input, time_ns, bindings[i].button, (int)event->key.keysym.scancode,
                              down);
        } else if (is_pad && event->cbutton.button == bindings[i].pad) {
            ef_input_push_key(input, time_ns, bindings[i].button, PAD_KEY, down);
        }
    }
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        double position = event->caxis.value / 32767.0;
        if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
            ef_input_push_stick(input, time_ns, position, 0.2);
        } else if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
            ef_input_push_key(input, time_ns, UP, STICK_KEY, position < -0.6);
            ef_input_push_key(input, time_ns, DOWN, STICK_KEY, position > 0.6);
        }
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    }
}

static bool is_press(const SDL_Event *event, SDL_Scancode key) {
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.scancode == key;
}

static const char *news_of(const Race *race) {
    if (race->clock.paused) {
        return "paused";
    }
    if (race->valley.gems == ALL_GEMS) {
        return "all the gems! R races this run";
    }
    if (race->attempts == 1 || !ef_replay_ended(&race->playback)) {
        return "gather the gems; R starts again";
    }
    return valley_hash(&race->ghost) == race->last_hash ? "the ghost ended on your run's hash"
                                                        : "the ghost stopped short";
}

int main(int argc, char **argv) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_Init(SDL_INIT_GAMECONTROLLER); /* if it fails, there are still the keys */
    SDL_CreateWindowAndRenderer(COLUMNS * TILE * 2, ROWS * TILE * 2, SDL_WINDOW_RESIZABLE, &window,
                                &renderer);
    ef_sdl2 *sdl2 = renderer ? ef_sdl2_open(window, ef_sdl2_def_default()) : NULL;
    if (!sdl2) {
        SDL_Log("no window: %s", SDL_GetError());
        return 1;
    }
    SDL_RenderSetLogicalSize(renderer, COLUMNS * TILE, ROWS * TILE);
    puts(help);
    static Race race;
    race_start(&race);
    ef_pacer pacer = {0};
    bool choppy = false;
    int64_t end_ns = argc > 1 ? ef_seconds_to_ns(SDL_atof(argv[1])) : INT64_MAX;

    while (race.clock.play_ns < end_ns) {
        int64_t time_ns = ef_pacer_next(&pacer, ef_sdl2_now(sdl2), 1.0 / (choppy ? 10 : 60));
        ef_clock_begin_frame(&race.clock, ef_sdl2_wait(sdl2, time_ns));
        for (SDL_Event event; ef_sdl2_poll(sdl2, &event, &time_ns);) {
            push_event(&race.input, &event, time_ns);
            end_ns = event.type == SDL_QUIT ? 0 : end_ns;
            choppy ^= is_press(&event, SDL_SCANCODE_F);
            if (is_press(&event, SDL_SCANCODE_P)) {
                ef_clock_pause_at(&race.clock, time_ns, !race.clock.paused);
            }
        }
        race_play_frame(&race);
        draw_race(renderer, &race);
        char title[80];
        snprintf(title, sizeof title, "Hills: %d s, %s", race.valley.ticks / 1000, news_of(&race));
        SDL_SetWindowTitle(window, title);
    }
    printf("ended at x %.1f, y %.1f after %.3f s: %s\n", race.valley.hero.player.x,
           race.valley.hero.player.y, race.valley.ticks / 1000.0, news_of(&race));
    ef_sdl2_close(sdl2);
    SDL_Quit();
    return 0;
}
