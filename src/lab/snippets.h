/* Every line of code that the lab shows. A snippet is a macro, so that the same words can be drawn,
 * with SNIPPET(AS_TEXT), and compiled, with SNIPPET(AS_CODE). The figures or the tests run each
 * one. A name that ends in _s is in seconds, and one that ends in _ns is in nanoseconds. */
#pragma once

#define AS_TEXT(...) #__VA_ARGS__ "\n"
#define AS_CODE(...) __VA_ARGS__

/* clang-format off */

/* Race: one frame of each method, under constant gravity. */
#define CODE_ACCUMULATE(LINE) \
    LINE(for (acc_s += frame_s; acc_s >= dt_s; acc_s -= dt_s) {)
#define CODE_POSITION_FIRST(LINE) \
    LINE(y += v * dt_s;) \
    LINE(v += g * dt_s;)
#define CODE_VELOCITY_FIRST(LINE) \
    LINE(v += g * dt_s;) \
    LINE(y += v * dt_s;)

#define CODE_STEADY(LINE) \
    LINE(dt_s = 0.001;) \
    CODE_ACCUMULATE(LINE) \
    LINE(y += (v + g * dt_s / 2) * dt_s;) \
    LINE(v += g * dt_s;) \
    LINE(})
#define CODE_EULER(LINE) \
    LINE(dt_s = frame_s;) \
    CODE_POSITION_FIRST(LINE)
#define CODE_SEMI_IMPLICIT(LINE) \
    LINE(dt_s = frame_s;) \
    CODE_VELOCITY_FIRST(LINE)
#define CODE_VERLET(LINE) \
    LINE(dt_s = frame_s;) \
    LINE(y += v * dt_s + g * dt_s * dt_s / 2;) \
    LINE(v += g * dt_s;)
#define CODE_RK4(LINE) \
    LINE(dt_s = frame_s;) \
    LINE(double v_mid = v + g * dt_s / 2;) \
    LINE(double v_end = v + g * dt_s;) \
    LINE(y += (v + 4 * v_mid + v_end) / 6 * dt_s;) \
    LINE(v = v_end;)
#define CODE_FIXED_60(LINE) \
    LINE(dt_s = 1.0 / 60;) \
    CODE_ACCUMULATE(LINE) \
    CODE_VELOCITY_FIRST(LINE) \
    LINE(})
#define CODE_SMOOTHED(LINE) \
    LINE(sum_s += frame_s - last_s[n % 30];) \
    LINE(last_s[n++ % 30] = frame_s;) \
    LINE(dt_s = sum_s / fmin(n, 30);) \
    CODE_POSITION_FIRST(LINE)
#define CODE_PER_FRAME(LINE) \
    LINE(dt_s = 1.0 / 60;) \
    CODE_POSITION_FIRST(LINE)

/* Chance: the share t of what is left that goes in one frame, and what is done with it. */
#define CODE_SHARE_PER_FRAME(LINE) LINE(t = p;)
#define CODE_SHARE_HALF_FIX(LINE) LINE(t = k * dt_s;)
#define CODE_SHARE_PER_SECOND(LINE) LINE(t = 1 - exp(-k * dt_s);)
#define CODE_CAMERA(LINE) LINE(x += (target - x) * t;)
#define CODE_BOMB(LINE) LINE(blown = blown || roll < t;)
#define CODE_LIBRARY_CAMERA(LINE) LINE(x = ef_damp(x, target, k, dt_ns);)
#define CODE_LIBRARY_BOMB(LINE) LINE(blown = blown || ef_chance(&rng, k, dt_ns) > 0;)

#define CODE_SPRITE_PER_FRAME(LINE) \
    LINE(frames++;) \
    LINE(sprite = frames / 5;)
#define CODE_SPRITE_HALF_FIX(LINE) \
    LINE(timer_s += dt_s;) \
    LINE(if (timer_s > 0.083) {) \
    LINE(timer_s = 0; sprite++; })
#define CODE_SPRITE_PER_SECOND(LINE) \
    LINE(sprite = (int)(elapsed_s * 12);)
#define CODE_LIBRARY_SPRITE(LINE) LINE(sprite = ef_animation_frame(elapsed_ns, 12, count);)

/* Tunnel: y is the feet, and the platform reaches down from top to bottom. */
#define CODE_OVERLAP(LINE) \
    LINE(y += v * dt_s;) \
    LINE(landed = y >= top && y - height < bottom;)
#define CODE_SWEEP(LINE) \
    LINE(landed = y <= top && y + v * dt_s >= top;) \
    LINE(y += v * dt_s;)

/* Spiral: how much of a frame is owed to the simulation. */
#define CODE_OWE_ALL(LINE) LINE(acc_s += frame_s;)
#define CODE_OWE_CLAMPED(LINE) LINE(acc_s += fmin(frame_s, 0.1);)
#define CODE_OWE_UNLESS_STALLED(LINE) LINE(acc_s += frame_s > 1 ? 0 : frame_s;)

/* Judder: where to draw, with acc_s left over after the latest step. */
#define CODE_DRAW_LATEST(LINE) LINE(drawn = x;)
#define CODE_DRAW_BETWEEN(LINE) LINE(drawn = before + (x - before) * acc_s / dt_s;)
#define CODE_DRAW_AHEAD(LINE) LINE(drawn = x + v * acc_s;)

/* clang-format on */
