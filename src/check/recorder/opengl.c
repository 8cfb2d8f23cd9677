/* OpenGL. LÖVE's draws are read by love.c, and are then dropped. Any other game is really drawn, by
 * Mesa on the processor, and is filmed from its pixels. So is a LÖVE game that places its vertices
 * with a shader of its own, once that has been noticed. */
#include "check/recorder/recorder.h"

enum { GL_BGRA = 0x80e1, GL_UNSIGNED_BYTE = 0x1401, GL_DRAW_FRAMEBUFFER_BINDING = 0x8ca6 };

enum { FRAMEBUFFERS = 64 };

static bool is_love, has_unread_draws;

void find_gl(const char *name, void *function) {
    void *found = sdl.GL_GetProcAddress(name);
    memcpy(function, &found, sizeof found);
}

/* What is drawn on a texture may be kept for a later frame, unless it is drawn on in every one. */
static bool is_needed(void) {
    static void (*get_integer)(unsigned, int *);
    int framebuffer = 0;
    clock_note_work();
    if (!get_integer) {
        find_gl("glGetIntegerv", &get_integer);
    }
    get_integer(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    static struct { int64_t first, last; } drawn[FRAMEBUFFERS];
    int slot = framebuffer % FRAMEBUFFERS;
    drawn[slot].first = drawn[slot].last < frames_shown() - 1 ? frames_shown() : drawn[slot].first;
    drawn[slot].last = frames_shown();
    bool may_be_kept = framebuffer != 0 && frames_shown() - drawn[slot].first < FRAMES_TO_BE_CANVAS;
    return orders.snapshot || (!is_love && (is_filming() || may_be_kept));
}

static bool is_drawn(GlDraw draw) {
    if (!orders.painting && (is_filming() || !is_love)) {
        bool was_both = is_love && has_unread_draws;
        *(draw.count >= 0 && film_love_draw(draw) ? &is_love : &has_unread_draws) = true;
        reel_clue(&reel, is_love ? CLUE_LUA : CLUE_REACHED);
        if (is_love && has_unread_draws && !was_both) {
            reel_write(&reel, (Record){.type = RECORD_PAINTING, .value = UINT32_MAX}, NULL, 0);
        }
    }
    return is_needed();
}

#define GL_HOOK(name, condition, parameters, arguments)                                            \
    static void on_##name parameters {                                                             \
        static __typeof__(on_##name) *next;                                                        \
        if (!next) {                                                                               \
            find_gl(#name, &next);                                                                 \
        }                                                                                          \
        if (condition) {                                                                           \
            next arguments;                                                                        \
        }                                                                                          \
    }
/* clang-format off */
GL_HOOK(glClear, is_needed(), (unsigned mask), (mask))
GL_HOOK(glClearBufferfv, is_needed(), (unsigned buffer, int index, const float *value),
        (buffer, index, value))
GL_HOOK(glDrawArrays, is_drawn((GlDraw){mode, first, count, 0, 0}),
        (unsigned mode, int first, int count), (mode, first, count))
GL_HOOK(glDrawElements, is_drawn((GlDraw){mode, 0, count, type, at}),
        (unsigned mode, int count, unsigned type, size_t at), (mode, count, type, at))
GL_HOOK(glDrawElementsBaseVertex, is_drawn((GlDraw){mode, first, count, type, at}),
        (unsigned mode, int count, unsigned type, size_t at, int first),
        (mode, count, type, at, first))
GL_HOOK(glDrawArraysInstanced, is_drawn((GlDraw){.count = -1}),
        (unsigned mode, int first, int count, int copies), (mode, first, count, copies))
GL_HOOK(glDrawElementsInstanced, is_drawn((GlDraw){.count = -1}),
        (unsigned mode, int count, unsigned type, size_t at, int copies),
        (mode, count, type, at, copies))
/* clang-format on */

static void *get_proc_address(const char *name) {
#define ENTRY(name)                                                                                \
    { #name, (void (*)(void))on_##name }
    static const struct {
        const char *name;
        void (*function)(void);
    } ours[] = {ENTRY(glClear),
                ENTRY(glClearBufferfv),
                ENTRY(glDrawArrays),
                ENTRY(glDrawElements),
                ENTRY(glDrawElementsBaseVertex),
                ENTRY(glDrawArraysInstanced),
                ENTRY(glDrawElementsInstanced)};
#undef ENTRY
    void *found = sdl.GL_GetProcAddress(name);
    for (int i = 0; found && i < COUNT(ours); i++) {
        if (strcmp(name, ours[i].name) == 0) {
            memcpy(&found, &ours[i].function, sizeof found);
        }
    }
    return found;
}

Image finish_opengl(SDL_Window *window, bool pixels_wanted) {
    static uint8_t *pixels;
    static void (*read_pixels)(int, int, int, int, unsigned, unsigned, void *);
    bool films_pixels = is_filming() && !is_love;
    if (!pixels_wanted && !films_pixels) {
        return (Image){0};
    }
    Image image = {.depth = 4};
    sdl.GL_GetDrawableSize(window, &image.width, &image.height);
    size_t pitch = (size_t)image.width * 4;
    pixels = resized(pixels, (pitch + 4) * (size_t)image.height);
    find_gl("glReadPixels", &read_pixels);
    read_pixels(0, 0, image.width, image.height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
    image.pixels = pixels + pitch * (size_t)(image.height - 1);
    image.pitch = -(int)pitch;
    if (films_pixels) {
        reel_add_image(&reel, image);
    }
    return image;
}

/* GLEW has found OpenGL's functions by the time that it looks for an X display, and fails. */
HOOK(unsigned, glewInit, (void)) {
    enum { NO_GLX_DISPLAY = 4 };
    FIND_NEXT(glewInit)
    unsigned error = next ? next() : 0;
    return error == NO_GLX_DISPLAY && clock_is_made_up() ? 0 : error;
}

void hook_opengl(SdlFunctions *table) {
    table->GL_GetProcAddress = get_proc_address;
}
