/* evenfall::sdl2 on a fake clock: stamps, the wait, and the system's key times. */
#include "sdl2/key_times.h"
#include "support.h"

static int64_t fake_ns;
static int64_t key_due_ns; /* a key goes down during the first sleep that passes this */
static int64_t pump_cost_ns;

static int64_t read_fake(void *user) {
    (void)user;
    return fake_ns;
}

static void push_key(void) {
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_KEYDOWN}), 1);
}

static void sleep_fake(void *user, int64_t ns) {
    (void)user;
    fake_ns += ns > 0 ? ns : 1000;
    if (key_due_ns > 0 && fake_ns >= key_due_ns) {
        key_due_ns = 0;
        push_key();
    }
}

/* Stands in for SDL's, so that the system can hold a pump up. */
void SDL_PumpEvents(void) {
    fake_ns += pump_cost_ns;
}

/* Likewise, on the fake clock, and about to wrap. */
Uint32 SDL_GetTicks(void) {
    return UINT32_MAX - 50 + (Uint32)(fake_ns / MILLISECONDS(1));
}

static ef_sdl2 *open_fake(double longest_pump) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    fake_ns = pump_cost_ns = 0;
    return ef_sdl2_open(NULL, (ef_sdl2_def){true, longest_pump, read_fake, sleep_fake, NULL});
}

static double next_ms(ef_sdl2 *sdl2) {
    SDL_Event event;
    int64_t time_ns = 0;
    return ef_sdl2_poll(sdl2, &event, &time_ns) ? ns_to_ms(time_ns) : -1;
}

TEST(a_key_during_a_wait_is_stamped_within_a_pump_and_the_wait_ends_on_time) {
    ef_sdl2 *sdl2 = open_fake(1);
    key_due_ns = MILLISECONDS(37);
    assert_near(ns_to_ms(ef_sdl2_wait(sdl2, MILLISECONDS(100))), 100, 0.001);
    assert_near(next_ms(sdl2), 37, 0.65);
    assert_near(next_ms(sdl2), -1, 0);
    assert_string_equal(ef_sdl2_key_times(sdl2), "pump");
    ef_sdl2_close(sdl2);
}

TEST(with_no_system_time_a_key_gets_the_middle_of_the_gap_and_none_is_dropped) {
    ef_sdl2 *sdl2 = open_fake(1);
    ef_sdl2_wait(sdl2, MILLISECONDS(10));
    fake_ns += MILLISECONDS(90);
    for (int i = 0; i < 5000; i++) {
        push_key();
    }
    ef_sdl2_wait(sdl2, 0);
    for (int i = 0; i < 5000; i++) {
        assert_near(next_ms(sdl2), 55, 0.001);
    }
    ef_sdl2_close(sdl2);
}

TEST(a_gamepad_keeps_a_time_from_before_the_pump_and_otherwise_gets_the_middle) {
    ef_sdl2 *sdl2 = open_fake(1);
    const int ages_ms[][2] = {{70, 30}, {0, 150}, {-1, 250}, {5000, 300}, {3, 497}};
    for (int i = 0; i < COUNT(ages_ms); i++) {
        fake_ns += MILLISECONDS(100);
        SDL_Event event = {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                       .timestamp = SDL_GetTicks() - (Uint32)ages_ms[i][0]}};
        assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
        ef_sdl2_wait(sdl2, 0);
        assert_near(next_ms(sdl2), ages_ms[i][1], 0.001);
    }
    ef_sdl2_close(sdl2);
}

TEST(closing_the_window_ends_a_wait) {
    ef_sdl2 *sdl2 = open_fake(1);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_int_equal(ef_sdl2_wait(sdl2, EF_SECOND_NS), 0);
    ef_sdl2_close(sdl2);
}

TEST(a_pump_that_the_system_holds_up_is_left_out_of_time) {
    ef_sdl2 *sdl2 = open_fake(0.1);
    const int costs_ms[][2] = {{90, 90}, {700, 90}, {5, 95}};
    for (int i = 0; i < COUNT(costs_ms); i++) {
        pump_cost_ns = MILLISECONDS(costs_ms[i][0]);
        ef_sdl2_wait(sdl2, 0);
        assert_int_equal(ef_sdl2_now(sdl2), MILLISECONDS(costs_ms[i][1]));
    }
    ef_sdl2_close(sdl2);
}

static double key_ms(KeyAnchor *anchor, int from_ms, int to_ms, int64_t system_ms, uint32_t ms) {
    PumpSpan span = {MILLISECONDS(from_ms), MILLISECONDS(to_ms), {0, MILLISECONDS(system_ms)}, 2};
    span.clocks_ns[0] = MILLISECONDS(77777777); /* one that the keys are not on */
    return ns_to_ms(ef_internal_key_time(anchor, &span, ms));
}

TEST(a_key_on_a_clock_that_we_can_read_is_as_old_as_that_says_even_across_its_wrap) {
    KeyAnchor anchor = {0};
    assert_near(key_ms(&anchor, 5, 100, 900000, 900000 - 80), 20.5, 0);
    assert_near(key_ms(&anchor, 5, 100, (INT64_C(1) << 32) + 30, UINT32_MAX - 49), 20.5, 0);
    assert_near(key_ms(&anchor, 5, 100, 900000, 900000), 100, 0);
}

TEST(keys_on_a_remote_clock_keep_their_gaps_and_stay_inside_their_pumps) {
    KeyAnchor anchor = {0};
    assert_near(key_ms(&anchor, 0, 100, 0, 5000000), 50, 0);
    assert_near(key_ms(&anchor, 100, 200, 100, 5000080), 130, 0);
    assert_near(key_ms(&anchor, 900, 1000, 900, 5000990), 1000, 0); /* so the guess was late */
    assert_near(key_ms(&anchor, 1000, 1100, 1000, 5001070), 1080, 0);
}

static void push_move(SDL_Scancode key, Uint32 type) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym.scancode = key}});
}

static ef_loop *open_loop(void) {
    ef_sdl2_close(open_fake(1));
    ef_loop *loop = ef_loop_open_with(NULL, (ef_sdl2_def){false, 1, read_fake, sleep_fake, NULL});
    SDL_Event event;
    assert_false(ef_loop_poll(loop, &event));
    return loop;
}

/* Plays a frame, and returns what each tick saw of a key: 1 for down. With no key it is a pause. */
static const char *play_frame(ef_loop *loop, int ms, SDL_Scancode key) {
    static char seen[32];
    fake_ns += MILLISECONDS(ms);
    for (SDL_Event event; ef_loop_poll(loop, &event);) {
    }
    int count = 0;
    while (key && count < COUNT(seen) - 1 && ef_loop_tick(loop, 1)) {
        seen[count++] = ef_loop_keys(loop)[key] ? '1' : '0';
    }
    seen[count] = '\0';
    return seen;
}

TEST(a_loop_gives_each_tick_its_own_keys_and_shows_both_halves_of_a_tap) {
    ef_loop *loop = open_loop();
    push_move(SDL_SCANCODE_Z, SDL_KEYDOWN);
    assert_string_equal(play_frame(loop, 8, SDL_SCANCODE_Z), "00001111");
    push_move(SDL_SCANCODE_Z, SDL_KEYUP);
    push_move(SDL_SCANCODE_Z, SDL_KEYDOWN);
    push_move(SDL_SCANCODE_Z, SDL_KEYUP);
    assert_string_equal(play_frame(loop, 8, SDL_SCANCODE_Z), "11110100");
    push_move(SDL_SCANCODE_Z, SDL_KEYDOWN);
    push_move(SDL_SCANCODE_Z, SDL_KEYUP);
    push_move(SDL_SCANCODE_X, SDL_KEYDOWN);
    assert_string_equal(play_frame(loop, 4, SDL_SCANCODE_X), "0011"); /* not held up by the tap */
    ef_loop_close(loop);
}

TEST(a_loop_drops_stalls_and_pauses_but_not_their_keys) {
    ef_loop *loop = open_loop();
    push_move(SDL_SCANCODE_Z, SDL_KEYDOWN);
    assert_string_equal(play_frame(loop, 5000, SDL_SCANCODE_Z), "");
    assert_string_equal(play_frame(loop, 2, SDL_SCANCODE_Z), "11");
    for (int i = 0; i < 1001; i++) {
        push_move(SDL_SCANCODE_Z, i % 2 ? SDL_KEYDOWN : SDL_KEYUP);
    }
    play_frame(loop, 500, SDL_SCANCODE_UNKNOWN);
    assert_string_equal(play_frame(loop, 3, SDL_SCANCODE_Z), "000");
    ef_loop_close(loop);
}

TEST_MAIN(RUN(a_loop_gives_each_tick_its_own_keys_and_shows_both_halves_of_a_tap),
          RUN(a_loop_drops_stalls_and_pauses_but_not_their_keys),
          RUN(a_key_during_a_wait_is_stamped_within_a_pump_and_the_wait_ends_on_time),
          RUN(with_no_system_time_a_key_gets_the_middle_of_the_gap_and_none_is_dropped),
          RUN(a_gamepad_keeps_a_time_from_before_the_pump_and_otherwise_gets_the_middle),
          RUN(closing_the_window_ends_a_wait),
          RUN(a_pump_that_the_system_holds_up_is_left_out_of_time),
          RUN(a_key_on_a_clock_that_we_can_read_is_as_old_as_that_says_even_across_its_wrap),
          RUN(keys_on_a_remote_clock_keep_their_gaps_and_stay_inside_their_pumps))
