#include "check/judge/name.h"

#include "base/words.h"

#include <math.h>
#include <stdlib.h>

enum { SIZES_OF_A_GROUP = 4 };

#define PLACE_SLACK 2.0 /* px */

static Name size_name(const Thing *thing) {
    Name name;
    snprintf(name.text, sizeof name.text, "%.0fx%.0f", (double)thing->width, (double)thing->height);
    return name;
}

static Name group_name(const Thing *thing) {
    Name name;
    snprintf(name.text, sizeof name.text, "group-%04x", thing->sheet & 0xffff);
    return name;
}

/* Of the tracks of this one's sheet, from a shot on. It counts no further than it need. */
static int count_sizes(const Cast *cast, const Track *track, int from_shot, int *tracks) {
    uint32_t sizes[SIZES_OF_A_GROUP];
    int count = 0;
    *tracks = 0;
    for (const Track *other = cast->tracks + 1;
         other < cast->tracks + cast->count && count < SIZES_OF_A_GROUP; other++) {
        const Thing *thing = track_thing(other, 0);
        if (thing->sheet == track_thing(track, 0)->sheet && other->first >= from_shot) {
            sizes[count] = mix_pair(0, (int)lroundf(thing->width), (int)lroundf(thing->height));
            int i = 0;
            while (sizes[i] != sizes[count]) {
                i++;
            }
            count += i == count;
            ++*tracks;
        }
    }
    return count;
}

Name track_name(const Cast *cast, const Track *track) {
    const Thing *thing = track_thing(track, 0);
    Name name = {"camera"};
    int tracks = 0;
    if (thing->medium == MEDIUM_PRINTED) {
        for (int i = 0; i < cast->film->name_count; i++) {
            if (cast->film->names[i].sheet == thing->sheet) {
                copy_label(name.text, sizeof name.text, cast->film->names[i].text);
            }
        }
    } else if (track->first > 0) {
        name = count_sizes(cast, track, 1, &tracks) < SIZES_OF_A_GROUP ? size_name(thing)
                                                                       : group_name(thing);
    } else if (!track->is_camera) {
        snprintf(name.text, sizeof name.text, "%.20s@%.0f,%.0f", size_name(thing).text,
                 round((double)thing->x) + 0.0, round((double)thing->y) + 0.0);
    }
    return name;
}

Name sheet_name(const Cast *cast, const Track *track) {
    int tracks = 0;
    int sizes = count_sizes(cast, track, 0, &tracks);
    if (tracks == 1) {
        return track_name(cast, track);
    }
    return (sizes == 1 ? size_name : group_name)(track_thing(track, 0));
}

bool track_is_named(const Cast *cast, const Track *track, const char *name) {
    const Thing *first = track_thing(track, 0);
    if (track->is_camera || first->medium == MEDIUM_PRINTED) {
        return strcmp(track_name(cast, track).text, name) == 0;
    }
    char *end = NULL;
    double width = (double)strtol(name, &end, 10);
    double height = *end == 'x' ? (double)strtol(end + 1, &end, 10) : -1;
    bool placed = *end == '@';
    double x = placed ? (double)strtol(end + 1, &end, 10) : 0;
    double y = placed && *end == ',' ? (double)strtol(end + 1, &end, 10) : 0;
    if (height < 0 || *end) {
        return strcmp(group_name(first).text, name) == 0;
    }
    for (int i = 0; i < track->count; i++) {
        const Thing *thing = track_thing(track, i);
        if (fabs((double)thing->width - width) <= 0.5 &&
            fabs((double)thing->height - height) <= 0.5 &&
            (!placed || length_of((double)thing->x - x, (double)thing->y - y) <= PLACE_SLACK)) {
            return true;
        }
    }
    return false;
}

int cast_focus(Cast *cast, const Focus *focus) {
    int kept = 0;
    for (Track *track = cast->tracks; track < cast->tracks + cast->count; track++) {
        track->left_out = focus->follow && !track_is_named(cast, track, focus->follow);
        for (int i = 0; i < focus->ignored_count; i++) {
            track->left_out |= track_is_named(cast, track, focus->ignored[i]);
        }
        kept += !track->left_out;
    }
    return kept;
}
