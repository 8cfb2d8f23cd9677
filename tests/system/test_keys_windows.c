/* Key times in a real window. Keys move while nothing is pumped, as in one very slow frame. */
#include "evenfall/sdl2.h"
#include "support.h"

#include <windows.h>

enum { SCAN_Z = 0x2c, SCAN_X = 0x2d, GAP_MS = 60 };

typedef struct Move {
    WORD scan_code;
    bool down;
    bool repeat;
} Move;

/* Each key's time must lie between the moment before it was sent and the moment before the next
   was. The thread that hears them may be kept waiting, and then it is right to within a tick. */
static void check_moves(ef_sdl2 *sdl2, const Move *moves, int count) {
    int64_t sent_ns[16] = {0};
    ef_sdl2_wait(sdl2, 0);
    for (int i = 0; i < count; i++) {
        DWORD flags = KEYEVENTF_SCANCODE | (moves[i].down ? 0 : KEYEVENTF_KEYUP);
        INPUT input = {INPUT_KEYBOARD, .ki = {.wScan = moves[i].scan_code, .dwFlags = flags}};
        sent_ns[i] = ef_sdl2_now(sdl2);
        assert_int_equal(SendInput(1, &input, sizeof input), 1);
        Sleep(GAP_MS);
    }
    sent_ns[count] = ef_sdl2_now(sdl2);
    ef_sdl2_wait(sdl2, 0);

    int seen = 0;
    SDL_Event event;
    for (int64_t time_ns = 0; ef_sdl2_poll(sdl2, &event, &time_ns);) {
        if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat) {
            while (seen < count && moves[seen].repeat) {
                seen++;
            }
            assert_true(seen < count && moves[seen].down == (event.type == SDL_KEYDOWN));
            /* From 20 ms before it was sent, to 20 ms before the next was. */
            double span_ms = ns_to_ms(sent_ns[seen + 1] - sent_ns[seen]);
            assert_near(ns_to_ms(time_ns - sent_ns[seen]), span_ms / 2 - 20, span_ms / 2);
            seen++;
        }
    }
    assert_int_equal(seen, count);
    assert_string_equal(ef_sdl2_key_times(sdl2), "Windows");
}

TEST(keys_keep_their_times_through_a_slow_frame_and_repeats_lend_none) {
    static const Move moves[] = {{SCAN_X, true, false},  {SCAN_X, true, true},
                                 {SCAN_X, true, true},   {SCAN_Z, true, false},
                                 {SCAN_Z, false, false}, {SCAN_Z, true, false},
                                 {SCAN_X, false, false}, {SCAN_Z, false, false}};
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_Window *window = SDL_CreateWindow("Evenfall", 0, 0, 320, 180, 0);
    assert_non_null(window);
    /* A new window can lose the focus again while the system is still showing it. */
    for (int turns_in_focus = 0; turns_in_focus < 20; SDL_Delay(10)) {
        SDL_RaiseWindow(window);
        SDL_PumpEvents();
        turns_in_focus = SDL_GetKeyboardFocus() == window ? turns_in_focus + 1 : 0;
    }
    ef_sdl2_def def = ef_sdl2_def_default();
    def.longest_pump = 1000;
    for (int opening = 0; opening < 2; opening++) {
        ef_sdl2 *sdl2 = ef_sdl2_open(window, def);
        check_moves(sdl2, moves, COUNT(moves));
        ef_sdl2_close(sdl2);
    }
    SDL_DestroyWindow(window);
    SDL_Quit();
}

TEST_MAIN(RUN(keys_keep_their_times_through_a_slow_frame_and_repeats_lend_none))
