/* SDL's drawing calls, each turned into a Thing. The renderer's are then dropped, since nobody is
 * watching, unless the game may read back what it drew. */
#include "check/preload/preload.h"

#include <math.h>

enum { MAX_TARGETS = 16, SMALLEST_VIEW = 64 };

static int64_t draw_until_ns; /* the start, or a little after the game last read its picture */
static SDL_Texture *targets[MAX_TARGETS]; /* those drawn on in this frame */
static int target_count;

#define DRAWN(call) (run_time_ns() < draw_until_ns ? sdl.call : 0)

void calls_begin_frame(void) {
    target_count = 0;
}

static uint32_t mix_pair(uint32_t hash, int a, int b) {
    return mix(mix(hash, (uint32_t)a), (uint32_t)b);
}

static SDL_FRect to_float(SDL_Rect rect) {
    return (SDL_FRect){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
}

static SDL_Rect view_of(SDL_Renderer *renderer) {
    SDL_Rect view = {0};
    sdl.RenderGetViewport(renderer, &view);
    return (SDL_Rect){0, 0, view.w, view.h};
}

static void add(SDL_Rect view, uint32_t sheet, uint32_t pose, SDL_FRect area) {
    clock_note_work();
    if (view.w >= SMALLEST_VIEW && area.w > 0 && area.h > 0 &&
        fabsf(area.x) + fabsf(area.y) + area.w + area.h < 1e8F) {
        uint32_t kind = mix_pair(mix(sheet, pose), (int)lroundf(area.w), (int)lroundf(area.h));
        frame_add((Thing){sheet, kind, area.x, area.y, area.w, area.h, (uint16_t)view.w,
                          (uint16_t)view.h, MEDIUM_CALLS, 0});
    }
}

/* A picture is known by its size, which unlike its address is the same in every run. */
static void add_picture(SDL_Rect view, SDL_Point size, const SDL_Rect *part, SDL_FRect area) {
    uint32_t sheet = mix_pair(0, size.x, size.y);
    if (part && part->w > 0 && part->h > 0 && 4 * area.w >= 3 * (float)view.w) {
        /* A window on to a large picture: it is the whole picture that scrolls. */
        SDL_FPoint zoom = {area.w / (float)part->w, area.h / (float)part->h};
        area = (SDL_FRect){area.x - (float)part->x * zoom.x, area.y - (float)part->y * zoom.y,
                           (float)size.x * zoom.x, (float)size.y * zoom.y};
        part = NULL;
    }
    add(view, sheet, part ? mix_pair(0, part->x, part->y) : 0, area);
}

static void add_copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                     const SDL_FRect *area) {
    SDL_Rect view = view_of(renderer);
    SDL_FRect to = area ? *area : to_float(view);
    for (int i = 0; i < target_count; i++) {
        if (targets[i] == texture && 2 * to.w > (float)view.w) {
            return; /* what is on it has been seen already */
        }
    }
    SDL_Point size = {0};
    sdl.QueryTexture(texture, NULL, NULL, &size.x, &size.y);
    add_picture(view, size, part, to);
}

static int copy_f(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                  const SDL_FRect *area) {
    add_copy(renderer, texture, part, area);
    return DRAWN(RenderCopyF(renderer, texture, part, area));
}

static int copy_ex_f(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                     const SDL_FRect *area, double angle, const SDL_FPoint *centre,
                     SDL_RendererFlip flip) {
    add_copy(renderer, texture, part, area);
    return DRAWN(RenderCopyExF(renderer, texture, part, area, angle, centre, flip));
}

static int copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                const SDL_Rect *area) {
    SDL_FRect to = to_float(area ? *area : view_of(renderer));
    add_copy(renderer, texture, part, &to);
    return DRAWN(RenderCopy(renderer, texture, part, area));
}

static int copy_ex(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                   const SDL_Rect *area, double angle, const SDL_Point *centre,
                   SDL_RendererFlip flip) {
    SDL_FRect to = to_float(area ? *area : view_of(renderer));
    add_copy(renderer, texture, part, &to);
    return DRAWN(RenderCopyEx(renderer, texture, part, area, angle, centre, flip));
}

static uint32_t colour_sheet(SDL_Color colour) {
    return mix(1, (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b));
}

static void add_shape(SDL_Renderer *renderer, SDL_FRect area) {
    SDL_Color colour = {0};
    sdl.GetRenderDrawColor(renderer, &colour.r, &colour.g, &colour.b, &colour.a);
    add(view_of(renderer), colour_sheet(colour), 0, area);
}

static SDL_FRect stretched(SDL_FRect box, float x, float y, bool first) {
    if (first) {
        return (SDL_FRect){x, y, 0, 0};
    }
    float left = fminf(box.x, x);
    float top = fminf(box.y, y);
    return (SDL_FRect){left, top, fmaxf(box.x + box.w, x) - left, fmaxf(box.y + box.h, y) - top};
}

/* The shapes come filled and outlined, singly and in lists, in whole pixels and in floats. */
#define AS_IT_IS(rect) (rect)
#define RECT_HOOKS(one, many, Rect, convert)                                                       \
    static int on_##one(SDL_Renderer *renderer, const Rect *rect) {                                \
        add_shape(renderer, rect ? convert(*rect) : to_float(view_of(renderer)));                  \
        return DRAWN(one(renderer, rect));                                                         \
    }                                                                                              \
    static int on_##many(SDL_Renderer *renderer, const Rect *rects, int count) {                   \
        for (int i = 0; rects && i < count; i++) {                                                 \
            add_shape(renderer, convert(rects[i]));                                                \
        }                                                                                          \
        return DRAWN(many(renderer, rects, count));                                                \
    }
RECT_HOOKS(RenderFillRect, RenderFillRects, SDL_Rect, to_float)
RECT_HOOKS(RenderDrawRect, RenderDrawRects, SDL_Rect, to_float)
RECT_HOOKS(RenderFillRectF, RenderFillRectsF, SDL_FRect, AS_IT_IS)
RECT_HOOKS(RenderDrawRectF, RenderDrawRectsF, SDL_FRect, AS_IT_IS)

#define LINE_HOOKS(F, Number, Point)                                                               \
    static void add_outline##F(SDL_Renderer *renderer, const Point *points, int count) {           \
        SDL_FRect box = {0};                                                                       \
        for (int i = 0; points && i < count; i++) {                                                \
            box = stretched(box, (float)points[i].x, (float)points[i].y, i == 0);                  \
        }                                                                                          \
        add_shape(renderer, (SDL_FRect){box.x, box.y, box.w + 1, box.h + 1});                      \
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
        add_outline##F(renderer, points, count);                                                   \
        return DRAWN(RenderDrawPoints##F(renderer, points, count));                                \
    }                                                                                              \
    static int on_RenderDrawLines##F(SDL_Renderer *renderer, const Point *points, int count) {     \
        add_outline##F(renderer, points, count);                                                   \
        return DRAWN(RenderDrawLines##F(renderer, points, count));                                 \
    }
LINE_HOOKS(, int, SDL_Point)
LINE_HOOKS(F, float, SDL_FPoint)

typedef struct Mesh {
    const void *xy, *colours, *uv, *indices;
    int xy_stride, colour_stride, uv_stride;
    int vertex_count, index_count, index_size;
} Mesh;

static int vertex_at(const Mesh *mesh, int corner) {
    if (!mesh->indices) {
        return corner;
    }
    if (mesh->index_size == 4) {
        return ((const int *)mesh->indices)[corner];
    }
    return mesh->index_size == 2 ? ((const Uint16 *)mesh->indices)[corner]
                                 : ((const Uint8 *)mesh->indices)[corner];
}

static const void *element(const void *array, int stride, int index) {
    return (const char *)array + (ptrdiff_t)stride * index;
}

/* A batch is taken as sprites of two triangles each, if it can be, and otherwise as triangles. */
static void add_mesh(SDL_Renderer *renderer, SDL_Texture *texture, const Mesh *mesh) {
    int count = mesh->indices ? mesh->index_count : mesh->vertex_count;
    int corners = count % 6 == 0 ? 6 : 3;
    SDL_Rect view = view_of(renderer);
    SDL_Point size = {0};
    if (texture) {
        sdl.QueryTexture(texture, NULL, NULL, &size.x, &size.y);
    }
    SDL_FRect box = {0};
    SDL_FRect part = {0};
    for (int corner = 0; corner < count && mesh->xy && mesh->colours; corner++) {
        int vertex = vertex_at(mesh, corner);
        if (vertex < 0 || vertex >= mesh->vertex_count) {
            return;
        }
        const float *xy = element(mesh->xy, mesh->xy_stride, vertex);
        box = stretched(box, xy[0], xy[1], corner % corners == 0);
        if (texture && mesh->uv) {
            const float *uv = element(mesh->uv, mesh->uv_stride, vertex);
            part = stretched(part, uv[0], uv[1], corner % corners == 0);
        }
        if (corner % corners == corners - 1) {
            const SDL_Color *colour = element(mesh->colours, mesh->colour_stride, vertex);
            add(view, texture ? mix_pair(0, size.x, size.y) : colour_sheet(*colour),
                mix_pair(0, (int)(part.x * (float)size.x), (int)(part.y * (float)size.y)), box);
        }
    }
}

static int geometry(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Vertex *vertices,
                    int vertex_count, const int *indices, int index_count) {
    if (vertices) {
        int stride = sizeof *vertices;
        add_mesh(renderer, texture,
                 &(Mesh){&vertices->position, &vertices->color, &vertices->tex_coord, indices,
                         stride, stride, stride, vertex_count, index_count, sizeof *indices});
    }
    return DRAWN(RenderGeometry(renderer, texture, vertices, vertex_count, indices, index_count));
}

static int geometry_raw(SDL_Renderer *renderer, SDL_Texture *texture, const float *xy,
                        int xy_stride, const SDL_Color *colours, int colour_stride, const float *uv,
                        int uv_stride, int vertex_count, const void *indices, int index_count,
                        int index_size) {
    add_mesh(renderer, texture,
             &(Mesh){xy, colours, uv, indices, xy_stride, colour_stride, uv_stride, vertex_count,
                     index_count, index_size});
    return DRAWN(RenderGeometryRaw(renderer, texture, xy, xy_stride, colours, colour_stride, uv,
                                   uv_stride, vertex_count, indices, index_count, index_size));
}

static int clear(SDL_Renderer *renderer) {
    return DRAWN(RenderClear(renderer));
}

static int read_pixels(SDL_Renderer *renderer, const SDL_Rect *area, Uint32 format, void *pixels,
                       int pitch) {
    draw_until_ns = run_time_ns() < 0 ? 0 : run_time_ns() + SECOND_NS / 2;
    return sdl.RenderReadPixels(renderer, area, format, pixels, pitch);
}

static int set_target(SDL_Renderer *renderer, SDL_Texture *texture) {
    if (texture && target_count < MAX_TARGETS) {
        targets[target_count++] = texture;
    }
    return sdl.SetRenderTarget(renderer, texture);
}

/* With no display there is no GPU to ask for, and the made-up clock stands in for vsync. */
static SDL_Renderer *create_renderer(SDL_Window *window, int driver, Uint32 flags) {
    (void)driver;
    (void)flags;
    return sdl.CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

static SDL_Rect whole(const SDL_Surface *surface) {
    return (SDL_Rect){0, 0, surface ? surface->w : 0, surface ? surface->h : 0};
}

static void add_blit(const SDL_Surface *from, const SDL_Rect *part, const SDL_Surface *to,
                     const SDL_Rect *area, bool scaled) {
    SDL_Rect source = part ? *part : whole(from);
    SDL_Rect place = area ? *area : whole(to);
    if (!scaled) {
        place = (SDL_Rect){place.x, place.y, source.w, source.h};
    }
    /* A patch of a backdrop put back where it came from only rubs something out. */
    if (from && !(part && from->w >= whole(to).w && part->x == place.x && part->y == place.y &&
                  4 * part->w < 3 * whole(to).w)) {
        add_picture(whole(to), (SDL_Point){from->w, from->h}, part, to_float(place));
    }
}

static int blit(SDL_Surface *from, const SDL_Rect *part, SDL_Surface *to, SDL_Rect *area) {
    add_blit(from, part, to, area, false);
    return sdl.UpperBlit(from, part, to, area);
}

static int lower_blit(SDL_Surface *from, SDL_Rect *part, SDL_Surface *to, SDL_Rect *area) {
    add_blit(from, part, to, area, false);
    return sdl.LowerBlit(from, part, to, area);
}

static int blit_scaled(SDL_Surface *from, const SDL_Rect *part, SDL_Surface *to, SDL_Rect *area) {
    add_blit(from, part, to, area, true);
    return sdl.UpperBlitScaled(from, part, to, area);
}

static int fill_one(SDL_Surface *surface, const SDL_Rect *rect, Uint32 colour) {
    add(whole(surface), mix(1, colour), 0, to_float(rect ? *rect : whole(surface)));
    return sdl.FillRect(surface, rect, colour);
}

static int fill_many(SDL_Surface *surface, const SDL_Rect *rects, int count, Uint32 colour) {
    for (int i = 0; rects && i < count; i++) {
        add(whole(surface), mix(1, colour), 0, to_float(rects[i]));
    }
    return sdl.FillRects(surface, rects, count, colour);
}

void hook_drawing(SdlFunctions *table) {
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
    table->SetRenderTarget = set_target;
    table->CreateRenderer = create_renderer;
    table->UpperBlit = blit;
    table->LowerBlit = lower_blit;
    table->UpperBlitScaled = blit_scaled;
    table->FillRect = fill_one;
    table->FillRects = fill_many;
}
