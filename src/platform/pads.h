/* Every attached gamepad, merged into one set of controls. */
#pragma once

#include "base/codes.h"

#include <SDL.h>
#include <stdbool.h>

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

/* A bit for each control, counted from FIRST_PAD_CODE. */
unsigned pads_held(const Pads *pads);
