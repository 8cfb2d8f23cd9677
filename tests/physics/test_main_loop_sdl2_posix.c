/* The regression, on the loop that the window runs. Only SDL's counter is made up. */
#include "rig.h"

/* These take the place of SDL's own. It ticks 10 million times a second, from a late start. */
Uint64 SDL_GetPerformanceCounter(void) {
    return 123456789012 + (Uint64)rig.now_ns / 100;
}

Uint64 SDL_GetPerformanceFrequency(void) {
    return 10000000;
}

static const JumpRecord *jump_at(int rate, const char *script) {
    scratch_write("jump.inputs", script);
    rig_open_on_counter("--tuning classic --inputs @jump.inputs --duration 9");
    for (Frames frames = pace_at(rate); !rig.done; rig_frame()) {
        rig.now_ns = frames_next(&frames);
    }
    assert_int_equal(rig.run->jumps.count, 1);
    return &rig.run->jumps.latest;
}

TEST(a_jump_is_32_px_in_a_second_at_every_rate) {
    FOR_ALL_RATES(rate) {
        const JumpRecord *jump = jump_at(rate, "100 jump down\n");
        assert_near(jump->height, 32, 1e-6);
        assert_near(ns_to_ms(jump->rise_ns), 1000, 1);
        assert_near(ns_to_ms(jump->air_ns), 2000, 1);
    }
}

TEST(bullet_time_makes_it_four_times_as_long_and_no_higher) {
    FOR_ALL_RATES(rate) {
        const JumpRecord *jump = jump_at(rate, "0 slow down\n100 jump down\n");
        assert_near(jump->height, 32, 1e-6);
        assert_near(ns_to_ms(jump->rise_ns), 4000, 4);
    }
}

TEST(the_player_runs_by_the_counter_and_a_stall_counts_for_nothing) {
    static const int frames_ms[] = {16, 250, 1000, 1001, 4, 60000, 30};
    rig_open_on_counter("--tuning classic");
    double from = rig.run->sim.world.player.x;
    rig_key(SDL_SCANCODE_RIGHT, true);
    for (int i = 0; i < COUNT(frames_ms); i++) {
        rig_pass(frames_ms[i]);
        rig_frame();
    }
    assert_near(rig.run->sim.world.player.x - from, 100 * (0.016 + 0.25 + 1 + 0.004 + 0.03), 0.11);
    assert_int_equal(rig.run->clock.stalls, 2);
}

TEST_MAIN(RIGGED(a_jump_is_32_px_in_a_second_at_every_rate),
          RIGGED(bullet_time_makes_it_four_times_as_long_and_no_higher),
          RIGGED(the_player_runs_by_the_counter_and_a_stall_counts_for_nothing))
