/* Getting into the game: reading the orders, taking over SDL2's table, and opening the film. */
#include "check/recorder/recorder.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

SdlFunctions sdl;
Orders orders;
const KeyMove *key_edges;
Reel reel;

static char folder[PATH_MAX - 32];
static bool is_attached;

typedef struct JumpTable {
    void **slots;
    size_t count;
    bool is_sdl3;
} JumpTable;

static JumpTable waiting; /* for its own SDL2 to fill it */

void find_next(const char *name, void *function) {
    /* glibc keeps an older kind of condition variable under the same names. */
    void *found = strstr(name, "_cond_") ? dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2") : NULL;
    found = found ? found : dlsym(RTLD_NEXT, name);
    memcpy(function, &found, sizeof found);
}

void *resized(void *block, size_t size) {
    block = realloc(block, size + 1);
    if (!block) {
        perror("evenfall");
        _exit(1);
    }
    return block;
}

int open_in_folder(const char *name, int flags) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return open(path, flags | O_CLOEXEC, 0600);
}

/* Other libraries may read the clock before a constructor of ours would run, so this is lazy. */
bool has_orders(void) {
    static bool tried;
    const char *named = tried ? NULL : getenv(FOLDER_VARIABLE);
    if (named) {
        tried = true;
        snprintf(folder, sizeof folder, "%s", named);
        int file = open_in_folder(ORDERS_FILE, O_RDONLY);
        size_t size = (size_t)lseek(file, 0, SEEK_END);
        const Orders *mapped = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
        if (mapped != MAP_FAILED) {
            orders = *mapped;
            key_edges = (const KeyMove *)(mapped + 1);
        }
        close(file);
    }
    return key_edges != NULL;
}

bool attached(void) {
    return is_attached;
}

_Noreturn void end_run(Clue why) {
    reel_clue(&reel, why);
    open_in_folder(ENDED_FILE, O_WRONLY | O_CREAT);
    _exit(0);
}

static void detach(void) {
    is_attached = false;
}

/* The offscreen driver can do OpenGL, but older builds of SDL2 leave it out. */
static void choose_video_driver(void) {
    bool offscreen = false;
    for (int i = 0; i < sdl.GetNumVideoDrivers(); i++) {
        offscreen |= strcmp(sdl.GetVideoDriver(i), "offscreen") == 0;
    }
    setenv("SDL_VIDEODRIVER", offscreen ? "offscreen" : "dummy", 1);
    setenv("SDL_VIDEO_DRIVER", offscreen ? "offscreen" : "dummy", 1);
}

static void attach(JumpTable table) {
#define PLACE(name, slot) {offsetof(SdlFunctions, name), slot},
    static const struct { size_t offset, slot; } places[] = {SDL_SLOTS(PLACE)};
#undef PLACE
    for (int i = 0; !table.is_sdl3 && i < COUNT(places) && places[i].slot < table.count; i++) {
        memcpy((char *)&sdl + places[i].offset, &table.slots[places[i].slot], sizeof(void *));
    }
    if (table.is_sdl3) {
        sdl3_adapt(table.slots, table.count);
    }
    SdlFunctions ours = sdl;
    hook_presents(&ours);
    if (!orders.recording) {
        choose_video_driver();
        hook_display(&ours);
        hook_renderer(&ours);
        hook_textures(&ours);
        hook_surfaces(&ours);
        hook_opengl(&ours);
        hook_keyboard(&ours);
    }
    if (table.is_sdl3) {
        sdl3_hook(table.slots, table.count, &ours);
    }
    for (int i = 0; !table.is_sdl3 && i < COUNT(places) && places[i].slot < table.count; i++) {
        memcpy(&table.slots[places[i].slot], (char *)&ours + places[i].offset, sizeof(void *));
    }
    reel.file = open_in_folder(FILM_FILE, O_WRONLY | O_CREAT | O_APPEND);
    is_attached = true;
    pthread_atfork(NULL, NULL, detach);
    reel_clue(&reel, CLUE_REACHED);
    reel_clue(&reel, dlsym(RTLD_DEFAULT, "PyImport_ImportModule") ? CLUE_PYTHON
                     : table.is_sdl3                              ? CLUE_SDL3
                                                                  : CLUE_REACHED);
    if (!orders.recording && llabs(time(NULL) - date_at_start_ns() / SECOND_NS) > 86400) {
        end_run(CLUE_REAL_CLOCK);
    }
}

void attach_if_waiting(void) {
    JumpTable table = waiting;
    if (table.slots) {
        waiting.slots = NULL;
        attach(table);
    }
}

/* SDL calls this before anything else, because SDL_DYNAMIC_API or SDL3_DYNAMIC_API names this
 * library. */
HOOK(int32_t, SDL_DYNAPI_entry, (uint32_t version, void *slots, uint32_t size)) {
    /* Under sdl2-compat, SDL3 is only what SDL2 is made of. */
    bool is_underneath =
        version == 2 && (is_attached || dlopen("libSDL2-2.0.so.0", RTLD_LAZY | RTLD_NOLOAD));
    if (version < 1 || version > 2 || is_underneath || !has_orders()) {
        return -1;
    }
    JumpTable table = {slots, size / sizeof(void *), version == 2};
    Dl_info owner;
    void *library = dladdr(slots, &owner) ? dlopen(owner.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    void *found = library ? dlsym(library, "SDL_DYNAPI_entry") : NULL;
    Dl_info finder;
    if (found && dladdr(found, &finder) && finder.dli_fbase == owner.dli_fbase) {
        __typeof__(hook_SDL_DYNAPI_entry) *fill = NULL;
        memcpy(&fill, &found, sizeof found);
        if (fill(version, slots, size) == 0) {
            attach(table);
            return 0;
        }
    }
    /* A static SDL2 hides the function that fills its table. Refused, it calls that itself. It
       reads the clock as it starts up, and the table is taken over then. */
    waiting = table;
    return -1;
}
