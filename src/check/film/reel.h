/* Writing a film. Add a frame's things as they are drawn, and then end the frame.
 *
 * Its size does not follow the number of things. A frame with over USUAL_THINGS loses those that
 * are far out of view, and then keeps only the first and last few of each crowd that looks alike.
 */
#pragma once

#include "check/film/format.h"

enum { USUAL_THINGS = 800, MOST_THINGS = 4096 };

/* It is large. Set `file`, and zero the rest. */
typedef struct Reel {
    int file;
    Thing things[2 * MOST_THINGS];
    int count;
    bool crowded, has_grey;
    uint8_t grey[GREY_CELLS];
    uint32_t last_hash;
    bool clues[CLUE_COUNT];
} Reel;

/* The reel fills in `count` and `order`. */
void reel_add(Reel *reel, Thing thing);
void reel_end_frame(Reel *reel, int64_t frame, int64_t time_ns);

/* If the file cannot be written, these say so and end the process. */
void reel_write(const Reel *reel, Record record, const void *data, size_t size);
void reel_clue(Reel *reel, Clue clue);

typedef struct Image {
    const uint8_t *pixels;
    int width, height;
    int pitch, depth; /* in bytes: from a row to the next, and of a pixel */
} Image;

/* The image's bytes are blue, green, red and one to spare, unless red is first. */
void reel_add_snapshot(const Reel *reel, Image image, bool is_red_first, int64_t time_ns);

/* patches.c: for what nobody saw being drawn. Each patch of one colour is added as a thing, and the
 * image becomes the grey picture. False if it is all one colour. */
bool reel_add_image(Reel *reel, Image image);

/* It reads all of a small image, and at most about `samples` pixels of a large one. */
uint32_t image_hash(Image image, int samples);
