/* One range of numbers for everything that can be pressed: keys by their place on the keyboard
 * (USB usage numbers, which SDL calls scancodes), then a gamepad's controls. 0 is none. */
#pragma once

/* clang-format off */
enum {
    CODE_X = 27, CODE_Z = 29, CODE_SPACE = 44, CODE_RIGHT = 79, CODE_LEFT = 80, CODE_UP = 82,
    CODE_LEFT_SHIFT = 225, CODE_RIGHT_SHIFT = 229,
    FIRST_PAD_CODE = 512, PAD_LEFT = FIRST_PAD_CODE, PAD_RIGHT, PAD_UP, PAD_DOWN,
    PAD_A, /* the lowest of the four face buttons, whatever is printed on it */
    PAD_B, PAD_X, PAD_Y, PAD_BACK, PAD_START,
    PAD_SHOULDER, /* either shoulder or trigger */
    CODE_COUNT
};
/* clang-format on */
