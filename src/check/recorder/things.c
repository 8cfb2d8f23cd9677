/* From what a game draws or prints, in whatever way, to the things of its film. */
#include "check/recorder/recorder.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <math.h>
#include <unistd.h>

enum {
    SMALLEST_VIEW = 64,  /* px wide. What is drawn on less is a sprite being put together. */
    STROKES_IN_VIEW = 6, /* a shape made of points and lines is at most a sixth of the view */
    BACKDROPS = 6,       /* different large images of one size; any more are one being repainted */
    MOST_OUTPUT = 1 << 20, /* bytes of stdout that are kept */
    LONGEST_LINE = 512,
    MOST_NAMES = 256
};

SDL_FRect box_with(SDL_FRect box, float x, float y) {
    if (box.w < 0) {
        return (SDL_FRect){x, y, 0, 0};
    }
    float left = fminf(box.x, x);
    float top = fminf(box.y, y);
    return (SDL_FRect){left, top, fmaxf(box.x + box.w, x) - left, fmaxf(box.y + box.h, y) - top};
}

Look colour_look(Uint8 red, Uint8 green, Uint8 blue) {
    return (Look){.sheet = mix(1, (uint32_t)(red << 16 | green << 8 | blue)) >> 8};
}

static void add(SDL_Point view, Look look, SDL_FRect area) {
    if (view.x >= SMALLEST_VIEW && area.w > 0 && area.h > 0) {
        uint32_t picture =
            mix_pair(mix(look.sheet, look.pose), (int)lroundf(area.w), (int)lroundf(area.h));
        reel_add(&reel, (Thing){look.sheet, picture, area.x, area.y, area.w, area.h, look.angle, 1,
                                (uint16_t)view.x, (uint16_t)view.y, MEDIUM_CALLS, 0});
    }
}

static struct {
    SDL_Point view;
    Look look;
    SDL_FRect box;
} strokes;

void end_strokes(void) {
    add(strokes.view, strokes.look, strokes.box);
    strokes.view.x = 0;
}

void film_thing(SDL_Point view, Look look, SDL_FRect area) {
    end_strokes();
    add(view, look, area);
}

/* A circle or an outline comes as many points or lines of one colour, one after another. */
void film_stroke(SDL_Point view, Look look, SDL_FRect area) {
    SDL_FRect both =
        box_with(box_with(strokes.box, area.x, area.y), area.x + area.w, area.y + area.h);
    bool joins = strokes.view.x == view.x && strokes.look.sheet == look.sheet &&
                 STROKES_IN_VIEW * fmaxf(both.w, both.h) < (float)view.x;
    if (!joins) {
        end_strokes();
    }
    strokes.view = view;
    strokes.look = look;
    strokes.box = joins ? both : area;
}

bool is_large(SDL_Point view, SDL_FRect area) {
    return view.x >= SMALLEST_VIEW && 2 * area.w > (float)view.x && 2 * area.h > (float)view.y;
}

static uint32_t packed(SDL_Point size) {
    return (uint32_t)size.x << 16 | (uint32_t)size.y;
}

bool is_painting(SDL_Point size) {
    return packed(size) == orders.painting;
}

/* It takes reading the whole image, so it is done now and then. */
bool is_watching_for_paintings(void) {
    static int64_t frame;
    static int64_t next_ns;
    if (run_time_ns() >= next_ns) {
        frame = frames_shown();
        next_ns = run_time_ns() + MILLISECONDS(45);
    }
    return !orders.painting && frame == frames_shown();
}

/* The layers of a backdrop all come at once, so what counts is the frames that bring a new one. */
void watch_for_painting(uint32_t sheet, SDL_Point size) {
    enum { REMEMBERED = 251 };
    static uint32_t sheets[REMEMBERED];
    static struct {
        int64_t frame;
        int count;
    } sizes[REMEMBERED];
    int slot = (int)(packed(size) % REMEMBERED);
    if (sheets[sheet % REMEMBERED] != sheet && sizes[slot].frame != frames_shown()) {
        sizes[slot].frame = frames_shown();
        if (++sizes[slot].count == BACKDROPS) {
            reel_write(&reel, (Record){.type = RECORD_PAINTING, .value = packed(size)}, NULL, 0);
        }
    }
    sheets[sheet % REMEMBERED] = sheet;
}

void film_image(SDL_Point view, Look look, SDL_Point size, const SDL_Rect *part, SDL_FRect area) {
    if (part && part->w > 0 && part->h > 0 && 4 * area.w >= 3 * (float)view.x) {
        /* A window on to a large image: it is the whole image that scrolls. */
        SDL_FPoint zoom = {area.w / (float)part->w, area.h / (float)part->h};
        look.pose = mix_pair(look.pose, part->w, part->h);
        area = (SDL_FRect){area.x - (float)part->x * zoom.x, area.y - (float)part->y * zoom.y,
                           (float)size.x * zoom.x, (float)size.y * zoom.y};
    } else if (part) {
        look.pose = mix_pair(look.pose, part->x, part->y);
    }
    film_thing(view, look, area);
}

static void flush_output(void) {
    static void *cout;
    static void *(*flush)(void *);
    if (frames_shown() == 0) {
        void *found = dlsym(RTLD_DEFAULT, "_ZNSo5flushEv");
        memcpy(&flush, &found, sizeof found);
        cout = dlsym(RTLD_DEFAULT, "_ZSt4cout");
    }
    if (flush && cout && *(void **)cout) {
        flush(cout);
    }
    fflush(stdout);
}

/* `NAME X Y`, where the name may be several words. */
static void film_printed(char *text) {
    static uint32_t named[MOST_NAMES];
    double place[2];
    size_t length = strlen(text);
    for (int i = 1; i >= 0; i--) {
        while (length > 0 && strchr(" \t\r\n", text[length - 1])) {
            length--;
        }
        size_t end = length;
        while (length > 0 && !strchr(" \t", text[length - 1])) {
            length--;
        }
        char *stop = NULL;
        place[i] = strtod(text + length, &stop);
        if (length == 0 || stop != text + end) {
            return;
        }
    }
    char name[MAX_NAME] = "";
    size_t blank = strspn(text, " \t");
    while (length > blank && strchr(" \t", text[length - 1])) {
        length--;
    }
    memcpy(name, text + blank, length > blank ? SDL_min(length - blank, MAX_NAME - 1) : 0);
    uint32_t sheet = hash_bytes(3, name, sizeof name);
    if (named[sheet % MOST_NAMES] != sheet) {
        named[sheet % MOST_NAMES] = sheet;
        reel_write(&reel, (Record){.type = RECORD_NAME, .value = sheet}, name, sizeof name);
    }
    reel_add(&reel,
             (Thing){sheet, sheet, (float)place[0], (float)place[1], .medium = MEDIUM_PRINTED});
}

/* After an error, LÖVE goes on to draw a screen of it. Its handler has printed a traceback, whose
   first line is the handler's own. */
static void watch_for_error(const char *line) {
    static char error[LONGEST_LINE];
    static bool follows_heading;
    if (follows_heading && strstr(line, "\"boot.lua\"]")) {
        dprintf(STDERR_FILENO, "\n%s", error);
        end_run(CLUE_THREW);
    }
    follows_heading = strcmp(line, "stack traceback:\n") == 0;
    if (strstr(line, "Error: ") == line) {
        snprintf(error, sizeof error, "%s", line);
    }
}

void film_printed_lines(void) {
    static FILE *output;
    flush_output();
    output = output ? output : fdopen(open_in_folder(OUTPUT_FILE, O_RDWR), "r+");
    char line[LONGEST_LINE];
    while (output && fgets(line, sizeof line, output)) {
        watch_for_error(line);
        char *marked = strstr(line, "evenfall:");
        if (marked && is_filming()) {
            film_printed(marked + strlen("evenfall:"));
        }
    }
    if (output) {
        clearerr(output);
        if (ftell(output) > MOST_OUTPUT && ftruncate(fileno(output), 0) == 0) {
            rewind(output);
        }
    }
}
