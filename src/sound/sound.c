/* The notes of every cue, hour, field and tune, the voices that play them, and the device. */
#include "sound/sound.h"

#include "platform/system.h"

#include <SDL.h>

/* `tune` multiplies the pitch. With every voice busy, the note is left out. */
static void choir_start(Choir *choir, const Note *note, double gain, double tune) {
    for (Voice *voice = choir->voices; voice < choir->voices + MAX_VOICES; voice++) {
        if (!voice->note) {
            *voice = (Voice){.note = note, .time = -note->delay, .gain = gain, .tune = tune};
            return;
        }
    }
}

/* Two parabolas: near enough to a sine for the ear, and much cheaper. */
static double sine_of(double turns) {
    double x = 2 * (turns - (double)(int64_t)turns) - 1;
    return 4 * x * (1 - fabs(x));
}

static double noise_sample(ef_rng *rng, double *filtered, double cutoff, double dt) {
    *filtered += (ef_rng_between(rng, -1, 1) - *filtered) * clamp(6.283 * cutoff * dt, 0, 1);
    return *filtered;
}

static double voice_sample(Voice *voice, ef_rng *rng, double dt) {
    const Note *note = voice->note;
    voice->time += dt;
    double progress = voice->time / note->length;
    if (progress < 0 || progress >= 1) {
        voice->note = progress < 0 ? note : NULL;
        return 0;
    }
    double pitch = lerp(note->from, note->to, progress) * voice->tune;
    voice->phase += pitch * dt;
    double wave = sine_of(voice->phase);
    if (note->wave == WAVE_NOISE) {
        wave = 1.6 * noise_sample(rng, &voice->filtered, pitch, dt);
    } else if (note->wave == WAVE_PULSE) {
        wave = clamp(2.5 * wave, -1, 1);
    }
    double attack = note->wave == WAVE_SWELL ? 4 * progress : voice->time * 250;
    return wave * clamp(attack, 0, 1) * (1 - progress) * (1 - progress) * note->level * voice->gain;
}

static double choir_sample(Choir *choir, double dt) {
    double sum = 0;
    for (Voice *voice = choir->voices; voice < choir->voices + MAX_VOICES; voice++) {
        sum += voice->note ? voice_sample(voice, &choir->rng, dt) : 0;
    }
    return sum;
}

/* A quiet tune for each hour: four chords, broken by a music box, under a melody that comes on
 * every second round. It keeps the same clock as every other sound, so it slows with them. */
enum { STEPS_PER_BAR = 8, BARS = 4, STEPS = STEPS_PER_BAR * BARS };

/* Pitches are semitones above the A at 220 Hz. In the strings a character is a step: a dot is a
 * rest, and the letters from a on are the semitones from 0, or the notes of the chord. */
static const struct {
    double step; /* s */
    int chords[BARS][3];
    const char *broken, *melody;
} tunes[HOUR_COUNT] = {
    /* clang-format off */
    /* A major, falling back to where it began. */
    {0.34, {{0, 4, 7}, {-3, 4, 9}, {-7, 2, 9}, {-5, 2, 7}}, "a.bc.cb.", "m..oq...t...q.o.m..j..m.o......."},
    /* E minor, a little slower. */
    {0.40, {{-5, 2, 10}, {-9, 3, 7}, {-2, 5, 10}, {-7, 5, 9}}, "ac.b.c.b", "t...r.o.p..t....w..v.t.rv......."},
    /* D minor, ticking like a clock. */
    {0.46, {{-7, 0, 8}, {-11, 1, 8}, {-4, 3, 12}, {-9, 3, 7}}, "a.c.b.c.", "r...u..y....w.u.u...p...t...r..."},
    /* clang-format on */
};

static const Note bass = {WAVE_SWELL, 0, 3.6, 110, 110, 0.075};
static const Note box = {WAVE_SINE, 0, 1.1, 220, 220, 0.035};
static const Note voice = {WAVE_SWELL, 0, 1.3, 220, 220.8, 0.06};

static void play(Music *music, const Note *note, int semitones) {
    choir_start(&music->choir, note, 1, pow(2, semitones / 12.0));
}

static void play_step(Music *music, Hour hour) {
    int step = music->step % STEPS;
    const int *chord = tunes[hour].chords[step / STEPS_PER_BAR];
    char broken = tunes[hour].broken[step % STEPS_PER_BAR];
    char melody = tunes[hour].melody[step];
    if (step % STEPS_PER_BAR == 0) {
        play(music, &bass, chord[0]);
    }
    if (broken != '.') {
        play(music, &box, chord[broken - 'a']);
    }
    if (melody != '.' && music->step >= STEPS) {
        play(music, &voice, melody - 'a');
    }
    music->step = (music->step + 1) % (2 * STEPS);
}

static double music_sample(Music *music, Hour hour, double dt) {
    music->until_step -= dt;
    if (music->until_step <= 0) {
        music->until_step += tunes[hour].step;
        play_step(music, hour);
    }
    return choir_sample(&music->choir, dt);
}

static const struct {
    CueKind cue;
    Note note;
} cue_notes[] = {
    {CUE_JUMP, {WAVE_PULSE, 0, 0.13, 260, 560, 0.16}},
    {CUE_JUMP, {WAVE_NOISE, 0, 0.05, 2500, 900, 0.10}},
    {CUE_LAND, {WAVE_SINE, 0, 0.09, 150, 60, 0.40}},
    {CUE_LAND, {WAVE_NOISE, 0, 0.08, 1200, 200, 0.30}},
    {CUE_CRYSTAL, {WAVE_SINE, 0, 0.35, 880, 880, 0.20}},
    {CUE_CRYSTAL, {WAVE_SINE, 0.07, 0.40, 1319, 1319, 0.18}},
    {CUE_CRYSTAL, {WAVE_SINE, 0.14, 0.70, 1760, 1760, 0.16}},
    {CUE_SPRING, {WAVE_PULSE, 0, 0.28, 130, 780, 0.18}},
    {CUE_SPRING, {WAVE_SINE, 0, 0.12, 90, 220, 0.30}},
    {CUE_CRUMBLE, {WAVE_NOISE, 0, 0.30, 1800, 250, 0.30}},
    {CUE_FUSE, {WAVE_NOISE, 0, 0.90, 5000, 7000, 0.07}},
    {CUE_FUSE, {WAVE_PULSE, 0, 0.07, 988, 988, 0.09}},
    {CUE_FUSE, {WAVE_PULSE, 0.45, 0.07, 1175, 1175, 0.09}},
    {CUE_FUSE, {WAVE_PULSE, 0.70, 0.07, 1397, 1397, 0.09}},
    {CUE_BLAST, {WAVE_NOISE, 0, 0.70, 1600, 60, 0.90}},
    {CUE_BLAST, {WAVE_SINE, 0, 0.40, 110, 30, 0.50}},
    {CUE_DEATH, {WAVE_PULSE, 0, 0.32, 520, 70, 0.22}},
    {CUE_DEATH, {WAVE_NOISE, 0, 0.22, 3500, 300, 0.35}},
    {CUE_SPAWN, {WAVE_SINE, 0, 0.14, 330, 660, 0.12}},
    {CUE_EXIT, {WAVE_PULSE, 0, 0.30, 440, 440, 0.13}},
    {CUE_EXIT, {WAVE_PULSE, 0.10, 0.30, 554, 554, 0.13}},
    {CUE_EXIT, {WAVE_PULSE, 0.20, 0.35, 659, 659, 0.13}},
    {CUE_EXIT, {WAVE_SINE, 0.30, 0.90, 880, 880, 0.22}},
    {CUE_CHECKPOINT, {WAVE_SINE, 0, 0.30, 659, 659, 0.16}},
    {CUE_CHECKPOINT, {WAVE_SINE, 0.09, 0.60, 988, 988, 0.16}},
};

/* What is heard now and then in each hour: a drip and its echo, a cricket, and an owl. */
static const struct {
    double wind;       /* Hz */
    double per_second; /* how often it calls */
    Note call[3];
} ambiences[HOUR_COUNT] = {
    /* clang-format off */
    {220, 0.4, {{WAVE_SINE, 0, 0.9, 880, 884, 0.03},
                {WAVE_SINE, 0.32, 0.9, 880, 884, 0.012}, {WAVE_SINE, 0.64, 0.9, 880, 884, 0.005}}},
    {420, 0.9, {{WAVE_SINE, 0, 0.04, 4200, 4300, 0.02},
                {WAVE_SINE, 0.06, 0.04, 4200, 4300, 0.02}, {WAVE_SINE, 0.12, 0.04, 4200, 4300, 0.02}}},
    {120, 0.15, {{WAVE_SWELL, 0, 0.45, 400, 370, 0.06},
                {WAVE_SWELL, 0.7, 0.2, 390, 380, 0.04}, {WAVE_SWELL, 0.95, 0.6, 400, 350, 0.06}}},
    /* clang-format on */
};

/* A field ticks on its frames, and each effect has its own figure: climbing, falling, a quick
 * trill, a slow knock, and a dry click. */
static const struct {
    Note tick;
    int frames; /* for each tick */
    double figure[4];
} field_sounds[FIELD_EFFECT_COUNT] = {
    [FIELD_HIGHER] = {{WAVE_PULSE, 0, 0.05, 440, 500, 0.035}, 1, {1, 1.125, 1.25, 1.5}},
    [FIELD_LOWER] = {{WAVE_PULSE, 0, 0.05, 220, 190, 0.045}, 1, {1.5, 1.25, 1.125, 1}},
    [FIELD_FASTER] = {{WAVE_SINE, 0, 0.04, 1320, 1320, 0.035}, 6, {1, 1.125, 1, 1.125}},
    [FIELD_SLOWER] = {{WAVE_SINE, 0, 0.25, 165, 120, 0.12}, 12, {1, 0.75, 1, 0.75}},
    [FIELD_COARSE] = {{WAVE_NOISE, 0, 0.03, 6000, 3000, 0.08}, 1, {1, 0.5, 1, 0.5}},
};

Synth synth_make(void) {
    return (Synth){.mood.speed = 1, .gliding_speed = 1};
}

void synth_play(Synth *synth, CueKind cue, double gain) {
    /* The sounds heard most vary a little, or they would tire the ear. */
    double tune =
        cue == CUE_JUMP || cue == CUE_LAND ? ef_rng_between(&synth->choir.rng, 0.95, 1.05) : 1;
    for (int i = 0; i < COUNT(cue_notes); i++) {
        if (cue_notes[i].cue == cue) {
            choir_start(&synth->choir, &cue_notes[i].note, gain, tune);
        }
    }
}

static void call_now_and_then(Synth *synth, int64_t dt_ns) {
    static const double pitches[] = {3.0 / 4, 8.0 / 9, 1, 9.0 / 8};
    Choir *choir = &synth->choir;
    Hour hour = synth->mood.hour;
    if (ef_chance(&choir->rng, ambiences[hour].per_second * synth->mood.speed, dt_ns) > 0) {
        double tune = pitches[ef_rng_next(&choir->rng) % COUNT(pitches)];
        for (int i = 0; i < COUNT(ambiences[hour].call); i++) {
            choir_start(choir, &ambiences[hour].call[i], 1, tune);
        }
    }
}

/* In real time, since bullet time does not change how often a machine draws. */
static void tick_in_field(Synth *synth) {
    const Mood *mood = &synth->mood;
    synth->until_tick = mood->field_fps > 0 ? synth->until_tick - 1.0 / SYNTH_RATE : 0;
    if (synth->until_tick < 0) {
        synth->until_tick += clamp(field_sounds[mood->field].frames / mood->field_fps, 0.04, 0.6);
        choir_start(&synth->choir, &field_sounds[mood->field].tick, 1,
                    field_sounds[mood->field].figure[synth->ticks++ % 4]);
        synth->ticks %= 4;
    }
}

void synth_render(Synth *synth, float *samples, int count) {
    const Mood *mood = &synth->mood;
    call_now_and_then(synth, EF_SECOND_NS * count / SYNTH_RATE);
    for (int i = 0; i < count; i++) {
        synth->gliding_speed += (mood->speed - synth->gliding_speed) * 20 / SYNTH_RATE;
        double dt = synth->gliding_speed / SYNTH_RATE;
        synth->time += dt;
        tick_in_field(synth);
        double wind =
            noise_sample(&synth->choir.rng, &synth->wind, ambiences[mood->hour].wind, dt) *
            (0.07 + 0.04 * sine_of(synth->time * 0.07)) * clamp(synth->time / 2, 0, 1);
        double sum = (wind + choir_sample(&synth->choir, dt)) * mood->volume;
        if (mood->music > 0) {
            sum += music_sample(&synth->music, mood->hour, dt) * mood->music;
        }
        samples[i] = (float)(sum / (1 + fabs(sum))); /* rounds off peaks, and cannot clip */
    }
}

static void fill(void *user, Uint8 *stream, int bytes) {
    synth_render(user, (float *)(void *)stream, bytes / (int)sizeof(float));
}

void sound_open(Sound *sound) {
    SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = 512,
                            .callback = fill,
                            .userdata = &sound->synth};
    sound->synth = synth_make();
    /* Without a sound card, ALSA writes a screenful of complaints. */
    int muted = system_mute_errors();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    system_unmute_errors(muted);
    SDL_PauseAudioDevice(sound->device, 0); /* like the calls below, it passes over device 0 */
}

void sound_close(Sound *sound) {
    SDL_CloseAudioDevice(sound->device);
    sound->device = 0;
}

void sound_play(Sound *sound, CueKind cue, double gain) {
    SDL_LockAudioDevice(sound->device);
    synth_play(&sound->synth, cue, gain);
    SDL_UnlockAudioDevice(sound->device);
}

void sound_set(Sound *sound, Mood mood) {
    const Mood *old = &sound->synth.mood;
    /* Quarter speed lowers the pitch by one octave, since two would sound muddy. */
    mood.speed = fmax(0.3, sqrt(mood.speed));
    if (mood.volume != old->volume || mood.music != old->music || mood.speed != old->speed ||
        mood.field_fps != old->field_fps || mood.field != old->field || mood.hour != old->hour) {
        SDL_LockAudioDevice(sound->device);
        sound->synth.mood = mood;
        SDL_UnlockAudioDevice(sound->device);
    }
}
