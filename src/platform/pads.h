/* Every attached gamepad, merged into one set of controls. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum PadControl {
    PAD_LEFT,
    PAD_RIGHT,
    PAD_UP,
    PAD_DOWN,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_START,
    PAD_SHOULDER, /* either shoulder or trigger */
    PAD_CONTROL_COUNT
} PadControl;

enum { MAX_PADS = 8 };

typedef struct Pad {
    SDL_GameController *handle;
    SDL_JoystickID id;
    Uint32 buttons;                    /* a bit for each SDL button */
    int tilt[SDL_CONTROLLER_AXIS_MAX]; /* -1, 0 or 1 */
} Pad;

/* All zero is no pads. */
typedef struct Pads {
    Pad list[MAX_PADS];
} Pads;

/* Pads that are already attached arrive as events, like later ones. Failure just means none. */
void pads_start(void);

void pads_handle(Pads *pads, const SDL_Event *event);

/* A bit for each PadControl. */
unsigned pads_held(const Pads *pads);
