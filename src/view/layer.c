#include "view/layer.h"

/* Counts the runs, and stores them if there is anywhere to. */
static int find_runs(Layer *layer, const SDL_Surface *picture) {
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const Uint32 *row = (const Uint32 *)picture->pixels + (ptrdiff_t)y * picture->pitch / 4;
        for (int x = 0, end = 0; x < SCREEN_WIDTH; x = end) {
            while (end < SCREEN_WIDTH && row[end] == row[x]) {
                end++;
            }
            if (row[x] >> 24 && layer->runs) {
                layer->runs[count] = (ColourRun){(Sint16)x, (Sint16)end, row[x] & 0xffffff};
            }
            count += row[x] >> 24 != 0;
        }
        layer->rows[y + 1] = count;
    }
    return count;
}

bool layer_make(Layer *layer, const SDL_Surface *picture) {
    *layer = (Layer){0};
    if (picture->w == SCREEN_WIDTH && picture->h == SCREEN_HEIGHT) {
        layer->runs = SDL_malloc((size_t)(find_runs(layer, picture) + 1) * sizeof *layer->runs);
    }
    return layer->runs && find_runs(layer, picture) >= 0;
}

void layer_free(Layer *layer) {
    SDL_free(layer->runs);
    *layer = (Layer){0};
}

void layer_lay_row(const Layer *layer, int y, int scale, int scroll, Uint32 *to) {
    int width = SCREEN_WIDTH * scale;
    for (int i = layer->rows[y]; i < layer->rows[y + 1]; i++) {
        ColourRun run = layer->runs[i];
        int first = run.first * scale - scroll;
        int end = run.end * scale - scroll;
        for (int at = first; at < SDL_min(end, 0); at++) {
            to[at + width] = run.colour;
        }
        for (int at = SDL_max(first, 0); at < end; at++) {
            to[at] = run.colour;
        }
    }
}
