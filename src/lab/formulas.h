/* Every formula that the lab shows. Each is written once, and is then the function that a page or
 * a test runs, the lines that are drawn, and the C that is copied. A row has its name, its pages,
 * a comment, and three pieces of code, of which the second is drawn. */
#pragma once

#include "evenfall/rate.h"
#include "lab/controls.h"

#define UNWRAP(...) __VA_ARGS__
#define WITH_LIBRARY (1U << PAGE_COUNT)

/* clang-format off */
#define BODY_TYPE typedef struct Body { double y; double v; } Body;

#define METHOD_FORMULA(F, name, pages, about, state, shown) \
    F(name, pages, about, (Body name(double y, double v, double g, double frame_s) { UNWRAP state), \
      shown, (return (Body){y, v}; }))

/* The first rows are in the order of the methods. */
#define FORMULAS(F) \
    METHOD_FORMULA(F, step_steady, ON_PAGE(RACE), \
      "It takes steps of 1 ms, each at its mean speed, so it is the same at any rate.", \
      (static double owed_s;), \
      (double dt_s = 0.001; \
       for (owed_s += frame_s; owed_s >= dt_s; owed_s -= dt_s) { \
           y += (v + g * dt_s / 2) * dt_s; v += g * dt_s; })) \
    METHOD_FORMULA(F, step_euler, ON_PAGE(RACE), \
      "Faulty: it moves and only then slows down, so long frames jump too high.", (), \
      (double dt_s = frame_s; y += v * dt_s; v += g * dt_s;)) \
    METHOD_FORMULA(F, step_semi_implicit, ON_PAGE(RACE), \
      "Faulty: it slows down and only then moves, so long frames jump too low.", (), \
      (double dt_s = frame_s; v += g * dt_s; y += v * dt_s;)) \
    METHOD_FORMULA(F, step_verlet, ON_PAGE(RACE), \
      "Each frame is on the true arc, but a long one can step over the top.", (), \
      (double dt_s = frame_s; y += v * dt_s + g * dt_s * dt_s / 2; v += g * dt_s;)) \
    METHOD_FORMULA(F, step_rk4, ON_PAGE(RACE), \
      "It samples the speed four times a frame. Under gravity alone, that is verlet.", (), \
      (double dt_s = frame_s; double v_mid = v + g * dt_s / 2; double v_end = v + g * dt_s; \
       y += (v + 4 * v_mid + v_end) / 6 * dt_s; v = v_end;)) \
    METHOD_FORMULA(F, step_fixed_60, ON_PAGE(RACE), \
      "It takes steps of 1/60 s, so a full jump is the same at any rate, but low.", \
      (static double owed_s;), \
      (double dt_s = 1.0 / 60; \
       for (owed_s += frame_s; owed_s >= dt_s; owed_s -= dt_s) { v += g * dt_s; y += v * dt_s; })) \
    METHOD_FORMULA(F, step_smoothed, ON_PAGE(RACE) | ON_PAGE(TIME), \
      "Faulty: it steps by the mean of 30 frames, which is wrong if they are uneven.", \
      (static double sum_s; static double last_s[30]; static unsigned n;), \
      (sum_s += frame_s - last_s[n % 30]; last_s[n++ % 30] = frame_s; \
       double dt_s = sum_s / fmin(n, 30); y += v * dt_s; v += g * dt_s;)) \
    METHOD_FORMULA(F, step_per_frame, ON_PAGE(RACE), \
      "Faulty: it ignores time, so the game runs as fast as the machine.", \
      ((void)frame_s;), (double dt_s = 1.0 / 60; y += v * dt_s; v += g * dt_s;)) \
    \
    F(jump_gravity, ON_PAGE(CURVES), "The gravity for a height, and a time to the top.", \
      (double jump_gravity(double height, double duration_s) {), \
      (return 2 * height / (duration_s * duration_s);), (})) \
    F(jump_launch_speed, ON_PAGE(CURVES), "The upward speed at take-off.", \
      (double jump_launch_speed(double gravity, double duration_s) {), \
      (return gravity * duration_s;), (})) \
    \
    F(owe_all, ON_PAGE(TIME) | ON_PAGE(SPIRAL), "Faulty: a stall of any length is played.", \
      (double owe_all(double owed_s, double frame_s) {), \
      (owed_s += frame_s;), (return owed_s; })) \
    F(owe_clamped, ON_PAGE(TIME) | ON_PAGE(SPIRAL), "A frame over 100 ms loses the rest.", \
      (double owe_clamped(double owed_s, double frame_s) {), \
      (owed_s += fmin(frame_s, 0.1);), (return owed_s; })) \
    F(owe_unless_stalled, ON_PAGE(TIME) | ON_PAGE(SPIRAL), "A hitch is played, and a stall dropped.", \
      (double owe_unless_stalled(double owed_s, double frame_s) {), \
      (owed_s += frame_s > 1 ? 0 : frame_s;), (return owed_s; })) \
    \
    F(rate_of_share, ON_PAGE(CAMERA), "The rate k a second, for a share p a frame at 60 fps.", \
      (double rate_of_share(double p) {), (return -60 * log(1 - p);), (})) \
    F(camera_per_frame, ON_PAGE(CAMERA), "Faulty: a faster machine follows faster.", \
      (double camera_per_frame(double x, double target, double p) {), \
      (x += (target - x) * p;), (return x; })) \
    F(camera_scaled, ON_PAGE(CAMERA), "Faulty: long frames take too much.", \
      (double camera_scaled(double x, double target, double k, double dt_s) {), \
      (double t = k * dt_s; x += (target - x) * t;), (return x; })) \
    F(camera_per_second, ON_PAGE(CAMERA), "A camera that is the same at any rate.", \
      (double camera_per_second(double x, double target, double k, double dt_s) {), \
      (double t = 1 - exp(-k * dt_s); x += (target - x) * t;), (return x; })) \
    F(bomb_per_frame, ON_PAGE(CAMERA), "Faulty: a faster machine rolls more often.", \
      (bool bomb_per_frame(double roll, double p) {), (return roll < p;), (})) \
    F(bomb_scaled, ON_PAGE(CAMERA), "Faulty: long frames are more dangerous.", \
      (bool bomb_scaled(double roll, double k, double dt_s) {), \
      (double t = k * dt_s; return roll < t;), (})) \
    F(bomb_per_second, ON_PAGE(CAMERA), "As likely at any rate. A roll is from 0 to 1.", \
      (bool bomb_per_second(double roll, double k, double dt_s) {), \
      (double t = 1 - exp(-k * dt_s); return roll < t;), (})) \
    F(sprite_per_frame, ON_PAGE(CAMERA), "Faulty: a faster machine animates faster.", \
      (int sprite_per_frame(int frames) {), (return frames / 5;), (})) \
    F(sprite_by_timer, ON_PAGE(CAMERA), "Faulty: what is left over is thrown away.", \
      (int sprite_by_timer(int sprite, double *timer_s, double dt_s) {), \
      (*timer_s += dt_s; if (*timer_s > 0.083) { *timer_s = 0; sprite++; }), (return sprite; })) \
    F(sprite_per_second, ON_PAGE(CAMERA), "Twelve sprites a second at any rate.", \
      (int sprite_per_second(double elapsed_s) {), (return (int)(elapsed_s * 12);), (})) \
    F(camera_by_library, ON_PAGE(CAMERA) | WITH_LIBRARY, "The library takes nanoseconds.", \
      (double camera_by_library(double x, double target, double k, int64_t dt_ns) {), \
      (x = ef_damp(x, target, k, dt_ns);), (return x; })) \
    F(bomb_by_library, ON_PAGE(CAMERA) | WITH_LIBRARY, "It counts how many times it happened.", \
      (bool bomb_by_library(ef_rng *rng, double k, int64_t dt_ns) {), \
      (bool blown = ef_chance(rng, k, dt_ns) > 0;), (return blown; })) \
    F(sprite_by_library, ON_PAGE(CAMERA) | WITH_LIBRARY, "It goes round after `count` sprites.", \
      (int sprite_by_library(int64_t elapsed_ns, int count) {), \
      (int sprite = ef_animation_frame(elapsed_ns, 12, count);), (return sprite; })) \
    \
    F(lands_by_overlap, ON_PAGE(TUNNEL), "Faulty: a long step goes through. y is the feet.", \
      (bool lands_by_overlap(double y, double v, double dt_s, double height, double top, \
                             double bottom) {), \
      (y += v * dt_s; return y >= top && y - height < bottom;), (})) \
    F(lands_by_sweep, ON_PAGE(TUNNEL), "Whether the move crosses the top, at any length.", \
      (bool lands_by_sweep(double y, double v, double dt_s, double top) {), \
      (double next = y + v * dt_s; return y <= top && next >= top;), (})) \
    \
    F(drawn_latest, ON_PAGE(JUDDER), "Faulty: it judders.", \
      (double drawn_latest(double x) {), (return x;), (})) \
    F(drawn_between, ON_PAGE(JUDDER), "Smooth, and a step late. spare_s has passed since x.", \
      (double drawn_between(double before, double x, double spare_s, double dt_s) {), \
      (return before + (x - before) * spare_s / dt_s;), (})) \
    F(drawn_ahead, ON_PAGE(JUDDER), "Smooth and on time, but a guess.", \
      (double drawn_ahead(double x, double v, double spare_s) {), (return x + v * spare_s;), (}))

#define AS_FUNCTION(name, pages, about, head, shown, tail) \
    static inline UNWRAP head UNWRAP shown UNWRAP tail
#define AS_ID(name, pages, about, head, shown, tail) FORMULA_##name,

BODY_TYPE
/* NOLINTNEXTLINE(cert-flp30-c,clang-analyzer-security.FloatLoopCounter): an accumulator is one */
FORMULAS(AS_FUNCTION)
enum { FORMULAS(AS_ID) FORMULA_COUNT };
/* clang-format on */
