/* The report's sentences. */
#include "check/report/report.h"

#include "check/runs/keys.h"

#include <math.h>

Digits figure(double value) {
    Digits digits;
    bool small = fabs(value) < 10 && fabs(value * 10 - round(value * 10)) > 0.05;
    snprintf(digits.text, sizeof digits.text, "%.*f", small ? 2 : 1,
             fabs(value) < 5e-3 ? 0 : value);
    return digits;
}

static void say_subject(Phrase *sentence, const Finding *finding) {
    const char *name = finding->seen.thing.text;
    if (strcmp(name, "camera") == 0 || finding->seen.aspect == ASPECT_PIXELS) {
        phrase_add(sentence, "The %s", name);
    } else {
        phrase_add(sentence, finding->is_hero ? "The hero, %s," : "The thing %s", name);
    }
}

/* "goes 12 px right at 10 fps, and 3 at 60" */
static void say_both(Phrase *sentence, const Difference *seen, const char *verb, const char *unit) {
    bool whole = seen->aspect == ASPECT_NUMBER;
    phrase_add(sentence, " %s %s %s at %.0f fps, and %s at %.0f", verb,
               (whole ? number_plain : figure)(seen->value).text, unit, seen->fps,
               (whole ? number_plain : figure)(seen->base_value).text, seen->base_fps);
}

static void say_motion(Phrase *sentence, const Finding *finding) {
    static const char *const verbs[CHANNEL_COUNT][2] = {
        {"goes left", "goes right"},
        {"goes up", "goes down"},
        {"narrows", "widens"},
        {"shrinks", "grows"},
        {"turns", "turns"},
        {"lets the hero get ahead", "lets the hero get ahead"},
        {"lets the hero get ahead", "lets the hero get ahead"}};
    const Difference *seen = &finding->seen;
    Phrase verb = {""};
    Phrase unit = {""};
    phrase_add(&verb, "%s %s",
               seen->along_leg ? verbs[seen->leg.channel][seen->leg.sign > 0] : "moves",
               seen->aspect == ASPECT_SPEED ? "at" : "by");
    phrase_add(&unit, "%s%s", seen->leg.channel == CHANNEL_ANGLE ? "degrees" : "px",
               seen->aspect == ASPECT_SPEED ? " a second" : "");
    say_both(sentence, seen, verb.text, unit.text);
    if (finding->key) {
        phrase_add(sentence, ", when %s is pressed", key_name(finding->key));
    }
}

bool is_jump_height(const Finding *finding) {
    return finding->is_jump && finding->is_hero && finding->seen.aspect == ASPECT_LENGTH;
}

static void say_difference(Phrase *sentence, const Finding *finding) {
    const Difference *seen = &finding->seen;
    if (is_jump_height(finding)) {
        phrase_add(sentence,
                   "The jump depends on the frame rate: it is %s px %s at %.0f fps than at %.0f",
                   figure(fabs(seen->value - seen->base_value)).text,
                   seen->value > seen->base_value ? "higher" : "lower", seen->fps, seen->base_fps);
        return;
    }
    say_subject(sentence, finding);
    if (finding->kind == KIND_TUNNELLING) {
        phrase_add(sentence,
                   " passes through a paddle at %.0f fps, in steps of %s px. At %.0f it bounces",
                   seen->fps, figure(seen->value).text, seen->base_fps);
        return;
    }
    switch (seen->aspect) {
    case ASPECT_JITTER:
        say_both(sentence, seen, "jitters by", "px");
        break;
    case ASPECT_STIRRING:
        say_both(sentence, seen, "moves at", "px a second");
        break;
    case ASPECT_PACE:
        say_both(sentence, seen, "changes", "times a second");
        break;
    case ASPECT_NUMBER:
        say_both(sentence, seen, "is in view up to", "times at once");
        break;
    case ASPECT_BIRTHS:
        say_both(sentence, seen, "appears", "times a second");
        break;
    case ASPECT_LIFE:
        say_both(sentence, seen, "lasts", "s");
        break;
    case ASPECT_DELAY:
        say_both(sentence, seen, "changes",
                 seen->after_key ? "s after a key's last press or release" : "s after the start");
        break;
    case ASPECT_PIXELS:
        phrase_add(
            sentence,
            seen->by_frame
                ? " is the same frame for frame in %.0f%% of the places that change, at %.0f fps "
                  "and at %.0f"
                : " differs in %.0f%% of the places that change, between %.0f fps and %.0f",
            100 * seen->value, seen->fps, seen->base_fps);
        break;
    default:
        say_motion(sentence, finding);
    }
}

Phrase what_was_seen(const Finding *finding) {
    const Difference *seen = &finding->seen;
    Phrase sentence = {""};
    if (finding->kind == KIND_NO_STALL_RULE) {
        phrase_add(&sentence, "A stall is played in full: across one frame of %g s, ",
                   seen->base_value);
        phrase_add(&sentence,
                   seen->value > 0   ? "the hero ran at least %s px"
                   : seen->value < 0 ? "the game stopped at an error"
                                     : "the view scrolled on",
                   figure(seen->value).text);
    } else if (finding->kind == KIND_SMOOTHED) {
        phrase_add(
            &sentence,
            "Speed is wrong long after a hitch: for %.1f s after one, the hero ran %.0f%% too fast",
            seen->allowed, 100 * (seen->value / seen->base_value - 1));
    } else if (finding->kind == KIND_LOST_TAP) {
        phrase_add(
            &sentence,
            "A quick tap is lost: %s, pressed and let go inside one frame, did not lift the hero",
            key_name(finding->key));
    } else {
        say_difference(&sentence, finding);
    }
    if (finding->kind == KIND_CLAMPED) {
        phrase_add(&sentence, ". It is in slow motion below about %.0f fps", finding->clamp_fps);
    }
    phrase_add(&sentence, ".");
    return sentence;
}

/* The rate of the run by frames, if a finding of this kind quotes it and the table lacks it; or 0.
 */
static double extra_rate(const Verdict *verdict, Kind kind) {
    double extra = 0;
    for (int i = 0; i < verdict->count && extra == 0; i++) {
        extra = verdict->findings[i].kind == kind ? round(verdict->findings[i].seen.fps) : 0;
        for (int row = 0; row < verdict->rate_count; row++) {
            extra = fabs(extra - verdict->rates[row].reached_fps) <= 1 ? 0 : extra;
        }
    }
    return extra;
}

Phrase what_causes_it(const Verdict *verdict, Kind kind) {
    Phrase sentence = {""};
    if (kind == KIND_PER_FRAME && extra_rate(verdict, kind) > 0) {
        phrase_add(&sentence, "(%g fps was an extra run, to find the cause.) ",
                   extra_rate(verdict, kind));
    }
    if (kind == KIND_SMOOTHED && verdict->clues[CLUE_PHASER]) {
        phrase_add(&sentence,
                   "Phaser does this itself. From 3.22 on, set its fps.smoothStep to false. ");
    }
    if (kind == KIND_OTHER && verdict->clues[CLUE_PHASER] && verdict->scrolls) {
        phrase_add(&sentence, "If a camera follows with a lerp, Phaser takes that once a frame, so "
                              "set it from each frame's delta. ");
    }
    if (kind == KIND_PER_FRAME && verdict->clues[CLUE_PROCESSOR_TIME]) {
        phrase_add(
            &sentence,
            "The game reads the processor's time, as clock() gives it, which stands still while it "
            "waits. If its delta comes from that, use SDL_GetPerformanceCounter instead. ");
    }
    phrase_add(&sentence, "%s", advice[kind].cause);
    return sentence;
}

static bool is_capped(const RateRow *row) {
    return row->reached_fps < CAPPED * row->fps;
}

static Phrase how_far_the_same(const Verdict *verdict) {
    const RateRow *top = &verdict->rates[verdict->rate_count - 1];
    return phrase("same from %g to %g fps", verdict->rates->fps,
                  is_capped(top) ? round(top->reached_fps) : top->fps);
}

Phrase headline(const Verdict *verdict) {
    return verdict_depends(verdict) ? phrase("It depends on the frame rate")
                                    : phrase("The %s", how_far_the_same(verdict).text);
}

Phrase all_is_the_same(const Verdict *verdict) {
    return phrase("All that was seen is the %s, to within a frame.%s",
                  how_far_the_same(verdict).text,
                  is_capped(&verdict->rates[verdict->rate_count - 1])
                      ? " The game caps itself there, so it reached no higher rate."
                      : "");
}

FigureTable table_of(const Verdict *verdict) {
    FigureTable table = {
        {{.title = "reached"}, {.title = "rise, px"}, {.title = "travel, px"}}, 0, ""};
    bool shown[] = {false, verdict->has_rise, verdict->has_travel};
    for (int i = 0; i < verdict->rate_count; i++) {
        const RateRow *rate = &verdict->rates[i];
        double values[] = {rate->reached_fps, rate->rise, rate->travel};
        for (int row = 0; row < COUNT(values); row++) {
            table.rows[row].cells[i] =
                phrase("%s%s", figure(values[row]).text, row > 0 && rate->lost ? "?" : " ");
        }
        shown[0] |= is_capped(rate);
        table.footnote =
            rate->lost ? "? The hero could not be followed all the way." : table.footnote;
    }
    for (int row = 0; row < COUNT(shown); row++) {
        table.rows[table.count] = table.rows[row];
        table.count += shown[row];
    }
    return table;
}

int what_was_not_judged(const Verdict *verdict, Phrase *gaps) {
    const struct {
        bool holds;
        const char *text;
    } all[] = {
        {verdict->is_narrowed, "what --follow or --ignore left out"},
        {verdict->clues[CLUE_THINNED],
         "each one of a large crowd that looks alike; some were followed, and all were counted"},
        {verdict->muddled, "small differences among many things that could not be told apart; "
                           "--follow NAME judges one"},
        {verdict->is_patchy, "the parts of the picture that random things cross, since nothing in "
                             "it could be followed"},
        {verdict->untried[KIND_NO_STALL_RULE],
         "a stall of seconds, which needs a long run that stays in view"},
        {verdict->untried[KIND_SMOOTHED],
         "the speed after a hitch, which needs a second's run at a steady speed"},
        {verdict->untried[KIND_LOST_TAP],
         "whether a very quick tap is lost, which is tried only on a jump"},
        {verdict->untried[KIND_TUNNELLING],
         "whether a quick thing can pass through the hero, since none was made to bounce off it"},
        {verdict->clues[CLUE_PHASER],
         "Phaser's own warm-up, which is in slow motion on a slow machine (see its fps.panicMax)"},
        {verdict->clues[CLUE_PAGE],
         "colour, opacity, and all of the page that is not drawn on a canvas"},
        {true, "sound, and whatever these keys did not bring on screen"}};
    int count = 0;
    for (int i = 0; i < COUNT(all); i++) {
        gaps[count] = (Phrase){""};
        phrase_add(&gaps[count], "%s", all[i].text);
        count += all[i].holds;
    }
    return count;
}
