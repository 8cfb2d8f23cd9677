/* Drawing on the processor. SDL's software renderer is quick only at one to one, and pays for every
 * clear pixel of a sprite. This enlarges as it goes, by any scale, and skips what is clear. */
#include "view/canvas.h"

enum { WIDEST_SPRITE = 256, LONGEST_ROW = 8192, BURST = 4 };

static void blend_row(Uint32 *restrict to, const Uint32 *restrict from, int count) {
    for (int x = 0; x < count; x++) {
        to[x] = mixed(to[x], from[x], from[x] >> 24);
    }
}

void pixels_fill(const Pixels *pixels, SDL_Rect area, Uint32 argb) {
    if (!SDL_IntersectRect(&area, &pixels->clip, &area)) {
        return;
    }
    Uint32 *row = pixels->first + area.y * pixels->stride + area.x;
    if (argb >> 24 < 255) {
        for (int y = 0; y < area.h; y++, row += pixels->stride) {
            for (int x = 0; x < area.w; x++) {
                row[x] = mixed(row[x], argb, argb >> 24);
            }
        }
        return;
    }
    for (int x = 0; x < area.w; x++) {
        row[x] = argb;
    }
    for (int y = 1; y < area.h; y++) {
        memcpy(row + y * pixels->stride, row, (size_t)area.w * sizeof *row);
    }
}

/* Where each of a sprite's pixels begins. The last edge is rounded up, like all the others, so that
   neighbouring tiles may overlap but never part. */
static void find_edges(int *edges, int count, int start, double scale, int low, int high) {
    int step = (int)(scale * 65536);
    for (int i = 0; i <= count; i++) {
        edges[i] = SDL_clamp(start + ((i * step + 65535) >> 16), low, high);
    }
}

/* Some pixels of one row that are all opaque, or all partly clear. */
static void enlarge_run(const Pixels *pixels, const Uint32 *from, const int *edges, int count,
                        int top, int bottom) {
    static Uint32 line[LONGEST_ROW + BURST];
    int width = SDL_min(edges[count] - edges[0], LONGEST_ROW);
    for (int i = 0, x = 0; i < count; i++) {
        /* Too many are written, and the next pixel writes over them: that is quicker. */
        Uint32 burst[BURST] = {from[i], from[i], from[i], from[i]};
        int end = SDL_min(edges[i + 1] - edges[0], width);
        for (; x < end; x += BURST) {
            memcpy(line + x, burst, sizeof burst);
        }
        x = end;
    }
    for (int y = top; y < bottom; y++) {
        Uint32 *to = pixels->first + y * pixels->stride + edges[0];
        if (*from >> 24 == 255) {
            memcpy(to, line, (size_t)width * sizeof *to);
        } else {
            blend_row(to, line, width);
        }
    }
}

void pixels_enlarge(const Pixels *pixels, const SDL_Surface *picture, SDL_Rect source,
                    SDL_Point corner, double scale) {
    int columns[WIDEST_SPRITE + 1];
    int rows[WIDEST_SPRITE + 1];
    const SDL_Rect *clip = &pixels->clip;
    /* A picture that has been replaced may be smaller than its sprites, or larger than any. */
    int width = SDL_min(SDL_min(source.w, picture->w - source.x), WIDEST_SPRITE);
    int height = SDL_min(SDL_min(source.h, picture->h - source.y), WIDEST_SPRITE);
    find_edges(columns, width, corner.x, scale, clip->x, clip->x + clip->w);
    find_edges(rows, height, corner.y, scale, clip->y, clip->y + clip->h);
    for (int y = 0; y < height; y++) {
        const Uint32 *from = (const Uint32 *)picture->pixels +
                             (ptrdiff_t)(source.y + y) * picture->pitch / 4 + source.x;
        for (int x = 0, end = 0; x < width && rows[y] < rows[y + 1]; x = end) {
            bool opaque = from[x] >> 24 == 255;
            end = x + 1;
            if (from[x] >> 24 != 0) {
                while (end < width && from[end] >> 24 != 0 && (from[end] >> 24 == 255) == opaque) {
                    end++;
                }
                enlarge_run(pixels, from + x, columns + x, end - x, rows[y], rows[y + 1]);
            }
        }
    }
}
