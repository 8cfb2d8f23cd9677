#include "check/film/reel.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* In views. A hero that jumps out of the top is still followed. */
#define NEAR_VIEW 0.25F

static void put(const Reel *reel, const void *data, size_t size) {
    if (size > 0 && write(reel->file, data, size) != (ssize_t)size) {
        perror("evenfall cannot write to its scratch folder");
        _exit(1);
    }
}

void reel_write(const Reel *reel, Record record, const void *data, size_t size) {
    put(reel, &record, sizeof record);
    put(reel, data, size);
}

void reel_clue(Reel *reel, Clue clue) {
    if (!reel->clues[clue]) {
        reel->clues[clue] = true;
        reel_write(reel, (Record){.type = RECORD_CLUE, .value = clue}, NULL, 0);
    }
}

static int by_order(const void *first, const void *second) {
    return ((const Thing *)first)->order - ((const Thing *)second)->order;
}

static int by_picture(const void *first, const void *second) {
    const Thing *a = first;
    const Thing *b = second;
    return a->picture != b->picture ? ORDER(a->picture, b->picture) : by_order(a, b);
}

static int by_picture_and_place(const void *first, const void *second) {
    const Thing *a = first;
    const Thing *b = second;
    if (a->picture != b->picture) {
        return ORDER(a->picture, b->picture);
    }
    return a->x != b->x ? ORDER(a->x, b->x) : ORDER(a->y, b->y);
}

/* Keeps `most` of each picture, or only counts what that would keep. */
static int keep_of_each(Reel *reel, int most, bool for_real) {
    int kept = 0;
    for (int first = 0, end = 0; first < reel->count; first = end) {
        while (end < reel->count && reel->things[end].picture == reel->things[first].picture) {
            end++;
        }
        for (int i = first; i < end; i++) {
            bool stays = i - first < (most + 1) / 2 || end - i <= most / 2;
            if (stays && for_real) {
                reel->things[kept] = reel->things[i];
            } else if (for_real) {
                reel->things[kept - 1].count += reel->things[i].count;
            }
            kept += stays;
        }
    }
    return kept;
}

static void thin(Reel *reel, int target) {
    int kept = 0;
    for (int i = 0; i < reel->count; i++) {
        if (is_in_view(&reel->things[i], NEAR_VIEW)) {
            reel->things[kept++] = reel->things[i];
        }
    }
    reel->count = kept;
    reel->crowded = true;
    if (reel->count > target) {
        qsort(reel->things, (size_t)reel->count, sizeof(Thing), by_picture);
        int most = USUAL_THINGS / 2;
        while (most > 1 && keep_of_each(reel, most, false) > target) {
            most /= 2;
        }
        reel->count = keep_of_each(reel, most, true);
        qsort(reel->things, (size_t)reel->count, sizeof(Thing), by_order);
        if (reel->count < kept) {
            reel_clue(reel, CLUE_THINNED);
        }
    }
    if (reel->count > MOST_THINGS) {
        reel->count = MOST_THINGS;
        reel_clue(reel, CLUE_OVERFLOWED);
    }
    for (int i = 0; i < reel->count; i++) {
        reel->things[i].order = (uint16_t)i;
    }
}

void reel_add(Reel *reel, Thing thing) {
    bool is_number = fabsf(thing.x) + fabsf(thing.y) + thing.width + thing.height < 1e8F;
    if (!is_number || (reel->crowded && !is_in_view(&thing, NEAR_VIEW))) {
        return;
    }
    if (reel->count == COUNT(reel->things)) {
        thin(reel, MOST_THINGS);
    }
    thing.angle = isfinite(thing.angle) ? thing.angle : 0;
    thing.count = 1;
    thing.order = (uint16_t)reel->count;
    reel->things[reel->count++] = thing;
}

void reel_end_frame(Reel *reel, int64_t frame, int64_t time_ns) {
    if (reel->count > USUAL_THINGS) {
        thin(reel, USUAL_THINGS);
    }
    size_t size = (size_t)reel->count * sizeof(Thing);
    size_t grey_size = reel->has_grey ? sizeof reel->grey : 0;
    uint32_t hash = mix(hash_bytes(1, reel->things, size), hash_bytes(2, reel->grey, grey_size));
    if (hash == reel->last_hash) {
        reel_write(reel, (Record){RECORD_SAME_FRAME, 0, frame, time_ns}, NULL, 0);
    } else {
        qsort(reel->things, (size_t)reel->count, sizeof(Thing), by_picture_and_place);
        RecordType type = reel->has_grey ? RECORD_GREY_FRAME : RECORD_FRAME;
        reel_write(reel, (Record){(int32_t)type, (uint32_t)reel->count, frame, time_ns},
                   reel->things, size);
        put(reel, reel->grey, grey_size);
    }
    reel->last_hash = hash;
    reel->count = 0;
    reel->crowded = reel->has_grey = false;
}

void reel_add_snapshot(const Reel *reel, Image image, bool is_red_first, int64_t time_ns) {
    static uint32_t pixels[SNAPSHOT_SIDE * SNAPSHOT_SIDE];
    int side = (int)fmax(SNAPSHOT_SIDE, fmax(image.width, image.height));
    int width = image.width * SNAPSHOT_SIDE / side;
    int height = image.height * SNAPSHOT_SIDE / side;
    if (!image.pixels || image.depth != 4 || width * height == 0) {
        return;
    }
    for (int i = 0; i < width * height; i++) {
        const uint8_t *pixel = image.pixels +
                               (ptrdiff_t)(i / width * side / SNAPSHOT_SIDE) * image.pitch +
                               (ptrdiff_t)4 * (i % width * side / SNAPSHOT_SIDE);
        pixels[i] = (uint32_t)(pixel[is_red_first ? 0 : 2] << 16 | pixel[1] << 8 |
                               pixel[is_red_first ? 2 : 0]);
    }
    reel_write(reel, (Record){RECORD_SNAPSHOT, (uint32_t)(width << 16 | height), 0, time_ns},
               pixels, (size_t)(width * height) * sizeof *pixels);
}
