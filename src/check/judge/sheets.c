/* Counting things by the sheet that they are cut from, which needs none of them to be followed. */
#include "check/judge/judge.h"

#include <stdlib.h>

enum {
    LEAST_SAMPLES = 6, /* a sheet seen for less, such as one number's text, has nothing to count */
    MOST_SHEETS = 1024
};

typedef struct SheetUse {
    uint32_t id;
    const Track *first;
    int samples;
} SheetUse;

static int by_id(const void *first, const void *second) {
    const SheetUse *a = first;
    const SheetUse *b = second;
    return a->id != b->id ? ORDER(a->id, b->id) : ORDER(a->first, b->first);
}

static int by_use(const void *first, const void *second) {
    const SheetUse *a = first;
    const SheetUse *b = second;
    return a->samples != b->samples ? b->samples - a->samples : by_id(a, b);
}

static bool changes(const Cast *cast, const Track *track) {
    bool same = track->count == cast->shot_count && track->pinned[0] && track->pinned[1];
    for (int i = 1; same && i < track->count; i++) {
        same = track_thing(track, i)->picture == track_thing(track, 0)->picture &&
               track->samples[i].angle == track->samples->angle;
    }
    return !same;
}

Sheets sheets_of(const Cast *base) {
    Sheets sheets = {0};
    SheetUse *uses = POOL_NEW(&sheets.pool, SheetUse, base->count);
    int count = 0;
    for (const Track *track = base->tracks + 1; track < base->tracks + base->count; track++) {
        if (!track->left_out && changes(base, track)) {
            uses[count++] = (SheetUse){track_thing(track, 0)->sheet, track, track->count};
        }
    }
    qsort(uses, (size_t)count, sizeof *uses, by_id);
    for (int i = 0, end = 0; i < count; i = end) {
        SheetUse use = uses[i];
        for (end = i + 1; end < count && uses[end].id == use.id; end++) {
            use.samples += uses[end].samples;
        }
        if (use.samples >= LEAST_SAMPLES) {
            uses[sheets.count++] = use;
        }
    }
    qsort(uses, (size_t)sheets.count, sizeof *uses, by_use);
    sheets.count = sheets.count < MOST_SHEETS ? sheets.count : MOST_SHEETS;
    qsort(uses, (size_t)sheets.count, sizeof *uses, by_id);
    sheets.ids = POOL_NEW(&sheets.pool, uint32_t, sheets.count);
    sheets.firsts = POOL_NEW(&sheets.pool, const Track *, sheets.count);
    for (int i = 0; i < sheets.count; i++) {
        sheets.ids[i] = uses[i].id;
        sheets.firsts[i] = uses[i].first;
    }
    return sheets;
}

static int by_number(const void *first, const void *second) {
    return ORDER(*(const uint32_t *)first, *(const uint32_t *)second);
}

int sheets_find(const Sheets *sheets, uint32_t id) {
    const uint32_t *found = bsearch(&id, sheets->ids, (size_t)sheets->count, sizeof id, by_number);
    return found ? (int)(found - sheets->ids) : -1;
}

SheetShot **sheets_count(Sheets *sheets, const Cast *cast) {
    SheetShot **rows = POOL_NEW(&sheets->pool, SheetShot *, sheets->count);
    for (int i = 0; i < sheets->count; i++) {
        rows[i] = POOL_NEW(&sheets->pool, SheetShot, cast->shot_count);
    }
    for (const Track *track = cast->tracks + 1; track < cast->tracks + cast->count; track++) {
        int sheet = -1;
        for (int i = 0; !track->left_out && i < track->count; i++) {
            const Thing *thing = track_thing(track, i);
            if (i == 0 || thing->sheet != track_thing(track, i - 1)->sheet) {
                sheet = sheets_find(sheets, thing->sheet);
            }
            if (sheet >= 0) {
                SheetShot *item = &rows[sheet][track->first + i];
                item->hash += thing_hash(thing);
                item->in_view += is_in_view(thing, 0) ? (int)thing->count : 0;
                item->born += i == 0 && track->first > 0;
            }
        }
    }
    return rows;
}

int64_t frames_since_key(const Cast *cast, int shot) {
    int64_t frame = cast->shots[shot]->frame;
    int64_t last = cast->shots[0]->frame;
    const KeyMoves *keys = &cast->film->keys;
    for (const KeyMove *edge = keys->edges;
         edge < keys->edges + keys->count && edge->frame <= frame; edge++) {
        last = later(last, edge->frame);
    }
    return frame - last;
}
