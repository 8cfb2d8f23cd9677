#include "view/scenery.h"

#include "view/sprites.h"
#include "view/text.h"

enum { MARK_PITCH = 32, LABEL_HEIGHT = 12, BELOW_THE_BAR = 14 };

static const struct {
    Ink ink;
    Point drift; /* px/s */
    const char *word;
} looks[FIELD_EFFECT_COUNT] = {[FIELD_HIGHER] = {INK_EMBER, {0, -24}, "higher"},
                               [FIELD_LOWER] = {INK_SKY, {0, 24}, "lower"},
                               [FIELD_FASTER] = {INK_GOLD, {90, 0}, "faster"},
                               [FIELD_SLOWER] = {INK_MINT, {7, 0}, "slower"},
                               [FIELD_COARSE] = {INK_ROSE, {20, -20}, "coarser"}};

static Ink field_ink(const Field *field) {
    return looks[field_effect(field)].ink;
}

const char *field_effect_word(const Field *field) {
    return looks[field_effect(field)].word;
}

static Rect area_of(const Field *field) {
    return (Rect){field->corner.column * (double)TILE_SIZE, field->corner.row * (double)TILE_SIZE,
                  field->width * (double)TILE_SIZE, field->height * (double)TILE_SIZE};
}

/* Its width is 0 or less if none of it is in view. */
static Rect seen_part(Rect area, Rect view) {
    Point corner = {fmax(area.x, view.x), fmax(area.y, view.y)};
    double width = fmin(area.x + area.width, view.x + view.width) - corner.x;
    double height = fmin(area.y + area.height, view.y + view.height) - corner.y;
    return (Rect){corner.x, corner.y, height > 0 ? width : 0, height};
}

void fields_tint(Backdrop *backdrop, const Level *level, Rect view, double zoom) {
    for (const Field *field = level->fields; field < level->fields + level->field_count; field++) {
        Rect area = area_of(field);
        backdrop->tinted[backdrop->tint_count] =
            (Rect){(area.x - view.x) * zoom, (area.y - view.y) * zoom, area.width * zoom,
                   area.height * zoom};
        backdrop->tints[backdrop->tint_count++] = field_ink(field);
    }
}

static void draw_marks(Canvas *canvas, const Field *field, Rect seen, int64_t time_ns) {
    FieldEffect effect = field_effect(field);
    double time = floor(ef_ns_to_seconds(time_ns) * field->fps) / field->fps;
    Point shift = {fmod(looks[effect].drift.x * time, MARK_PITCH),
                   fmod(looks[effect].drift.y * time, 2 * MARK_PITCH)};
    for (int row = (int)floor((seen.y - shift.y) / MARK_PITCH) - 1;
         row * MARK_PITCH + shift.y < seen.y + seen.height; row++) {
        double left = shift.x + (row & 1 ? 8 : 24);
        for (int column = (int)floor((seen.x - left) / MARK_PITCH);
             column * MARK_PITCH + left < seen.x + seen.width + 8; column++) {
            sprite_draw(canvas, SPRITE_FIELD_MARK + (int)effect,
                        (Point){column * MARK_PITCH + left, row * MARK_PITCH + shift.y + 24});
        }
    }
}

void fields_draw(Canvas *canvas, const Level *level, Rect view, int64_t time_ns) {
    for (const Field *field = level->fields; field < level->fields + level->field_count; field++) {
        Rect area = area_of(field);
        Rect seen = seen_part(area, view);
        if (seen.width >= 1) {
            canvas_clip(canvas, seen);
            draw_marks(canvas, field, seen, time_ns);
            canvas_unclip(canvas);
            canvas_outline(canvas, area, field_ink(field));
        }
    }
}

void fields_draw_labels(Canvas *canvas, const Level *level, Rect view, int current) {
    for (int i = 0; i < level->field_count; i++) {
        const Field *field = &level->fields[i];
        Rect area = area_of(field);
        Rect seen = seen_part(area, view);
        if (seen.width <= 0) {
            continue;
        }
        /* It stands on the field's top edge, and slides along it to stay in view. */
        Phrase name = phrase("%s %g fps", methods[field->method].name, field->fps);
        Phrase whole = phrase("%s: " VALUE("%s"), name.text, field_effect_word(field));
        const char *text = text_width(canvas, whole.text) + 6 > area.width ? name.text : whole.text;
        Rect plate = {0, fmax(area.y - LABEL_HEIGHT + 1, view.y + BELOW_THE_BAR),
                      text_width(canvas, text) + 6, LABEL_HEIGHT};
        plate.x = fmin(seen.x, fmax(area.x, area.x + area.width - plate.width));
        canvas_panel(canvas, plate);
        if (i == current) {
            canvas_outline(canvas, plate, field_ink(field));
        }
        text_left(canvas, plate.x + 3, plate.y, field_ink(field), "%s", text);
    }
}

#define SHOWN_NS MILLISECONDS(4000)

void field_arc_draw(Canvas *canvas, const FieldArc *arc) {
    const Footsteps *lagged = &arc->lagged;
    const Footsteps *exact = &arc->exact;
    if (lagged->count == 0 || arc->age_ns > SHOWN_NS) {
        return;
    }
    for (int i = 0; i < exact->count; i++) {
        canvas_dot(canvas, exact->dots[i], 1, INK_CREAM);
    }
    for (int i = 0; i < lagged->count; i++) {
        canvas_line(canvas, lagged->dots[SDL_max(i - 1, 0)], lagged->dots[i], 0.5,
                    field_ink(arc->field));
        canvas_dot(canvas, lagged->dots[i], lagged->count > 24 ? 1.5 : 3, field_ink(arc->field));
    }
    if (!lagged->open && !exact->open) {
        double floor_y = lagged->dots[0].y;
        double y = fmin(lagged->top.y, exact->top.y) - 14;
        Phrase label = phrase("%.0f px  " VALUE("true: %.0f"), floor_y - lagged->top.y,
                              floor_y - exact->top.y);
        double width = text_width(canvas, label.text) + 4;
        canvas_tint(canvas, (Rect){lagged->top.x - width / 2, y + 1, width, LINE_HEIGHT}, INK_NIGHT,
                    0.7);
        text_centre(canvas, lagged->top.x, y, field_ink(arc->field), "%s", label.text);
    }
}
