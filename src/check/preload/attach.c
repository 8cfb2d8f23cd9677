/* Getting into the game: reading the orders, taking over SDL2's table, and the trace file. */
#include "check/preload/preload.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

SdlFunctions sdl;
Orders orders;
const KeyEdge *key_edges;

static char folder[PATH_MAX - 32];
static int trace = -1;

typedef struct Table {
    void **slots;
    size_t count;
} Table;

static Table waiting; /* for its own SDL2 to fill it */

void find_next(const char *name, void *function) {
    /* glibc keeps an older kind of condition variable under the same names. */
    void *found = strstr(name, "_cond_") ? dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2") : NULL;
    found = found ? found : dlsym(RTLD_NEXT, name);
    memcpy(function, &found, sizeof found);
}

static int open_in_folder(const char *name, int flags) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return open(path, flags | O_CLOEXEC, 0600);
}

/* Other libraries may read the clock before a constructor of ours would run, so this is lazy. */
const char *run_folder(void) {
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
            key_edges = (const KeyEdge *)(mapped + 1);
        }
        close(file);
    }
    return key_edges ? folder : NULL;
}

bool attached(void) {
    return trace >= 0;
}

void trace_write(Record record, const Thing *things) {
    union {
        const Thing *given;
        void *plain; /* writev only reads it, but does not say so */
    } data = {things};
    struct iovec parts[] = {{&record, sizeof record},
                            {data.plain, things ? (size_t)record.count * sizeof *things : 0}};
    if (attached() && writev(trace, parts, 2) != (ssize_t)(parts[0].iov_len + parts[1].iov_len)) {
        perror("evenfall cannot write to its scratch folder");
        _exit(1);
    }
}

_Noreturn void end_run(void) {
    open_in_folder(ENDED_FILE, O_WRONLY | O_CREAT);
    _exit(0);
}

static void detach(void) {
    trace = -1;
}

/* The offscreen driver can do OpenGL, but older builds of SDL2 leave it out. */
static void choose_video_driver(void) {
    bool offscreen = false;
    for (int i = 0; i < sdl.GetNumVideoDrivers(); i++) {
        offscreen |= strcmp(sdl.GetVideoDriver(i), "offscreen") == 0;
    }
    setenv("SDL_VIDEODRIVER", offscreen ? "offscreen" : "dummy", 1);
}

static void attach(Table table) {
#define PLACE(name, slot) {offsetof(SdlFunctions, name), slot},
    static const struct { size_t offset, slot; } places[] = {SDL_SLOTS(PLACE)};
#undef PLACE
    for (int i = 0; i < COUNT(places) && places[i].slot < table.count; i++) {
        memcpy((char *)&sdl + places[i].offset, &table.slots[places[i].slot], sizeof(void *));
    }
    SdlFunctions ours = sdl;
    hook_presents(&ours);
    if (!orders.recording) {
        choose_video_driver();
        hook_drawing(&ours);
        hook_uploads(&ours);
        hook_keyboard(&ours);
    }
    for (int i = 0; i < COUNT(places) && places[i].slot < table.count; i++) {
        memcpy(&table.slots[places[i].slot], (char *)&ours + places[i].offset, sizeof(void *));
    }
    trace = open_in_folder(TRACE_FILE, O_WRONLY | O_CREAT | O_APPEND);
    pthread_atfork(NULL, NULL, detach);
    trace_write((Record){.type = RECORD_ATTACHED}, NULL);
    if (!orders.recording && llabs(time(NULL) - DATE_NS / SECOND_NS) > 86400) {
        trace_write((Record){.type = RECORD_REAL_CLOCK}, NULL);
        end_run();
    }
}

void attach_if_waiting(void) {
    Table table = waiting;
    if (table.slots) {
        waiting.slots = NULL;
        attach(table);
    }
}

/* SDL2 calls this before anything else, because SDL_DYNAMIC_API names this library. */
HOOK(int32_t, SDL_DYNAPI_entry, (uint32_t version, void *slots, uint32_t size)) {
    if (version != 1 || !run_folder()) {
        return -1;
    }
    Table table = {slots, size / sizeof(void *)};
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
