#include "view/medal.h"

Ink medal_ink(Medal medal) {
    static const Ink inks[MEDAL_COUNT] = {INK_SLATE, INK_EMBER, INK_MIST, INK_GOLD};
    return inks[medal];
}

void medal_draw(Canvas *canvas, double x, double y, Medal medal) {
    /* Seven rows of seven bits: a dot, a ring, a disc and a star. */
    static const unsigned char shapes[MEDAL_COUNT][7] = {{0, 0, 0, 8, 0, 0, 0},
                                                         {28, 54, 99, 65, 99, 54, 28},
                                                         {28, 62, 127, 127, 127, 62, 28},
                                                         {8, 28, 127, 62, 28, 54, 34}};
    for (int row = 0; row < 7; row++) {
        for (int column = 0; column < 7; column++) {
            if (shapes[medal][row] >> column & 1) {
                canvas_fill(canvas, (Rect){x + column, y + 2 + row, 1, 1}, medal_ink(medal));
            }
        }
    }
}
