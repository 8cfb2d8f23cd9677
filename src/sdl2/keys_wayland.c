/* SDL2 drops Wayland's key times, so this listens to a second keyboard object on SDL's connection,
 * whose events SDL dispatches with its own. The client library is the one that SDL has loaded. It
 * is found at run time, so a program that is built with this still starts without Wayland. */
#include "sdl2/key_times.h"

#include <SDL_syswm.h>
#include <unistd.h>

/* Requests and flags of the core protocol. */
enum { DISPLAY_GET_REGISTRY = 1, REGISTRY_BIND = 0, SEAT_GET_KEYBOARD = 1, SEAT_HAS_KEYBOARD = 2 };
enum { KEY_PRESSED = 1, MAX_SEATS = 4 };

typedef void (*Handler)(void);

typedef struct Client {
    void *(*request)(void *proxy, uint32_t opcode, const void *interface, uint32_t version, ...);
    int (*listen)(void *proxy, const Handler *handlers, void *user);
    void (*destroy)(void *proxy);
    const void *registry, *seat, *keyboard; /* interfaces */
} Client;

typedef struct Seat {
    struct Wayland *wayland;
    void *proxy, *keyboard;
} Seat;

typedef struct Wayland {
    void *library;
    Client client;
    KeyEdges *edges;
    void *registry;
    Seat seats[MAX_SEATS];
    int seat_count;
} Wayland;

static void on_keymap(void *user, void *keyboard, uint32_t format, int32_t file, uint32_t size) {
    (void)user, (void)keyboard, (void)format, (void)size;
    close(file);
}

static void on_enter(void *user, void *keyboard, uint32_t serial, void *surface, void *keys) {
    (void)user, (void)keyboard, (void)serial, (void)surface, (void)keys;
}

static void on_leave(void *user, void *keyboard, uint32_t serial, void *surface) {
    (void)user, (void)keyboard, (void)serial, (void)surface;
}

static void on_key(void *user, void *keyboard, uint32_t serial, uint32_t ms, uint32_t key,
                   uint32_t state) {
    (void)keyboard, (void)serial, (void)key;
    key_edges_add(user, ms, state == KEY_PRESSED);
}

static void on_modifiers(void *user, void *keyboard, uint32_t serial, uint32_t held,
                         uint32_t latched, uint32_t locked, uint32_t group) {
    (void)user, (void)keyboard, (void)serial, (void)held, (void)latched, (void)locked, (void)group;
}

static void on_capabilities(void *user, void *proxy, uint32_t capabilities) {
    static const Handler handlers[] = {(Handler)on_keymap, (Handler)on_enter, (Handler)on_leave,
                                       (Handler)on_key, (Handler)on_modifiers};
    Seat *seat = user;
    const Client *client = &seat->wayland->client;
    if (capabilities & SEAT_HAS_KEYBOARD && !seat->keyboard) {
        seat->keyboard = client->request(proxy, SEAT_GET_KEYBOARD, client->keyboard, 1, NULL);
        if (seat->keyboard) {
            client->listen(seat->keyboard, handlers, seat->wayland->edges);
        }
    } else if (!(capabilities & SEAT_HAS_KEYBOARD) && seat->keyboard) {
        client->destroy(seat->keyboard);
        seat->keyboard = NULL;
    }
}

static void on_global(void *user, void *registry, uint32_t name, const char *interface,
                      uint32_t version) {
    static const Handler handlers[] = {(Handler)on_capabilities};
    Wayland *wayland = user;
    const Client *client = &wayland->client;
    (void)version;
    if (SDL_strcmp(interface, "wl_seat") != 0 || wayland->seat_count == MAX_SEATS) {
        return;
    }
    /* Version 1 has key times, and none of the later events that would need handlers. */
    void *proxy =
        client->request(registry, REGISTRY_BIND, client->seat, 1, name, interface, 1U, NULL);
    if (proxy) {
        Seat *seat = &wayland->seats[wayland->seat_count++];
        *seat = (Seat){.wayland = wayland, .proxy = proxy};
        client->listen(proxy, handlers, seat);
    }
}

static void on_global_removed(void *user, void *registry, uint32_t name) {
    (void)user, (void)registry, (void)name;
}

/* `to` is the address of a pointer, which may be one to a function. */
static bool find(void *library, const char *name, void *to) {
    void *address = SDL_LoadFunction(library, name);
    SDL_memcpy(to, (void *)&address, sizeof address);
    return address != NULL;
}

static bool load(Client *client, void *library) {
    return library &&
           find(library, "wl_proxy_marshal_constructor_versioned", (void *)&client->request) &&
           find(library, "wl_proxy_add_listener", (void *)&client->listen) &&
           find(library, "wl_proxy_destroy", (void *)&client->destroy) &&
           find(library, "wl_registry_interface", (void *)&client->registry) &&
           find(library, "wl_seat_interface", (void *)&client->seat) &&
           find(library, "wl_keyboard_interface", (void *)&client->keyboard);
}

static void close_wayland(void *state) {
    Wayland *wayland = state;
    for (const Seat *seat = wayland->seats; seat < wayland->seats + wayland->seat_count; seat++) {
        if (seat->keyboard) {
            wayland->client.destroy(seat->keyboard);
        }
        wayland->client.destroy(seat->proxy);
    }
    if (wayland->registry) {
        wayland->client.destroy(wayland->registry);
    }
    SDL_UnloadObject(wayland->library);
    SDL_free(wayland);
}

static bool open_wayland(SDL_Window *window, KeyEdges *edges, void **state) {
    static const Handler handlers[] = {(Handler)on_global, (Handler)on_global_removed};
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version)
    bool in_use = SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_WAYLAND;
    Wayland *wayland = in_use ? SDL_calloc(1, sizeof *wayland) : NULL;
    if (!wayland) {
        return false;
    }
    const Client *client = &wayland->client;
    wayland->edges = edges;
    wayland->library = SDL_LoadObject("libwayland-client.so.0");
    if (load(&wayland->client, wayland->library)) {
        wayland->registry =
            client->request(info.info.wl.display, DISPLAY_GET_REGISTRY, client->registry, 1, NULL);
    }
    if (!wayland->registry) {
        close_wayland(wayland);
        return false;
    }
    client->listen(wayland->registry, handlers, wayland);
    *state = wayland;
    return true;
}

const KeySource ef_internal_wayland_keys = {"Wayland", open_wayland, NULL,
                                            ef_internal_read_posix_clocks, close_wayland};
