#include "lab/page.h"

#include "lab/formulas.h"

#define SPELLED(...) #__VA_ARGS__
#define TEXT_OF(...) SPELLED(__VA_ARGS__)
#define AS_TEXT(name, pages, about, head, shown, tail)                                             \
    {pages, about, TEXT_OF(UNWRAP shown),                                                          \
     TEXT_OF(static inline UNWRAP head UNWRAP shown UNWRAP tail)},

#pragma push_macro("bool")
#undef bool /* or the text would have _Bool */
static const struct {
    unsigned pages;
    const char *about, *shown, *whole;
} formulas[FORMULA_COUNT] = {FORMULAS(AS_TEXT)};
#pragma pop_macro("bool")

void page_advise(Ui *ui, const char *text) {
    page_note(ui, PAGE_LEFT, 19, "%s", text);
}

Widget *page_note(Ui *ui, double x, double y, const char *format, ...) {
    Phrase note;
    FORMAT_INTO(note.text, format);
    x -= x == PAGE_RIGHT ? text_width(ui->canvas, note.text) : 0;
    SET_PEN(ui, .look = LOOK_TEXT, .area = {x, y, PAGE_RIGHT - x, 2 * LINE_HEIGHT}, .ink = INK_MIST,
            .style = "caption");
    return ui_add(ui, NO_REQUEST, "%s", note.text);
}

/* Moves *code on to its next line, and returns that line's length: a statement, a block's opening
 * or its closing. `depth` becomes that of the line, and is 0 before the first. */
static int next_line(const char **code, int length, int *depth) {
    *depth += length > 0 && (*code)[length - 1] == '{';
    const char *line = *code += length + (int)strspn(*code + length, " \n");
    if (*line == '}') {
        --*depth;
        return 1;
    }
    int brackets = 0;
    for (length = 0; line[length];) {
        char c = line[length++];
        brackets += (c == '(') - (c == ')');
        if ((c == ';' && brackets == 0) || (c == '{' && length > 1 && line[length - 2] == ' ')) {
            break;
        }
    }
    return length;
}

const char *formula_text(int formula) {
    return formulas[formula].shown;
}

const char *formula_about(int formula) {
    return formulas[formula].about;
}

void page_draw_code(Canvas *canvas, Rect area, int formula) {
    const char *code = formulas[formula].shown;
    int rows = (int)area.height / LINE_HEIGHT;
    int depth = 0;
    canvas_fill(canvas, area, INK_SHADOW);
    for (int row = 0, length = 0; row < rows; row++) {
        length = next_line(&code, length, &depth);
        int shown = row < rows - 1 ? length : -1; /* the last row takes all that is left */
        text_left(canvas, area.x + 4 + 10 * depth, area.y + 1 + row * LINE_HEIGHT, INK_CREAM,
                  "%.*s", shown, code);
    }
}

bool page_has_code(int page) {
    unsigned pages = 0;
    for (int i = 0; i < FORMULA_COUNT; i++) {
        pages |= formulas[i].pages;
    }
    return pages & 1U << page;
}

static void add_function(char *text, size_t size, const char *about, const char *code) {
    SDL_strlcat(text, phrase("\n/* %s */\n", about).text, size);
    for (int depth = 0, length = 0; (length = next_line(&code, length, &depth)) > 0;) {
        SDL_strlcat(text, phrase("%*s%.*s\n", 4 * depth, "", length, code).text, size);
    }
}

void page_write_code(int page, const Tuning *tuning, char *text, size_t size) {
    snprintf(text, size,
             "/* From the Evenfall lab. A name that ends in _s is in seconds. */\n"
             "#include <math.h>\n#include <stdbool.h>\n");
    if (formulas[FORMULA_step_smoothed].pages & 1U << page) {
        SDL_strlcat(text,
                    "\n/* Position and speed, which g accelerates. */\n" TEXT_OF(BODY_TYPE) "\n",
                    size);
    }
    bool guarded = false;
    for (int i = 0; i < FORMULA_COUNT; i++) {
        if (formulas[i].pages & 1U << page) {
            if (formulas[i].pages & WITH_LIBRARY && !guarded) {
                SDL_strlcat(text, "\n#ifdef EVENFALL_RATE_H /* if you include evenfall/rate.h */\n",
                            size);
                guarded = true;
            }
            add_function(text, size, formulas[i].about, formulas[i].whole);
        }
    }
    SDL_strlcat(text, guarded ? "\n#endif\n" : "", size);
    if (page == PAGE_CURVES) {
        const ef_player_def *def = &tuning->player;
        Phrase code =
            phrase("static inline ef_player_def my_player(void) { ef_player_def def = "
                   "ef_player_def_default(); def.jump.height = %g; def.jump.duration = %g; "
                   "def.jump.cut = %g; def.jump.fall_gravity = %g; def.jump.max_fall_speed = %g; "
                   "def.jump.coyote_time = %g; def.jump.buffer_time = %g; def.run_speed = %g; "
                   "def.run_ramp = %g; def.corner_correction = %g; return def; }",
                   def->jump.height, def->jump.duration, def->jump.cut, def->jump.fall_gravity,
                   def->jump.max_fall_speed, def->jump.coyote_time, def->jump.buffer_time,
                   def->run_speed, def->run_ramp, def->corner_correction);
        SDL_strlcat(text, "\n#ifdef EVENFALL_PLAYER_H /* if you include evenfall/player.h */\n",
                    size);
        add_function(text, size, "The values that you set.", code.text);
        SDL_strlcat(text, "\n#endif\n", size);
    }
}
