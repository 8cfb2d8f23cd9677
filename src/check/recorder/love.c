/* LÖVE's draws, read back from OpenGL's buffers. Every shader of LÖVE 11 has the same names for a
 * vertex's place and matrices, so each sprite and shape can be filmed exactly, with no pixel drawn.
 */
#include "check/recorder/recorder.h"

#include <math.h>

/* From OpenGL's headers, which the build does without. */
enum {
    GL_POINTS = 0,
    GL_VIEWPORT = 0xba2,
    GL_TEXTURE_2D = 0xde1,
    GL_TEXTURE_WIDTH = 0x1000,
    GL_TEXTURE_HEIGHT = 0x1001,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_UNSIGNED_SHORT = 0x1403,
    GL_FLOAT = 0x1406,
    GL_RGBA = 0x1908,
    GL_TEXTURE_BINDING_2D = 0x8069,
    GL_ARRAY_ENABLED = 0x8622,
    GL_ARRAY_STRIDE = 0x8624,
    GL_ARRAY_TYPE = 0x8625,
    GL_CURRENT_VERTEX_ATTRIB = 0x8626,
    GL_ARRAY_POINTER = 0x8645,
    GL_ELEMENT_ARRAY_BUFFER = 0x8893,
    GL_ARRAY_BUFFER_BINDING = 0x889f,
    GL_CURRENT_PROGRAM = 0x8b8d,
    GL_DRAW_FRAMEBUFFER_BINDING = 0x8ca6,
    GL_COPY_READ_BUFFER = 0x8f36
};

/* LÖVE's attributes. */
enum { POSITION, TEXTURE_POINT, COLOUR, CONSTANT_COLOUR };

static struct {
    void (*GetIntegerv)(unsigned, int *);
    int (*GetUniformLocation)(unsigned, const char *);
    void (*GetUniformfv)(unsigned, int, float *);
    void (*GetVertexAttribiv)(unsigned, unsigned, int *);
    void (*GetVertexAttribfv)(unsigned, unsigned, float *);
    void (*GetVertexAttribPointerv)(unsigned, unsigned, size_t *);
    void (*BindBuffer)(unsigned, unsigned);
    void (*GetBufferSubData)(unsigned, size_t, size_t, void *);
    void (*GetTexLevelParameteriv)(unsigned, int, unsigned, int *);
    void (*GetTexImage)(unsigned, int, unsigned, unsigned, void *);
} gl;

typedef struct Attribute {
    uint8_t *bytes;
    int stride, size; /* of a vertex, and of what is read of it; 0 if it has none */
} Attribute;

typedef struct Batch {
    Attribute attributes[CONSTANT_COLOUR];
    float to_view[16], to_clip[16], tint[4];
    SDL_Point view;
    bool on_window;
    int texture;
} Batch;

static int integer(unsigned name) {
    int values[4] = {0};
    gl.GetIntegerv(name, values);
    return *values;
}

static int attribute_integer(unsigned attribute, unsigned name) {
    int value = 0;
    gl.GetVertexAttribiv(attribute, name, &value);
    return value;
}

static void read_attribute(Attribute *attribute, unsigned index, int first, int count) {
    int buffer = attribute_integer(index, GL_ARRAY_BUFFER_BINDING);
    bool floats = attribute_integer(index, GL_ARRAY_TYPE) == GL_FLOAT;
    bool usable = buffer && attribute_integer(index, GL_ARRAY_ENABLED) &&
                  (index == COLOUR ? !floats : floats || index != POSITION);
    attribute->size = usable * (floats ? 8 : 4);
    attribute->stride = SDL_max(attribute->size, attribute_integer(index, GL_ARRAY_STRIDE));
    if (usable) {
        size_t offset = 0;
        size_t size = (size_t)(count - 1) * (size_t)attribute->stride + (size_t)attribute->size;
        gl.GetVertexAttribPointerv(index, GL_ARRAY_POINTER, &offset);
        attribute->bytes = resized(attribute->bytes, size);
        gl.BindBuffer(GL_COPY_READ_BUFFER, (unsigned)buffer);
        gl.GetBufferSubData(GL_COPY_READ_BUFFER, offset + (size_t)first * (size_t)attribute->stride,
                            size, attribute->bytes);
    }
}

static const uint8_t *value_of(const Batch *batch, int attribute, int vertex) {
    return batch->attributes[attribute].bytes +
           (ptrdiff_t)vertex * batch->attributes[attribute].stride;
}

static SDL_FPoint times(const float *matrix, SDL_FPoint point) {
    return (SDL_FPoint){matrix[0] * point.x + matrix[4] * point.y + matrix[12],
                        matrix[1] * point.x + matrix[5] * point.y + matrix[13]};
}

/* LÖVE turns the window's picture over, but not a canvas's. */
static SDL_FPoint place_of(const Batch *batch, int vertex) {
    SDL_FPoint point;
    memcpy(&point, value_of(batch, POSITION, vertex), sizeof point);
    point = times(batch->to_clip, times(batch->to_view, point));
    point.y = batch->on_window ? -point.y : point.y;
    /* To a 64th of a pixel, so that rounding in the matrices does not make a still thing move. */
    return (SDL_FPoint){roundf((point.x + 1) * 32 * (float)batch->view.x) / 64,
                        roundf((point.y + 1) * 32 * (float)batch->view.y) / 64};
}

/* A font's sheet is filled as its letters are first printed, which a frame-rate counter does in
   another order at each rate. So a letter is known by its pixels, and not by its place there. */
static uint32_t letter_pose(const Batch *batch, int first) {
    enum { REMEMBERED = 16381 };
    static struct { uint32_t place, pose; } letters[REMEMBERED];
    static uint32_t *pixels;
    uint16_t corners[2][2];
    memcpy(corners[0], value_of(batch, TEXTURE_POINT, first), sizeof *corners);
    memcpy(corners[1], value_of(batch, TEXTURE_POINT, first + 3), sizeof *corners);
    uint32_t place = hash_bytes((uint32_t)batch->texture, corners, sizeof corners);
    if (letters[place % REMEMBERED].place == place) {
        return letters[place % REMEMBERED].pose;
    }
    int width = 0;
    int height = 0;
    gl.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    gl.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
    pixels = resized(pixels, sizeof *pixels * (size_t)(width * height + 1));
    gl.GetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    double across = (double)width / UINT16_MAX;
    double down = (double)height / UINT16_MAX;
    uint32_t pose = 0;
    for (int64_t y = nearest(corners[0][1] * down); y < nearest(corners[1][1] * down); y++) {
        for (int64_t x = nearest(corners[0][0] * across); x < nearest(corners[1][0] * across);
             x++) {
            pose = mix(pose, pixels[y * width + x]);
        }
    }
    letters[place % REMEMBERED].place = place;
    letters[place % REMEMBERED].pose = pose;
    return pose;
}

static void film_shape(const Batch *batch, int first, int last) {
    SDL_FRect box = EMPTY_BOX;
    for (int vertex = first; vertex <= last; vertex++) {
        SDL_FPoint point = place_of(batch, vertex);
        box = box_with(box, point.x, point.y);
    }
    Look look = {0};
    if (batch->attributes[TEXTURE_POINT].size > 0) {
        look.sheet = mix(4, (uint32_t)batch->texture);
        /* Only text has points in whole numbers. */
        size_t size = (size_t)batch->attributes[TEXTURE_POINT].size;
        look.pose = size < sizeof(SDL_FPoint) && last - first == 3
                        ? letter_pose(batch, first)
                        : hash_bytes(0, value_of(batch, TEXTURE_POINT, first), size);
    } else {
        static const uint8_t white[] = {255, 255, 255};
        const uint8_t *colour =
            batch->attributes[COLOUR].size > 0 ? value_of(batch, COLOUR, first) : white;
        look = colour_look((Uint8)((float)colour[0] * batch->tint[0]),
                           (Uint8)((float)colour[1] * batch->tint[1]),
                           (Uint8)((float)colour[2] * batch->tint[2]));
    }
    if (last - first == 3) {
        /* A sprite that is turned keeps its size. Its first two corners are its left side. */
        SDL_FPoint corner = place_of(batch, first);
        SDL_FPoint next = place_of(batch, first + 1);
        SDL_FPoint side = {next.x - corner.x, next.y - corner.y};
        if (side.x != 0 && side.y != 0 && batch->attributes[TEXTURE_POINT].size > 0) {
            SDL_FPoint across = place_of(batch, first + 2);
            SDL_FPoint size = {hypotf(across.x - corner.x, across.y - corner.y),
                               hypotf(side.x, side.y)};
            box = (SDL_FRect){box.x + (box.w - size.x) / 2, box.y + (box.h - size.y) / 2, size.x,
                              size.y};
            look.angle = atan2f(-side.x, side.y) * 180 / (float)M_PI;
        }
    }
    film_thing(batch->view, look, (SDL_FRect){box.x, box.y, fmaxf(box.w, 1), fmaxf(box.h, 1)});
}

/* Triangles that share corners are one shape. */
static void film_indexed(Batch *batch, GlDraw draw) {
    static void *indices;
    int size = draw.index_type == GL_UNSIGNED_SHORT ? 2 : 4;
    indices = resized(indices, (size_t)draw.count * (size_t)size);
    gl.GetBufferSubData(GL_ELEMENT_ARRAY_BUFFER, draw.index_offset,
                        (size_t)draw.count * (size_t)size, indices);
    int lowest = INT32_MAX;
    int highest = 0;
    for (int i = 0; i < draw.count; i++) {
        lowest = SDL_min(lowest, index_at(indices, size, i));
        highest = SDL_max(highest, index_at(indices, size, i));
    }
    for (unsigned i = 0; i < CONSTANT_COLOUR; i++) {
        read_attribute(&batch->attributes[i], i, draw.first + lowest, highest - lowest + 1);
    }
    int first = 0;
    int last = 0;
    for (int i = 0; batch->attributes[POSITION].size > 0 && i <= draw.count; i++) {
        int low = INT32_MAX;
        for (int corner = i; i % 3 == 0 && corner < SDL_min(i + 3, draw.count); corner++) {
            low = SDL_min(low, index_at(indices, size, corner) - lowest);
        }
        if (i == draw.count || (i % 3 == 0 && i > 0 && low > last)) {
            film_shape(batch, first, last);
            first = last + 1;
        }
        last = i < draw.count ? SDL_max(last, index_at(indices, size, i) - lowest) : last;
    }
}

static bool read_matrix(unsigned program, const char *name, float *matrix) {
    int place = program ? gl.GetUniformLocation(program, name) : -1;
    if (place >= 0) {
        gl.GetUniformfv(program, place, matrix);
    }
    return place >= 0;
}

bool film_love_draw(GlDraw draw) {
    static Batch batch;
    if (!gl.GetIntegerv) {
#define FIND(name) find_gl("gl" #name, &gl.name)
        FIND(GetIntegerv), FIND(GetUniformLocation), FIND(GetUniformfv), FIND(GetVertexAttribiv);
        FIND(GetVertexAttribfv), FIND(GetVertexAttribPointerv), FIND(BindBuffer),
            FIND(GetBufferSubData);
        FIND(GetTexLevelParameteriv), FIND(GetTexImage);
#undef FIND
    }
    unsigned program = (unsigned)integer(GL_CURRENT_PROGRAM);
    if (read_matrix(program, "ClipSpaceFromLocal", batch.to_clip)) {
        static const float unchanged[16] = {[0] = 1, [5] = 1};
        memcpy(batch.to_view, unchanged, sizeof unchanged);
    } else if (!read_matrix(program, "ViewSpaceFromLocal", batch.to_view) ||
               !read_matrix(program, "ClipSpaceFromView", batch.to_clip)) {
        return false;
    }
    if (!is_filming() || draw.count <= 0) {
        return true;
    }
    int viewport[4] = {0};
    gl.GetIntegerv(GL_VIEWPORT, viewport);
    gl.GetVertexAttribfv(CONSTANT_COLOUR, GL_CURRENT_VERTEX_ATTRIB, batch.tint);
    batch.view = (SDL_Point){viewport[2], viewport[3]};
    batch.on_window = integer(GL_DRAW_FRAMEBUFFER_BINDING) == 0;
    batch.texture = integer(GL_TEXTURE_BINDING_2D);
    if (draw.index_type) {
        film_indexed(&batch, draw);
        return true;
    }
    for (unsigned i = 0; i < CONSTANT_COLOUR; i++) {
        read_attribute(&batch.attributes[i], i, draw.first, draw.count);
    }
    int each = draw.mode == GL_POINTS ? 1 : draw.count;
    for (int first = 0; batch.attributes[POSITION].size > 0 && first < draw.count; first += each) {
        film_shape(&batch, first, first + each - 1);
    }
    return true;
}
