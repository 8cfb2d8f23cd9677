/* --report: one page that needs no other file. All text goes through `put`, so none is markup. */
#include "check/film/base64.h"
#include "check/report/report.h"
#include "platform/file.h"
#include "view/plot.h"

#include <SDL_image.h>

enum { PICTURE_BYTES = 26000 /* for each, so that the page stays under 5 MB */, MOST_BOXES = 12 };
enum { GRAPH_LEFT = 80, GRAPH_WIDTH = 860, GRAPH_TOP = 50, GRAPH_HEIGHT = 240, MOST_POINTS = 1500 };

extern const unsigned char report_style[], report_script[]; /* made by cmake/Check.cmake */

typedef struct Telling {
    const Verdict *verdict;
    const Account *account;
} Telling;

static void put_text(FILE *file, const char *text) {
    for (size_t used = 0, left = strlen(text); left > 0; left -= used, text += used) {
        long code = utf8_decode((const unsigned char *)text, left, &used);
        code = is_control_character(code) && code != '\n' ? ' ' : code;
        fprintf(file, code > '~' || strchr("<>&\"'", (int)code) ? "&#%d;" : "%c", (int)code);
    }
}

static void put(FILE *file, const char *before, const char *text, const char *after) {
    fputs(before, file);
    put_text(file, text);
    fputs(after, file);
}

double clip_fps(const Verdict *verdict, int side) {
    if (!verdict_depends(verdict)) {
        return verdict->rates[verdict->rates[side ? verdict->rate_count - 1 : 0].same_as].fps;
    }
    const Difference *seen = &verdict->findings->seen;
    double reached = (side ? fmax : fmin)(seen->fps, seen->base_fps);
    for (const RateRow *row = verdict->rates; row < verdict->rates + verdict->rate_count; row++) {
        /* A game's cap may have held it there. */
        if (fabs(row->reached_fps / reached - 1) < 1 - CAPPED) {
            return row->fps;
        }
    }
    return round(reached);
}

/* As a PNG if that is small, as it is for flat colours. Otherwise as the best JPEG that fits. */
static void put_picture(FILE *file, const Snapshot *picture) {
    static uint8_t bytes[SNAPSHOT_SIDE * SNAPSHOT_SIDE * 5];
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, picture->width, picture->height, 32,
                                           4 * picture->width, SDL_PIXELFORMAT_RGB888);
    for (int quality = 100; surface && quality > 0;
         quality = quality > 40 ? quality - 20 : quality / 2) {
        SDL_RWops *memory = SDL_RWFromMem(bytes, sizeof bytes);
        bool saved = memory && (quality == 100 ? IMG_SavePNG_RW(surface, memory, 0)
                                               : IMG_SaveJPG_RW(surface, memory, 0, quality)) == 0;
        size_t size = saved ? (size_t)SDL_RWtell(memory) : SIZE_MAX;
        SDL_FreeRW(memory);
        if (size <= PICTURE_BYTES) {
            fprintf(file, "<img alt=\"\" src=\"data:image/%s;base64,",
                    quality == 100 ? "png" : "jpeg");
            base64_write(file, bytes, size);
            fputs("\">", file);
            break;
        }
    }
    SDL_FreeSurface(surface);
}

/* A view of another shape than the window's is shown whole, in its middle. */
static void put_box(FILE *file, const Thing *thing, const Snapshot *picture) {
    double zoom = 100 * fmin((double)picture->width / thing->view_width,
                             (double)picture->height / thing->view_height);
    fprintf(file, "<i style=\"left:%.2f%%;top:%.2f%%;width:%.2f%%;height:%.2f%%\"></i>",
            50 + zoom * ((double)thing->x - thing->view_width / 2.0) / picture->width,
            50 + zoom * ((double)thing->y - thing->view_height / 2.0) / picture->height,
            zoom * (double)thing->width / picture->width,
            zoom * (double)thing->height / picture->height);
}

/* Those of that name. If it was lost and found again under another, the few that look as it does.
 */
static void put_boxes(FILE *file, const Cast *cast, const Snapshot *picture, const char *name,
                      const Thing *like) {
    int shot = cast_shot_at(cast, picture->time);
    const Thing *first = NULL;
    int boxes = 0;
    for (const Track *track = cast->tracks + 1;
         track < cast->tracks + cast->count && boxes < MOST_BOXES; track++) {
        if (shot >= track->first && shot < track->first + track->count &&
            track_thing(track, 0)->view_width > 0 && track_is_named(cast, track, name)) {
            put_box(file, track_thing(track, shot - track->first), picture);
            boxes++;
        }
    }
    int alike = boxes == 0 && like->view_width > 0
                    ? shot_find(cast->shots[shot], like->picture, &first)
                    : 0;
    for (int i = 0; i < alike && alike <= 2; i++) {
        put_box(file, &first[i], picture);
    }
}

static void put_clips(FILE *file, const Verdict *verdict, const Account *account) {
    const char *name =
        verdict_depends(verdict) ? verdict->findings->seen.thing.text : verdict->hero.text;
    Range times = NO_RANGE;
    fputs("<div class=clips>", file);
    for (int side = 0; side < COUNT(account->clips); side++) {
        const Film *film = account->clips[side]->film;
        fprintf(file, "<figure><figcaption>%.0f fps</figcaption>\n", film->fps);
        for (const Snapshot *picture = film->snapshots;
             picture < film->snapshots + film->snapshot_count; picture++) {
            fprintf(file, "<div class=frame data-time=%.4f%s>", picture->time,
                    picture > film->snapshots ? " hidden" : "");
            put_picture(file, picture);
            put_boxes(file, account->clips[side], picture, name, &plotted_graph(verdict)->thing);
            fputs("</div>\n", file);
            times = widened(times, picture->time);
        }
        fputs("</figure>", file);
    }
    fprintf(file,
            "</div><div class=controls><button>Play</button><input type=range aria-label=time "
            "step=any min=%.4f max=%.4f value=%.4f><output></output></div>\n",
            times.low, times.high, clamp(plotted_graph(verdict)->time, times.low, times.high));
}

static void put_ticks(FILE *file, Range x, Range y, Point origin, Point scale) {
    double step = tick_step(y, GRAPH_HEIGHT, 40);
    for (int tick = (int)ceil(y.low / step); tick * step <= y.high; tick++) {
        double level = origin.y - tick * step * scale.y;
        fprintf(file,
                "<line x1=%d x2=%d y1=%.1f y2=%.1f /><text x=%d y=%.1f text-anchor=end>%g</text>",
                GRAPH_LEFT, GRAPH_LEFT + GRAPH_WIDTH, level, level, GRAPH_LEFT - 8, level + 6,
                tick * step);
    }
    step = tick_step(x, GRAPH_WIDTH, 90);
    for (int tick = (int)ceil(x.low / step); tick * step <= x.high; tick++) {
        fprintf(file, "<text x=%.1f y=320 text-anchor=middle>%g</text>",
                origin.x + tick * step * scale.x, tick * step);
    }
}

static void put_graph(FILE *file, const Graph *graph) {
    Range x = NO_RANGE;
    Range y = {0, 1e-9};
    for (const Curve *curve = graph->curves; curve < graph->curves + graph->count; curve++) {
        for (int i = 0; i < curve->count; i++) {
            x = widened(widened(x, curve->points[i].x), curve->points[i].x + 0.01);
            y = widened(y, graph_point(graph, curve, i).y);
        }
    }
    if (x.low > x.high) {
        return;
    }
    Point scale = {GRAPH_WIDTH / (x.high - x.low), GRAPH_HEIGHT / (y.high - y.low)};
    Point origin = {GRAPH_LEFT - x.low * scale.x, GRAPH_TOP + y.high * scale.y};
    fprintf(file, "<h2>Its %s, against seconds</h2><svg viewBox=\"0 0 972 330\" role=img>",
            graph_title(graph));
    put_ticks(file, x, y, origin, scale);
    for (int series = graph->count - 1; series >= 0; series--) {
        const Curve *curve = &graph->curves[series];
        unsigned colour = ink_argb(series_ink(series)) & 0xffffff;
        fprintf(file,
                "\n<text x=%d y=30 fill=#%06x>%.0f fps</text><polyline stroke=#%06x "
                "stroke-dasharray=\"%d %d\" points=\"",
                GRAPH_LEFT + 100 * series, colour, curve->fps, colour, 14 - series, 2 * series);
        for (int i = 0; i < curve->count; i += 1 + curve->count / MOST_POINTS) {
            Point point = graph_point(graph, curve, i);
            fprintf(file, "%.1f,%.1f ", origin.x + point.x * scale.x, origin.y - point.y * scale.y);
        }
        fputs("\"/>", file);
    }
    fprintf(file,
            "<line id=now data-from=%f data-to=%f data-scale=%f x1=%f x2=%f y1=%d y2=%d "
            "/></svg>\n<p>A line may stop early, since some rates get a shorter run.</p>",
            x.low, x.high, scale.x, origin.x, origin.x, GRAPH_TOP, GRAPH_TOP + GRAPH_HEIGHT);
}

static void put_table(FILE *file, const Verdict *verdict) {
    FigureTable table = table_of(verdict);
    if (table.count == 0) {
        return;
    }
    fputs("<table><tr><th>fps", file);
    for (int i = 0; i < verdict->rate_count; i++) {
        fprintf(file, "<th>%s", number_plain(verdict->rates[i].fps).text);
    }
    for (const FigureRow *row = table.rows; row < table.rows + table.count; row++) {
        put(file, "<tr><th>", row->title, "");
        for (int i = 0; i < verdict->rate_count; i++) {
            put(file, "<td>", row->cells[i].text, "");
        }
    }
    put(file, "</table><p>", table.footnote, "</p>\n");
}

/* As a shell takes it. */
static void put_word(FILE *file, const char *option, const char *word) {
    if (!word) {
        return;
    }
    const char *quote = *word && !word[strspn(word, BASE64_SIGNS "._-,:=@")] ? "" : "'";
    fprintf(file, "%s %s", option, quote);
    for (const char *part = word; *part; part += strcspn(part, "'"), part += *part != '\0') {
        put(file, "", phrase("%.*s", (int)strcspn(part, "'"), part).text,
            strchr(part, '\'') ? "'\\''" : "");
    }
    fputs(quote, file);
}

static void put_command(FILE *file, const CheckRequest *request) {
    fprintf(file, "<h2>To repeat it</h2><pre>evenfall check%s%s",
            request->strict ? " --strict" : "", request->online ? " --online" : "");
    put_word(file, " --keys", request->keys);
    put_word(file, " --inputs", request->inputs);
    put_word(file, " --rates", request->rates);
    put_word(file, " --duration", request->duration);
    put_word(file, " --timeout", request->timeout);
    put_word(file, " --follow", request->follow);
    for (int i = 0; i < request->ignored_count; i++) {
        put_word(file, " --ignore", request->ignored[i]);
    }
    for (char *const *word = request->command; *word; word++) {
        put_word(file, word == request->command ? " --" : "", *word);
    }
    fputs("</pre>\n", file);
}

static void put_findings(FILE *file, const Verdict *verdict) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (verdict_count(verdict, kind, (Kind)(kind + 1)) == 0) {
            continue;
        }
        put(file,
            kind >= FIRST_WARNING ? "<h2>A warning: "
            : kind == KIND_OTHER  ? "<h2>What to try"
                                  : "<h2>The cause: ",
            kind == KIND_OTHER ? "" : advice[kind].name, "</h2>");
        for (const Finding *finding = verdict->findings;
             finding < verdict->findings + verdict->count; finding++) {
            put(file, "<p class=seen>",
                finding->kind == kind && (finding > verdict->findings || kind >= FIRST_WARNING)
                    ? what_was_seen(finding).text
                    : "",
                "</p>");
        }
        put(file, "<p>", what_causes_it(verdict, kind).text, "</p>");
        put(file, "<pre>", fix_for(verdict, kind), "</pre>\n");
    }
}

static void put_gaps(FILE *file, const Verdict *verdict, const Account *account) {
    Phrase gaps[MOST_GAPS];
    put(file, "<h2>Not judged</h2><p>", account->reason ? account->reason : "", "</p><ul>");
    for (int i = 0, count = what_was_not_judged(verdict, gaps); i < count; i++) {
        put(file, "<li>", gaps[i].text, "");
    }
    for (int i = 0; i < account->refused_count; i++) {
        put(file, "<li>", account->refused[i].text, ", which the page was not allowed to reach");
    }
    fputs("</ul>\n", file);
}

static void write_page(FILE *file, const void *data) {
    const Verdict *verdict = ((const Telling *)data)->verdict;
    const Account *account = ((const Telling *)data)->account;
    bool depends = verdict_depends(verdict);
    Phrase title = headline(verdict);
    bool has_clips = account->clips[0] && account->clips[1] &&
                     account->clips[0]->film->snapshot_count > 0 &&
                     account->clips[1]->film->snapshot_count > 0;
    fprintf(file,
            REPORT_MARK
            "\n<html lang=en><meta charset=utf-8><meta name=viewport "
            "content=\"width=device-width\">\n<meta http-equiv=Content-Security-Policy "
            "content=\"default-src 'none'; img-src data:; font-src data:; style-src "
            "'unsafe-inline'; script-src 'unsafe-inline'\">\n<title>%s</title><style>%s@font-face "
            "{ font-family: Evenfall; src: url(data:font/ttf;base64,",
            title.text, (const char *)report_style);
    FILE *font = fopen(asset_path("evenfall.ttf").text, "rb");
    base64_copy(file, font);
    if (font) {
        fclose(font);
    }
    fputs("); }</style>\n<header><p>evenfall check:", file);
    for (char *const *word = account->request->command; *word; word++) {
        put(file, " ", *file_name(*word) ? file_name(*word) : *word, "");
    }
    fprintf(file, "</p><h1%s>%s</h1></header>", depends ? "" : " class=same", title.text);
    put(file, "<p class=seen>",
        depends ? what_was_seen(verdict->findings).text : all_is_the_same(verdict).text, "</p>\n");
    if (has_clips) {
        put_clips(file, verdict, account);
    }
    if (plotted_graph(verdict)) {
        put_graph(file, plotted_graph(verdict));
    }
    put_table(file, verdict);
    put_findings(file, verdict);
    put_command(file, account->request);
    put_gaps(file, verdict, account);
    fprintf(file, "<script>%s</script></html>\n", has_clips ? (const char *)report_script : "");
}

bool report_as_page(const char *path, const Verdict *verdict, const Account *account,
                    Problem *problem) {
    return file_replace(path, write_page, &(Telling){verdict, account}, problem);
}
