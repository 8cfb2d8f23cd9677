#include "platform/navigation.h"

Navigation navigation_of(const Event *event) {
    int code = event->code;
    bool pressed = event->kind == EVENT_DOWN;
    if (!pressed && event->kind != EVENT_REPEAT) {
        return (Navigation){0};
    }
    bool up = code == SDL_SCANCODE_UP || code == PAD_UP;
    bool down = code == SDL_SCANCODE_DOWN || code == PAD_DOWN;
    bool left = code == SDL_SCANCODE_LEFT || code == PAD_LEFT;
    bool right = code == SDL_SCANCODE_RIGHT || code == PAD_RIGHT;
    bool confirm = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER ||
                   code == SDL_SCANCODE_SPACE || code == PAD_A;
    bool back = event->symbol == SDLK_ESCAPE || code == PAD_B || code == PAD_START;
    return (Navigation){down - up, right - left, pressed && confirm, pressed && back};
}
