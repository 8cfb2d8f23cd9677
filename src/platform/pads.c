#include "platform/pads.h"

/* Of 32767. The gap keeps a stick at the edge of the dead zone from chattering. */
enum { TILT_ON = 11000, TILT_OFF = 8000 };

void pads_start(void) {
    /* A Nintendo pad has its A where others have B, and jump belongs under the thumb. */
    SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static Pad *find(Pads *pads, SDL_JoystickID id) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads->list[i].handle && pads->list[i].id == id) {
            return &pads->list[i];
        }
    }
    return NULL;
}

static void attach(Pads *pads, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    for (int i = 0; i < MAX_PADS && !find(pads, id); i++) {
        if (!pads->list[i].handle) {
            pads->list[i] = (Pad){.handle = SDL_GameControllerOpen(device), .id = id};
        }
    }
}

static int tilt_of(int value, int before) {
    int sign = value < 0 ? -1 : 1;
    return value * sign > (sign == before ? TILT_OFF : TILT_ON) ? sign : 0;
}

void pads_handle(Pads *pads, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        attach(pads, event->cdevice.which);
        return;
    }
    Pad *pad = find(pads, event->cdevice.which); /* every controller event starts this way */
    if (!pad) {
        return;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(pad->handle);
        *pad = (Pad){0};
    } else if (event->type == SDL_CONTROLLERAXISMOTION &&
               event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
        pad->tilt[event->caxis.axis] = tilt_of(event->caxis.value, pad->tilt[event->caxis.axis]);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.button < 32) {
        pad->buttons |= 1U << event->cbutton.button;
    } else if (event->type == SDL_CONTROLLERBUTTONUP && event->cbutton.button < 32) {
        pad->buttons &= ~(1U << event->cbutton.button);
    }
}

unsigned pads_held(const Pads *pads) {
    static const struct {
        int control;
        SDL_GameControllerButton button;
        SDL_GameControllerAxis axis;
        int tilt; /* 0 if no axis stands in for the button */
    } sources[] = {
        {PAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_AXIS_LEFTX, -1},
        {PAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_AXIS_LEFTX, 1},
        {PAD_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_AXIS_LEFTY, -1},
        {PAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_AXIS_LEFTY, 1},
        {PAD_SHOULDER, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1},
        {PAD_SHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1},
        {.control = PAD_A, .button = SDL_CONTROLLER_BUTTON_A},
        {.control = PAD_B, .button = SDL_CONTROLLER_BUTTON_B},
        {.control = PAD_X, .button = SDL_CONTROLLER_BUTTON_X},
        {.control = PAD_Y, .button = SDL_CONTROLLER_BUTTON_Y},
        {.control = PAD_BACK, .button = SDL_CONTROLLER_BUTTON_BACK},
        {.control = PAD_START, .button = SDL_CONTROLLER_BUTTON_START},
    };
    unsigned held = 0;
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        for (size_t i = 0; i < SDL_arraysize(sources); i++) {
            if (pad->buttons & 1U << sources[i].button ||
                (sources[i].tilt != 0 && pad->tilt[sources[i].axis] == sources[i].tilt)) {
                held |= 1U << (sources[i].control - FIRST_PAD_CODE);
            }
        }
    }
    return held;
}
