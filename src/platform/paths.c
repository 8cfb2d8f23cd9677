#include "platform/paths.h"

#include <SDL.h>
#include <stdlib.h>

Path path_join(const char *folder, const char *name) {
    Path path;
    SDL_snprintf(path.text, sizeof path.text, "%s%s", folder, name);
    return path;
}

static bool holds_assets(const Path *folder) {
    SDL_RWops *file = SDL_RWFromFile(path_join(folder->text, "evenfall.ttf").text, "rb");
    return file && SDL_RWclose(file) == 0;
}

Path asset_path(const char *name) {
    const char *chosen = SDL_getenv("EVENFALL_ASSETS");
    if (chosen && *chosen) {
        return path_join(path_join(chosen, "/").text, name);
    }
    char *base = SDL_GetBasePath();
    Path beside = path_join(base ? base : "", "assets/");
    Path installed = path_join(base ? base : "", EVENFALL_ASSETS_FROM_BIN "/");
    SDL_free(base);
    return path_join(
        !holds_assets(&beside) && holds_assets(&installed) ? installed.text : beside.text, name);
}

Path room_path(const char *name, const char *extension) {
    char relative[128];
    SDL_snprintf(relative, sizeof relative, "levels/%s.%s", name, extension);
    return asset_path(relative);
}

bool save_folder(Path *folder) {
#ifdef __linux__
    /* Older SDL takes an empty value for the root of the file system. */
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    if (data_home && !*data_home) {
        unsetenv("XDG_DATA_HOME");
    }
#endif
    char *path = SDL_GetPrefPath("", "evenfall");
    *folder = path_join(path ? path : "", "");
    SDL_free(path);
    return *folder->text;
}
