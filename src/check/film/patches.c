/* From pixels to things. A patch of one colour moves with the sprite that it is part of, so it can
 * be followed like a sprite. Detailed art has very many, and those of the rarest colours are kept,
 * since they are the ones that cannot be mistaken for each other. */
#include "check/film/reel.h"

#include <stdlib.h>

enum {
    MOST_PATCHES = 400,
    LEAST_AREA = 4,        /* px; anything smaller is an edge or dither */
    PATCH_ROOM = 1 << 18,  /* an image with more is noise, and has only its grey picture */
    WIDEST = 8192,         /* px */
    COLOUR_BUCKETS = 4096, /* for counting how rare each is */
    WIDTH_SLACK = 16,      /* px by which the rows of a round thing may differ */
    GREY_SAMPLES = 4       /* each way, for a cell */
};

/* Filtering and blending disturb the low bits. */
#define TRUE_COLOUR_BITS 0xf0f0f0f0U

typedef struct Patch {
    uint32_t colour;
    int area, rarity;
    int16_t left, top, right, bottom;
} Patch;

/* Pixels of one colour, side by side. */
typedef struct Stripe {
    int left, right, patch;
} Stripe;

static const uint8_t *row_at(Image image, int y) {
    return image.pixels + (ptrdiff_t)y * image.pitch;
}

static uint32_t colour_at(const uint8_t *row, int x, int depth) {
    uint32_t colour = 0;
    if (depth == 4) {
        memcpy(&colour, row + (ptrdiff_t)4 * x, 4);
        return colour & TRUE_COLOUR_BITS;
    }
    for (int i = 0; i < depth; i++) {
        colour = colour << 8 | row[x * depth + i];
    }
    return depth == 3 ? colour & TRUE_COLOUR_BITS : colour;
}

uint32_t image_hash(Image image, int samples) {
    uint32_t hash = mix_pair(0, image.width, image.height);
    int stride = 1 + (int)((int64_t)image.width * image.height / samples);
    for (int y = stride / 2 % (image.height + 1); image.pixels && y < image.height; y += stride) {
        hash = hash_bytes(hash, row_at(image, y), (size_t)image.width * (size_t)image.depth);
    }
    return hash;
}

/* A span joins one above it of its own colour, unless that is far wider or narrower: a hero is not
   part of the floor that it stands on. */
static int patch_above(const Stripe *above, const Stripe *end, Stripe span, const Patch *patches,
                       uint32_t colour) {
    for (; above < end && above->left < span.right; above++) {
        int a = above->right - above->left;
        int b = span.right - span.left;
        if (patches[above->patch].colour == colour && a < 2 * b + WIDTH_SLACK &&
            b < 2 * a + WIDTH_SLACK) {
            return above->patch;
        }
    }
    return -1;
}

static void extend(Patch *patch, Stripe span, int y) {
    patch->area += span.right - span.left;
    patch->left = (int16_t)(span.left < patch->left ? span.left : patch->left);
    patch->right = (int16_t)(span.right > patch->right ? span.right : patch->right);
    patch->bottom = (int16_t)(y + 1);
}

/* Cuts a row into spans. One that takes up half of it is background, and is left out. */
static int find_spans(Image image, int y, Stripe *spans) {
    const uint8_t *row = row_at(image, y);
    int count = 0;
    for (Stripe span = {0}; (span.left = span.right) < image.width;) {
        uint32_t colour = colour_at(row, span.left, image.depth);
        while (++span.right < image.width && colour_at(row, span.right, image.depth) == colour) {
        }
        if (span.right - span.left <= image.width / 2) {
            spans[count++] = span;
        }
    }
    return count;
}

static int find_patches(Image image, Patch *patches) {
    static Stripe rows[2][WIDEST];
    Stripe *spans = rows[0];
    int span_count = 0;
    int count = 0;
    for (int y = 0; y < image.height; y++) {
        const uint8_t *row = row_at(image, y);
        if (y == 0 ||
            memcmp(row, row - image.pitch, (size_t)image.width * (size_t)image.depth) != 0) {
            const Stripe *above = spans;
            const Stripe *end = above + span_count;
            spans = spans == rows[0] ? rows[1] : rows[0];
            span_count = find_spans(image, y, spans);
            if (count + span_count > PATCH_ROOM) {
                return 0;
            }
            for (Stripe *span = spans; span < spans + span_count; span++) {
                while (above < end && above->right <= span->left) {
                    above++;
                }
                uint32_t colour = colour_at(row, span->left, image.depth);
                span->patch = patch_above(above, end, *span, patches, colour);
                if (span->patch < 0) {
                    span->patch = count++;
                    patches[span->patch] = (Patch){colour, 0, 0, INT16_MAX, (int16_t)y, 0, 0};
                }
            }
        }
        for (const Stripe *span = spans; span < spans + span_count; span++) {
            extend(&patches[span->patch], *span, y);
        }
    }
    return count;
}

/* One that the side of the image cuts off has no true place, and a gap between things is no thing.
 */
static int drop_slight(Image image, Patch *patches, int count, const uint32_t *ground) {
    int kept = 0;
    for (const Patch *patch = patches; patch < patches + count; patch++) {
        if (patch->area >= LEAST_AREA && patch->left > 0 && patch->right < image.width &&
            (!ground || patch->colour != *ground)) {
            patches[kept++] = *patch;
        }
    }
    return kept;
}

/* The colour of over half of the image, if it has one. */
static bool find_ground(Image image, uint32_t *ground) {
    int lead = 0;
    int count = 0;
    for (int i = 0; i < 2 * GREY_CELLS; i++) {
        int cell = i % GREY_CELLS;
        uint32_t colour = colour_at(row_at(image, cell / GREY_WIDTH * image.height / GREY_HEIGHT),
                                    cell % GREY_WIDTH * image.width / GREY_WIDTH, image.depth);
        if (i < GREY_CELLS) {
            *ground = lead == 0 ? colour : *ground;
            lead += colour == *ground ? 1 : -1;
        } else {
            count += colour == *ground;
        }
    }
    return 2 * count > GREY_CELLS;
}

static bool is_plain(Image image) {
    size_t size = (size_t)image.width * (size_t)image.depth;
    bool plain = memcmp(image.pixels, image.pixels + image.depth, size - (size_t)image.depth) == 0;
    for (int y = 1; plain && y < image.height; y++) {
        plain = memcmp(image.pixels, row_at(image, y), size) == 0;
    }
    return plain;
}

static int by_rarity(const void *first, const void *second) {
    const Patch *a = first;
    const Patch *b = second;
    if (a->rarity != b->rarity) {
        return a->rarity - b->rarity;
    }
    return a->colour != b->colour ? ORDER(a->colour, b->colour) : b->area - a->area;
}

static int keep_rarest(Patch *patches, int count) {
    if (count <= MOST_PATCHES) {
        return count;
    }
    int tally[COLOUR_BUCKETS] = {0};
    for (int i = 0; i < count; i++) {
        tally[mix(0, patches[i].colour) % COLOUR_BUCKETS]++;
    }
    for (int i = 0; i < count; i++) {
        patches[i].rarity = tally[mix(0, patches[i].colour) % COLOUR_BUCKETS];
    }
    qsort(patches, (size_t)count, sizeof *patches, by_rarity);
    int kept = MOST_PATCHES;
    while (kept > 0 && patches[kept - 1].colour == patches[MOST_PATCHES].colour) {
        kept--;
    }
    return kept;
}

/* The mean of a pixel's bytes will do for its brightness, whatever their order. */
static void make_grey(Image image, uint8_t *grey) {
    for (int cell = 0; cell < GREY_CELLS; cell++) {
        int sum = 0;
        for (int i = 0; i < GREY_SAMPLES * GREY_SAMPLES; i++) {
            int x = cell % GREY_WIDTH * GREY_SAMPLES + i % GREY_SAMPLES;
            int y = cell / GREY_WIDTH * GREY_SAMPLES + i / GREY_SAMPLES;
            const uint8_t *pixel =
                row_at(image, y * image.height / (GREY_HEIGHT * GREY_SAMPLES)) +
                (ptrdiff_t)(x * image.width / (GREY_WIDTH * GREY_SAMPLES)) * image.depth;
            for (int byte = 0; byte < image.depth; byte++) {
                sum += pixel[byte];
            }
        }
        grey[cell] = (uint8_t)(sum / (GREY_SAMPLES * GREY_SAMPLES * image.depth));
    }
}

bool reel_add_image(Reel *reel, Image image) {
    static Patch patches[PATCH_ROOM];
    static uint8_t grey[GREY_CELLS];
    static int count;

    static uint32_t last_hash;
    if (!image.pixels || image.width > WIDEST || image.height > WIDEST || image.width == 0 ||
        is_plain(image)) {
        return false;
    }
    uint32_t hash = image_hash(image, INT32_MAX);
    if (hash != last_hash) {
        last_hash = hash;
        uint32_t ground = 0;
        bool has_ground = find_ground(image, &ground);
        count = keep_rarest(patches, drop_slight(image, patches, find_patches(image, patches),
                                                 has_ground ? &ground : NULL));
        make_grey(image, grey);
    }
    for (const Patch *patch = patches; patch < patches + count; patch++) {
        int width = patch->right - patch->left;
        int height = patch->bottom - patch->top;
        uint32_t sheet = mix(2, patch->colour);
        reel_add(reel, (Thing){.sheet = sheet,
                               .picture = mix_pair(sheet, patch->area, width << 16 | height),
                               .x = patch->left,
                               .y = patch->top,
                               .width = (float)width,
                               .height = (float)height,
                               .view_width = (uint16_t)image.width,
                               .view_height = (uint16_t)image.height,
                               .medium = MEDIUM_PIXELS});
    }
    memcpy(reel->grey, grey, sizeof grey);
    reel->has_grey = true;
    return true;
}
