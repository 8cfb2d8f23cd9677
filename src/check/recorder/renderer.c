/* The calls of SDL's renderer, each filmed as a thing. They are then dropped, since nobody is
 * watching, unless the game may read back what it drew. */
#include "check/recorder/recorder.h"

#include <math.h>

static int64_t draw_until_ns; /* the start, or a little after the game last read its picture */

bool is_really_drawn(void) {
    return orders.snapshot || run_time_ns() < draw_until_ns;
}

#define DRAWN(call) (is_really_drawn() ? sdl.call : 0)

/* What is being drawn on, in the game's own units. */
typedef struct Destination {
    SDL_Point view;
    SDL_Rect viewport;
    TextureFacts *texture; /* NULL for the window */
} Destination;

static Destination target_of(SDL_Renderer *renderer) {
    Destination target = {0};
    SDL_Texture *texture = sdl.GetRenderTarget(renderer);
    SDL_Point logical = {0};
    SDL_FPoint scale = {1, 1};
    clock_note_work();
    if (!texture && !is_filming()) {
        return target;
    }
    sdl.RenderGetViewport(renderer, &target.viewport);
    sdl.RenderGetLogicalSize(renderer, &logical.x, &logical.y);
    sdl.RenderGetScale(renderer, &scale.x, &scale.y);
    if (texture) {
        target.texture = texture_facts(texture);
        target.texture->drawn_on_in = frames_shown() + 1;
        target.view = target.texture->size;
    } else {
        sdl.GetRendererOutputSize(renderer, &target.view.x, &target.view.y);
    }
    target.view =
        (SDL_Point){(int)((float)target.view.x / scale.x), (int)((float)target.view.y / scale.y)};
    if (logical.x > 0 && target.viewport.w >= logical.x - 1) {
        /* This viewport is only the letterbox. */
        target.view = logical;
        target.viewport.x = target.viewport.y = 0;
    }
    return target;
}

static SDL_FRect placed(const Destination *target, const SDL_FRect *area) {
    SDL_FRect port = to_float(target->viewport);
    return area ? (SDL_FRect){area->x + port.x, area->y + port.y, area->w, area->h} : port;
}

/* A texture that is drawn on is known by what was drawn since it was cleared. */
static bool is_seen(const Destination *target, Look look, SDL_FRect area) {
    if (target->texture) {
        target->texture->hash =
            hash_bytes(mix(mix(target->texture->hash, look.sheet), look.pose), &area, sizeof area);
    }
    return is_filming();
}

void film_copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
               const SDL_FRect *area, double angle, SDL_RendererFlip flip) {
    if (!texture) {
        return;
    }
    Destination target = target_of(renderer);
    const TextureFacts *facts = texture_facts(texture);
    SDL_FRect to = placed(&target, area);
    Look look = {facts->hash, (uint32_t)flip, (float)angle};
    if (!is_seen(&target, look, to)) {
        return;
    }
    bool large = is_large(target.view, to);
    if (large && facts->copy.pixels) {
        reel_add_image(&reel, facts->copy);
    } else if (!large || facts->drawn_on_in != frames_shown() + 1) {
        if (large && !facts->drawn_on_in && is_watching_for_paintings()) {
            watch_for_painting(facts->hash, facts->size);
        }
        film_image(target.view, look, facts->size, part, to);
    } else if (to.x != 0 || to.y != 0 || part) {
        /* What is on it has been filmed already, but not where it is put. */
        look.sheet = mix_pair(0, facts->size.x, facts->size.y);
        film_image(target.view, look, facts->size, part, to);
    }
}

static int copy_f(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                  const SDL_FRect *area) {
    film_copy(renderer, texture, part, area, 0, SDL_FLIP_NONE);
    return DRAWN(RenderCopyF(renderer, texture, part, area));
}

static int copy_ex_f(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                     const SDL_FRect *area, double angle, const SDL_FPoint *centre,
                     SDL_RendererFlip flip) {
    film_copy(renderer, texture, part, area, angle, flip);
    return DRAWN(RenderCopyExF(renderer, texture, part, area, angle, centre, flip));
}

static int copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                const SDL_Rect *area) {
    SDL_FRect to = to_float(area ? *area : (SDL_Rect){0});
    film_copy(renderer, texture, part, area ? &to : NULL, 0, SDL_FLIP_NONE);
    return DRAWN(RenderCopy(renderer, texture, part, area));
}

static int copy_ex(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                   const SDL_Rect *area, double angle, const SDL_Point *centre,
                   SDL_RendererFlip flip) {
    SDL_FRect to = to_float(area ? *area : (SDL_Rect){0});
    film_copy(renderer, texture, part, area ? &to : NULL, angle, flip);
    return DRAWN(RenderCopyEx(renderer, texture, part, area, angle, centre, flip));
}

static void add_shape(SDL_Renderer *renderer, const SDL_FRect *area, bool stroke) {
    Destination target = target_of(renderer);
    SDL_Color colour = {0};
    sdl.GetRenderDrawColor(renderer, &colour.r, &colour.g, &colour.b, &colour.a);
    Look look = colour_look(colour.r, colour.g, colour.b);
    SDL_FRect to = placed(&target, area);
    if (is_seen(&target, look, to)) {
        (stroke ? film_stroke : film_thing)(target.view, look, to);
    }
}

void film_text(SDL_Renderer *renderer, const char *text, SDL_FRect area) {
    Destination target = target_of(renderer);
    Look look = {.sheet = hash_bytes(4, text, strlen(text))};
    if (is_seen(&target, look, area)) {
        film_thing(target.view, look, placed(&target, &area));
    }
}

/* The shapes come filled and outlined, singly and in lists, in whole pixels and in floats. */
#define AS_IT_IS(rect) (rect)
#define RECT_HOOKS(one, many, Rect, convert)                                                       \
    static int on_##one(SDL_Renderer *renderer, const Rect *rect) {                                \
        SDL_FRect area = rect ? convert(*rect) : EMPTY_BOX;                                        \
        add_shape(renderer, rect ? &area : NULL, false);                                           \
        return DRAWN(one(renderer, rect));                                                         \
    }                                                                                              \
    static int on_##many(SDL_Renderer *renderer, const Rect *rects, int count) {                   \
        for (int i = 0; rects && i < count; i++) {                                                 \
            SDL_FRect area = convert(rects[i]);                                                    \
            add_shape(renderer, &area, false);                                                     \
        }                                                                                          \
        return DRAWN(many(renderer, rects, count));                                                \
    }
RECT_HOOKS(RenderFillRect, RenderFillRects, SDL_Rect, to_float)
RECT_HOOKS(RenderDrawRect, RenderDrawRects, SDL_Rect, to_float)
RECT_HOOKS(RenderFillRectF, RenderFillRectsF, SDL_FRect, AS_IT_IS)
RECT_HOOKS(RenderDrawRectF, RenderDrawRectsF, SDL_FRect, AS_IT_IS)

#define LINE_HOOKS(F, Number, Point)                                                               \
    static void add_outline##F(SDL_Renderer *renderer, const Point *points, int count) {           \
        SDL_FRect box = EMPTY_BOX;                                                                 \
        for (int i = 0; points && i < count; i++) {                                                \
            box = box_with(box, (float)points[i].x, (float)points[i].y);                           \
        }                                                                                          \
        add_shape(renderer, &(SDL_FRect){box.x, box.y, box.w + 1, box.h + 1}, count <= 2);         \
    }                                                                                              \
    static int on_RenderDrawPoint##F(SDL_Renderer *renderer, Number x, Number y) {                 \
        add_outline##F(renderer, (const Point[]){{x, y}}, 1);                                      \
        return DRAWN(RenderDrawPoint##F(renderer, x, y));                                          \
    }                                                                                              \
    static int on_RenderDrawLine##F(SDL_Renderer *renderer, Number x, Number y, Number to_x,       \
                                    Number to_y) {                                                 \
        add_outline##F(renderer, (const Point[]){{x, y}, {to_x, to_y}}, 2);                        \
        return DRAWN(RenderDrawLine##F(renderer, x, y, to_x, to_y));                               \
    }                                                                                              \
    static int on_RenderDrawPoints##F(SDL_Renderer *renderer, const Point *points, int count) {    \
        for (int i = 0; points && i < count; i++) {                                                \
            add_outline##F(renderer, points + i, 1);                                               \
        }                                                                                          \
        return DRAWN(RenderDrawPoints##F(renderer, points, count));                                \
    }                                                                                              \
    static int on_RenderDrawLines##F(SDL_Renderer *renderer, const Point *points, int count) {     \
        add_outline##F(renderer, points, count);                                                   \
        return DRAWN(RenderDrawLines##F(renderer, points, count));                                 \
    }
LINE_HOOKS(, int, SDL_Point)
LINE_HOOKS(F, float, SDL_FPoint)

static const void *element(const void *array, int stride, int index) {
    return (const char *)array + (ptrdiff_t)stride * index;
}

/* A batch is taken as sprites of two triangles each, if it can be, and otherwise as triangles. */
void film_mesh(SDL_Renderer *renderer, SDL_Texture *texture, const Mesh *mesh) {
    int count = mesh->indices ? mesh->index_count : mesh->vertex_count;
    int corners = count % 6 == 0 ? 6 : 3;
    Destination target = target_of(renderer);
    SDL_FRect box = EMPTY_BOX;
    SDL_FRect part = EMPTY_BOX;
    for (int corner = 0; corner < count && mesh->xy && mesh->colours; corner++) {
        int vertex = mesh->indices ? index_at(mesh->indices, mesh->index_size, corner) : corner;
        if (vertex < 0 || vertex >= mesh->vertex_count) {
            return;
        }
        const float *xy = element(mesh->xy, mesh->xy_stride, vertex);
        box = box_with(box, xy[0], xy[1]);
        if (texture && mesh->uv) {
            const float *uv = element(mesh->uv, mesh->uv_stride, vertex);
            part = box_with(part, uv[0], uv[1]);
        }
        if (corner % corners == corners - 1) {
            const void *colour = element(mesh->colours, mesh->colour_stride, vertex);
            Look look = {.sheet = hash_bytes(1, colour, mesh->colour_size / 4 * 3) >> 8};
            if (texture) {
                look = (Look){texture_facts(texture)->hash, hash_bytes(0, &part, sizeof part), 0};
            }
            if (is_seen(&target, look, box)) {
                film_thing(target.view, look, placed(&target, &box));
            }
            box = part = EMPTY_BOX;
        }
    }
}

static int geometry(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Vertex *vertices,
                    int vertex_count, const int *indices, int index_count) {
    if (vertices) {
        int stride = sizeof *vertices;
        film_mesh(renderer, texture,
                  &(Mesh){&vertices->position, &vertices->color, &vertices->tex_coord, indices,
                          stride, stride, stride, vertex_count, index_count, sizeof *indices,
                          sizeof(SDL_Color)});
    }
    return DRAWN(RenderGeometry(renderer, texture, vertices, vertex_count, indices, index_count));
}

static int geometry_raw(SDL_Renderer *renderer, SDL_Texture *texture, const float *xy,
                        int xy_stride, const SDL_Color *colours, int colour_stride, const float *uv,
                        int uv_stride, int vertex_count, const void *indices, int index_count,
                        int index_size) {
    film_mesh(renderer, texture,
              &(Mesh){xy, colours, uv, indices, xy_stride, colour_stride, uv_stride, vertex_count,
                      index_count, index_size, sizeof *colours});
    return DRAWN(RenderGeometryRaw(renderer, texture, xy, xy_stride, colours, colour_stride, uv,
                                   uv_stride, vertex_count, indices, index_count, index_size));
}

static int clear(SDL_Renderer *renderer) {
    Destination target = target_of(renderer);
    if (target.texture) {
        target.texture->hash = mix_pair(0, target.view.x, target.view.y);
    }
    return DRAWN(RenderClear(renderer));
}

static int read_pixels(SDL_Renderer *renderer, const SDL_Rect *area, Uint32 format, void *pixels,
                       int pitch) {
    draw_until_ns = run_time_ns() < 0 ? 0 : run_time_ns() + SECOND_NS / 2;
    return sdl.RenderReadPixels(renderer, area, format, pixels, pitch);
}

Image finish_renderer(SDL_Renderer *renderer, bool pixels_wanted) {
    SDL_Point size = {0};
    if (sdl.RenderFlush) {
        sdl.RenderFlush(renderer);
    }
    if (!pixels_wanted || sdl.GetRendererOutputSize(renderer, &size.x, &size.y) != 0) {
        return (Image){0};
    }
    size_t bytes = (size_t)size.x * (size_t)size.y * 4;
    uint8_t *pixels = memset(resized(NULL, bytes), 0, bytes);
    sdl.RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_BGRA32, pixels, 4 * size.x);
    return (Image){pixels, size.x, size.y, 4 * size.x, 4};
}

void hook_renderer(SdlFunctions *table) {
#define SHAPE(name) table->name = on_##name, table->name##F = on_##name##F
    SHAPE(RenderFillRect);
    SHAPE(RenderFillRects);
    SHAPE(RenderDrawRect);
    SHAPE(RenderDrawRects);
    SHAPE(RenderDrawPoint);
    SHAPE(RenderDrawPoints);
    SHAPE(RenderDrawLine);
    SHAPE(RenderDrawLines);
#undef SHAPE
    table->RenderCopy = copy;
    table->RenderCopyF = copy_f;
    table->RenderCopyEx = copy_ex;
    table->RenderCopyExF = copy_ex_f;
    table->RenderGeometry = geometry;
    table->RenderGeometryRaw = geometry_raw;
    table->RenderClear = clear;
    table->RenderReadPixels = read_pixels;
}
