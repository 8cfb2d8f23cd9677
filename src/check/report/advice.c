/* The cause and the fix of each kind of fault. */
#include "check/report/report.h"

#define MEAN_SPEED                                                                                 \
    {                                                                                              \
        "y += (vy + gravity * dt / 2) * dt;\n"                                                     \
        "vy += gravity * dt;",                                                                     \
            "y += (vy + gravity * dt / 2) * dt\n"                                                  \
            "vy += gravity * dt",                                                                  \
            "y = y + (vy + gravity * dt / 2) * dt\n"                                               \
            "vy = vy + gravity * dt",                                                              \
            NULL, NULL                                                                             \
    }
#define SMALL_STEPS                                                                                \
    {                                                                                              \
        "for (unspent += dt; unspent >= STEP; unspent -= STEP) {\n"                                \
        "    update(STEP);\n"                                                                      \
        "}",                                                                                       \
            "unspent += dt\n"                                                                      \
            "while unspent >= STEP:\n"                                                             \
            "    update(STEP)\n"                                                                   \
            "    unspent -= STEP",                                                                 \
            "unspent = unspent + dt\n"                                                             \
            "while unspent >= STEP do\n"                                                           \
            "    update(STEP)\n"                                                                   \
            "    unspent = unspent - STEP\n"                                                       \
            "end",                                                                                 \
            NULL, NULL                                                                             \
    }

const Advice advice[KIND_COUNT] = {
    [KIND_EULER] = {"euler",
                    "That is explicit Euler's error: each frame moves at the speed that it "
                    "began with, so a long frame rises too far. Move by the mean of the speeds "
                    "before and after gravity:",
                    MEAN_SPEED, "curves"},
    [KIND_SEMI_IMPLICIT] = {"semi-implicit",
                            "That is semi-implicit Euler's error: each frame moves at the speed "
                            "that it ends with, so a long frame rises too little. Move by the "
                            "mean of the speeds before and after gravity:",
                            MEAN_SPEED, "curves"},
    [KIND_PER_FRAME] =
        {"per-frame",
         "That is counted in frames, and not in seconds, so the more frames a machine shows, "
         "the faster it goes. Multiply speeds, timers and chances by the "
         "frame's length. Or keep them as they are, and take as many steps as have passed, with "
         "STEP the frame that you tuned them for:",
         SMALL_STEPS, "race"},
    [KIND_DAMPING] = {"damping",
                      "Speed is cut by a share once a frame, as in vx *= 0.9, so friction is "
                      "stronger the more frames there are. Give it as a rate per second (0.9 at "
                      "60 fps is k = 6.3), and move by the exact distance:",
                      {"double kept = exp(-k * dt);\n"
                       "x += vx * (1 - kept) / k;\n"
                       "vx *= kept;",
                       "kept = math.exp(-k * dt)\n"
                       "x += vx * (1 - kept) / k\n"
                       "vx *= kept",
                       "local kept = math.exp(-k * dt)\n"
                       "x = x + vx * (1 - kept) / k\n"
                       "vx = vx * kept",
                       "const kept = Math.exp(-k * dt);\n"
                       "x += vx * (1 - kept) / k;\n"
                       "vx *= kept;",
                       NULL},
                      "camera"},
    [KIND_TRUNCATION] = {"truncation",
                         "The position is kept in whole pixels, as in a Rect, so each "
                         "frame drops the fraction of its move, and at a high rate that is most "
                         "of it. Keep the fraction, and round only to draw:",
                         {"x += vx * dt; /* x is a double */\n"
                          "rect.x = (int)lround(x);",
                          "x += vx * dt  # a float of its own, and not the Rect's\n"
                          "rect.x = round(x)",
                          "x = x + vx * dt\n"
                          "rect.x = math.floor(x + 0.5)",
                          "x += vx * dt;\n"
                          "rect.x = Math.round(x);",
                          NULL},
                         "race"},
    [KIND_CLAMPED] = {"clamped",
                      "The delta, or the number of steps in a frame, has a limit, and the time "
                      "beyond it is lost. If slow motion is not what you want there, drop only "
                      "real stalls, and cut a long frame into steps (dt is in seconds):",
                      {"if (dt > 1) dt = 0;\n"
                       "for (unspent += dt; unspent >= STEP; unspent -= STEP) {\n"
                       "    update(STEP);\n"
                       "}",
                       "if dt > 1: dt = 0\n"
                       "unspent += dt\n"
                       "while unspent >= STEP:\n"
                       "    update(STEP)\n"
                       "    unspent -= STEP",
                       "if dt > 1 then dt = 0 end\n"
                       "unspent = unspent + dt\n"
                       "while unspent >= STEP do\n"
                       "    update(STEP)\n"
                       "    unspent = unspent - STEP\n"
                       "end",
                       NULL, NULL},
                      "time"},
    [KIND_TUNNELLING] =
        {"tunnelling",
         "A hit is looked for only where each frame ends, and a long frame's step can "
         "end beyond the paddle. Cut a long frame into steps that are shorter than the "
         "paddle is thick:",
         SMALL_STEPS, "tunnel"},
    [KIND_OTHER] = {"other",
                    "The cause is unknown: no experiment or formula showed one. Look for a share "
                    "that is taken once a frame, as in friction or a camera's easing. If you don't "
                    "mind it, leave it out with --ignore NAME. Steps of one length, such as 1/120 "
                    "s, mend most such faults, so long as dt is not cut to whole milliseconds:",
                    SMALL_STEPS, "race"},
    [KIND_NO_STALL_RULE] = {"no-stall-rule",
                            "After a breakpoint, a dragged window or a laptop's sleep, the game "
                            "plays all that time unseen, or leaps through a wall. Let such a "
                            "frame count for nothing (dt is in seconds):",
                            {"if (dt > 1) dt = 0;", "if dt > 1: dt = 0",
                             "if dt > 1 then dt = 0 end", NULL, NULL},
                            "spiral"},
    [KIND_SMOOTHED] = {"smoothed",
                       "The delta is averaged over past frames, so the time of one slow frame "
                       "is paid out over many that were not slow. Use it as it was measured:",
                       {"dt = (double)(now - last) / SDL_GetPerformanceFrequency();",
                        "dt = now - last  # each from time.perf_counter()",
                        "dt = love.timer.getDelta()",
                        "dt = (now - last) / 1000; // each is requestAnimationFrame's time", NULL},
                       "time"},
    [KIND_LOST_TAP] =
        {"lost-tap",
         "A game that looks at which keys are down sees only the end of each frame, so at "
         "a low rate a quick tap is never seen. Take the press from its event:",
         {"if (event.type == SDL_KEYDOWN && !event.key.repeat &&\n"
          "    event.key.keysym.scancode == JUMP_KEY) jump_pressed = true;",
          "if event.type == pygame.KEYDOWN and event.key == JUMP_KEY:\n"
          "    jump_pressed = True",
          "function love.keypressed(key)\n"
          "    if key == JUMP_KEY then jump_pressed = true end\n"
          "end",
          "addEventListener(\"keydown\", event => {\n"
          "    if (event.code === JUMP_KEY && !event.repeat) jumpPressed = true;\n"
          "});",
          "if (event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat &&\n"
          "    event.key.scancode == JUMP_KEY) jump_pressed = true;"},
         "input"},
};

const char *fix_for(const Verdict *verdict, Kind kind) {
    const bool *clues = verdict->clues;
    Language language = clues[CLUE_PYTHON]       ? IN_PYTHON
                        : clues[CLUE_LUA]        ? IN_LUA
                        : clues[CLUE_JAVASCRIPT] ? IN_JAVASCRIPT
                        : clues[CLUE_SDL3]       ? IN_SDL3
                                                 : IN_C;
    return advice[kind].fixes[advice[kind].fixes[language] ? language : IN_C];
}
