#include "platform/file.h"

#include <SDL.h>

Path path_join(const char *folder, const char *name) {
    Path path;
    SDL_snprintf(path.text, sizeof path.text, "%s%s", folder, name);
    return path;
}

Path path_stem(const char *path) {
    Path stem = path_join(path, "");
    stem.text[file_extension(stem.text) - stem.text] = '\0';
    return stem;
}

Path path_unused(const char *stem, const char *ending) {
    for (int number = 1;; number++) {
        Path path = path_join(stem, phrase("-%d%s", number, ending).text);
        if (!file_exists(path.text) && !system_status(path.text).is_link) {
            return path;
        }
    }
}

Path path_to_keep(const char *path) {
    return path_unused(path_join(path, ".kept").text, "");
}

bool is_in_folder(const char *path, const char *folder) {
    return SDL_strcmp(path, path_join(folder, file_name(path)).text) == 0;
}

static bool holds_assets(const Path *folder) {
    return file_exists(path_join(folder->text, "evenfall.ttf").text);
}

Path asset_path(const char *name) {
    const char *chosen = system_variable("EVENFALL_ASSETS");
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

bool save_folder(Path *folder) {
    system_drop_empty_variable("XDG_DATA_HOME");
    char *path = SDL_GetPrefPath("", "evenfall");
    *folder = path_join(path ? path : "", "");
    SDL_free(path);
    return *folder->text;
}
