#include "platform/events.h"

/* Of 32767. The gap keeps a stick at the edge of the dead zone from chattering. */
enum { TILT_ON = 11000, TILT_OFF = 8000 };

/* px of the picture for a notch of the wheel, and for a swipe across the whole window. */
#define WHEEL_PX 32.0
#define SWIPE_X 480.0
#define SWIPE_Y 270.0

void pads_start(void) {
    /* A Nintendo pad has its A where others have B, and jump belongs under the thumb. */
    SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static Pad *find_pad(Pad *pads, SDL_JoystickID id) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads[i].handle && pads[i].id == id) {
            return &pads[i];
        }
    }
    return NULL;
}

static void attach(Pad *pads, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    for (int i = 0; i < MAX_PADS && !find_pad(pads, id); i++) {
        if (!pads[i].handle) {
            pads[i] = (Pad){.handle = SDL_GameControllerOpen(device), .id = id};
        }
    }
}

static int tilt_of(int value, int before) {
    int sign = value < 0 ? -1 : 1;
    return value * sign > (sign == before ? TILT_OFF : TILT_ON) ? sign : 0;
}

static void pads_handle(Pad *pads, const SDL_Event *event) {
    Pad *pad = find_pad(pads, event->cdevice.which); /* every controller event starts this way */
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        attach(pads, event->cdevice.which);
    } else if (!pad) {
        return;
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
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

/* A bit for each control, counted from FIRST_PAD_CODE. */
static unsigned pads_held(const Pad *pads) {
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
    for (const Pad *pad = pads; pad < pads + MAX_PADS; pad++) {
        for (size_t i = 0; i < SDL_arraysize(sources); i++) {
            if (pad->buttons & 1U << sources[i].button ||
                (sources[i].tilt != 0 && pad->tilt[sources[i].axis] == sources[i].tilt)) {
                held |= 1U << (sources[i].control - FIRST_PAD_CODE);
            }
        }
    }
    return held;
}

static bool from_mouse(const Window *window, EventKind kind, Uint32 mouse, int x, int y,
                       Event *event) {
    SDL_Point size = {1, 1};
    SDL_Point pixels = size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    SDL_GetRendererOutputSize(window->renderer, &pixels.x, &pixels.y);
    *event = (Event){.kind = kind, .touch = mouse == SDL_TOUCH_MOUSEID};
    event->x = (double)x * pixels.x / size.x;
    event->y = (double)y * pixels.y / size.y;
    return true;
}

static bool from_button(const Window *window, const SDL_MouseButtonEvent *button, Event *event) {
    bool right = button->button == SDL_BUTTON_RIGHT;
    EventKind down = right ? EVENT_RIGHT_DOWN : EVENT_MOUSE_DOWN;
    EventKind up = right ? EVENT_RIGHT_UP : EVENT_MOUSE_UP;
    return (right || button->button == SDL_BUTTON_LEFT) &&
           from_mouse(window, button->type == SDL_MOUSEBUTTONUP ? up : down, button->which,
                      button->x, button->y, event);
}

static bool from_window(Events *events, const SDL_WindowEvent *window, Event *event) {
    /* A window that was tried and given up at the start leaves events behind. */
    if (window->windowID != SDL_GetWindowID(events->window->handle)) {
        return false;
    }
    Uint8 what = window->event;
    if (what == SDL_WINDOWEVENT_FOCUS_LOST) {
        events->unfocused = true;
        event->kind = EVENT_FOCUS_LOST;
    } else if (what == SDL_WINDOWEVENT_FOCUS_GAINED) {
        events->refocusing = events->unfocused;
        events->unfocused = false;
        events->focused_ns = events->time_ns;
        event->kind = EVENT_FOCUS_GAINED;
    } else {
        bool hides = what == SDL_WINDOWEVENT_MINIMIZED || what == SDL_WINDOWEVENT_HIDDEN;
        event->kind = hides ? EVENT_HIDDEN : EVENT_SHOWN;
        return hides || what == SDL_WINDOWEVENT_RESTORED || what == SDL_WINDOWEVENT_MAXIMIZED ||
               what == SDL_WINDOWEVENT_SHOWN;
    }
    return true;
}

/* Greek, Cyrillic, Hebrew, Arabic, Thai and so on. A Latin layout has A to Z somewhere, so there a
   key with another letter on it, such as Turkish ı or ğ, stands for none of them. */
static bool is_of_another_script(SDL_Keycode symbol) {
    return symbol >= 0x370 && symbol < 0x1e00;
}

static bool from_key(const Events *events, const SDL_KeyboardEvent *key, Event *event) {
    *event = (Event){.kind = key->repeat ? EVENT_REPEAT : EVENT_DOWN,
                     .code = (int)key->keysym.scancode,
                     .symbol = key->keysym.sym};
    if (key->type == SDL_KEYUP) {
        event->kind = EVENT_UP;
    } else if (events->refocusing && events->time_ns == events->focused_ns) {
        /* SDL presses these itself as the focus returns, such as the Tab of Alt+Tab. */
        event->kind = EVENT_FOUND_DOWN;
    }
    if (is_of_another_script(event->symbol) && event->code >= SDL_SCANCODE_A &&
        event->code <= SDL_SCANCODE_Z) {
        event->symbol = 'a' + event->code - SDL_SCANCODE_A;
    }
    /* A touch button arrives as a key with a gamepad's code, so that it is timed as a key is. */
    return event->code > SDL_SCANCODE_UNKNOWN && event->code < CODE_COUNT;
}

/* Returns false if it means nothing to the game by itself. */
static bool translate(Events *events, const SDL_Event *from, Event *event) {
    *event = (Event){0};
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return from_key(events, &from->key, event);
    case SDL_MOUSEMOTION:
        return from_mouse(events->window, EVENT_MOUSE_MOVE, from->motion.which, from->motion.x,
                          from->motion.y, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return from_button(events->window, &from->button, event);
    case SDL_MOUSEWHEEL:
        *event = (Event){.kind = EVENT_SCROLL,
                         .scroll = {from->wheel.x * WHEEL_PX, -from->wheel.y * WHEEL_PX}};
        return true;
    case SDL_FINGERMOTION: /* each of two fingers brings half of the way */
        *event = (Event){.kind = EVENT_SCROLL,
                         .scroll = {-(double)from->tfinger.dx * SWIPE_X / 2,
                                    -(double)from->tfinger.dy * SWIPE_Y / 2},
                         .touch = true};
        return SDL_GetNumTouchFingers(from->tfinger.touchId) > 1 &&
               SDL_GetTouchDeviceType(from->tfinger.touchId) == SDL_TOUCH_DEVICE_DIRECT;
    case SDL_MULTIGESTURE:
        *event =
            (Event){.kind = EVENT_SCROLL, .spread = (double)from->mgesture.dDist, .touch = true};
        return SDL_GetTouchDeviceType(from->mgesture.touchId) == SDL_TOUCH_DEVICE_DIRECT;
    case SDL_TEXTINPUT:
        event->kind = EVENT_TEXT;
        SDL_strlcpy(event->text, from->text.text, sizeof event->text);
        return true;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        *event = (Event){.kind = EVENT_DROP, .path = events->dropped = from->drop.file};
        return from->type == SDL_DROPFILE;
    case SDL_WINDOWEVENT:
        return from_window(events, &from->window, event);
    case SDL_RENDER_DEVICE_RESET:
    case SDL_QUIT:
        event->kind = from->type == SDL_QUIT ? EVENT_QUIT : EVENT_TEXTURES_LOST;
        return true;
    default:
        pads_handle(events->pads, from);
        return false;
    }
}

/* One event from SDL can move several controls, as when a gamepad is pulled out. */
static bool next_from_pads(Events *events, Event *event) {
    unsigned changed = pads_held(events->pads) ^ events->pad_held;
    for (int code = FIRST_PAD_CODE; code < CODE_COUNT; code++) {
        unsigned bit = 1U << (code - FIRST_PAD_CODE);
        if (changed & bit) {
            events->pad_held ^= bit;
            *event = (Event){.kind = events->pad_held & bit ? EVENT_DOWN : EVENT_UP, .code = code};
            return true;
        }
    }
    return false;
}

bool events_next(Events *events, Event *event) {
    for (bool found = false; !found && !next_from_pads(events, event);) {
        SDL_Event from;
        SDL_free(events->dropped);
        events->dropped = NULL;
        if (!ef_sdl2_poll(events->sdl2, &from, &events->time_ns)) {
            return false;
        }
        found = translate(events, &from, event);
    }
    event->time_ns = events->time_ns;
    return true;
}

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
