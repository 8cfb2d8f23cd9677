#include "app/picture.h"

#include "platform/file.h"
#include "platform/paths.h"

bool load_art(Art *art, double evening, Problem *problem) {
    return art_load(art, asset_path("").text, hour_of(evening)) ||
           FAIL(problem, "%s; " ASSET_ADVICE, SDL_GetError());
}

static void write_png(FILE *file, const void *data) {
    const Png *png = data;
    fwrite(png->bytes, 1, png->size, file);
}

bool save_picture(Canvas *canvas, const char *path, Problem *problem) {
    Png png = canvas_make_png(canvas);
    if (png.size == 0) {
        problem_write(problem, "cannot make the picture (%s); try a smaller window",
                      SDL_GetError());
        problem_locate(problem, path, 0);
    }
    bool saved = png.size > 0 && file_replace(path, write_png, &png, problem);
    SDL_free(png.bytes);
    return saved;
}
