/* Recording an input, playing it back, and the hash. */
#include "stage.h"

enum { SHOT = EF_FIRST_OWN_ACTION, ROOM = 4000, MOST_TICKS = 20000 };

static ef_event memory[ROOM];

/* A hash of all that a game would see, as it stood after each tick. */
typedef struct Seen {
    uint64_t hash, after[MOST_TICKS];
    int ticks;
} Seen;

static void see_actions(Seen *seen, ef_input *input, int64_t until_ns) {
    for (ef_event event; ef_input_pop(input, until_ns, &event);) {
        if (event.action == SHOT) {
            ef_hash_double(&seen->hash, event.value);
        }
    }
}

static void see_tick(Seen *seen, ef_controls controls) {
    ef_hash_double(&seen->hash, controls.run * controls.tilt);
    ef_hash_int(&seen->hash, controls.held);
    ef_hash_int(&seen->hash, controls.pressed);
    assert_true(seen->ticks < MOST_TICKS);
    seen->after[seen->ticks++] = seen->hash;
}

static void play_frame(Seen *seen, ef_input *input, ef_clock *clock, double scale, double slow) {
    ef_input_stamp(input, clock);
    for (;;) {
        see_actions(seen, input, clock->tick_start_ns);
        if (!ef_input_next_tick(input, clock, scale, slow)) {
            break;
        }
        see_tick(seen, ef_input_take(input));
        if (seen->ticks % 700 == 0) {
            ef_clock_freeze(clock, MILLISECONDS(33));
        }
    }
}

static void do_anything(ef_rng *rng, ef_input *input, ef_clock *clock, int64_t real_ns) {
    static const int buttons[] = {EF_LEFT, EF_RIGHT, EF_JUMP, EF_SLOW, 31};
    int choice = (int)(ef_rng_next(rng) % 9);
    double value = ef_rng_between(rng, -1, 1);
    if (choice < COUNT(buttons)) {
        ef_input_push_live(input, real_ns, buttons[choice], value > 0);
    } else if (choice == 5) {
        ef_input_push(input, (ef_event){real_ns, SHOT, .live = true, .value = value});
    } else if (choice == 6) {
        ef_clock_pause_at(clock, real_ns, value > 0.5);
    } else {
        ef_input_push_stick(input, real_ns, value, 0.3);
    }
}

/* Plays at random, with pauses, stalls, freezes and changes of speed, and records from part-way. */
static const Seen *record(ef_replay *replay, uint64_t seed, double slow) {
    static Seen seen;
    ef_rng rng = {seed};
    ef_input input = ef_input_make();
    ef_clock clock = stage_at(0).clock;
    seen = (Seen){0};
    for (int frame = 0; frame < 100; frame++) {
        if (frame == 10) {
            seen = (Seen){0};
            ef_replay_record(replay, &input);
        }
        int64_t from_ns = clock.real_ns;
        int64_t delta_ns = frame % 37 == 36 ? 2 * EF_SECOND_NS : ef_rng_next(&rng) % 100000000;
        ef_clock_begin_frame(&clock, from_ns + delta_ns);
        for (int i = 1; i <= 6; i++) {
            do_anything(&rng, &input, &clock, from_ns + delta_ns * i / 6);
        }
        play_frame(&seen, &input, &clock, frame % 5 * 0.7, slow);
    }
    return &seen;
}

static void assert_same(const Seen *played, const Seen *seen, const ef_replay *replay) {
    assert_true(played->ticks > 0);
    assert_int_equal(MILLISECONDS(played->ticks), replay->end_ns);
    assert_memory_equal(played->after, seen->after, (size_t)played->ticks * sizeof *seen->after);
}

static void assert_replays_without_a_clock(const Seen *seen, const ef_replay *replay) {
    static Seen played;
    played = (Seen){0};
    for (ef_input input = ef_replay_play(replay); !ef_replay_ended(&input);) {
        see_actions(&played, &input, 0);
        see_tick(&played, ef_input_take(&input));
    }
    assert_same(&played, seen, replay);
}

TEST(a_playback_gives_every_tick_what_it_had_at_any_rate_or_with_no_clock) {
    static Seen played;
    for (int seed = 0; seed < 45; seed++) {
        ef_replay replay = {.events = memory, .capacity = ROOM};
        double slow = seed % 2 * 0.25;
        const Seen *seen = record(&replay, (uint64_t)seed, slow);
        assert_false(replay.full);
        assert_int_equal(replay.end_ns, MILLISECONDS(seen->ticks));
        assert_replays_without_a_clock(seen, &replay);

        played = (Seen){0};
        ef_input input = ef_replay_play(&replay);
        ef_input_push_live(&input, 0, EF_JUMP, true);
        for (Stage stage = stage_at(seed % PACE_COUNT); next_frame(&stage, 30000);) {
            play_frame(&played, &input, &stage.clock, 1, slow);
        }
        assert_same(&played, seen, &replay);
    }
}

TEST(a_replay_is_whole_when_loaded_from_the_fields_that_the_manual_names) {
    static ef_event other_memory[ROOM];
    ef_replay saved = {.events = memory, .capacity = ROOM};
    ef_replay loaded = {.events = other_memory, .capacity = ROOM};
    const Seen *seen = record(&saved, 2, 0.25);
    for (const ef_event *event = memory; event < memory + saved.count; event++) {
        ef_replay_add(
            &loaded, (ef_event){event->time_ns, event->action, event->down, .value = event->value});
    }
    loaded.end_ns = saved.end_ns;
    assert_replays_without_a_clock(seen, &loaded);
}

TEST(a_recording_that_runs_out_of_room_says_so_and_is_true_as_far_as_it_goes) {
    ef_replay replay = {.events = memory, .capacity = 60};
    const Seen *seen = record(&replay, 1, 0.25);
    assert_true(replay.full && replay.end_ns < MILLISECONDS(seen->ticks));
    assert_replays_without_a_clock(seen, &replay);
}

TEST(a_recording_begins_with_the_buttons_as_they_stand_and_keeps_only_changes) {
    ef_replay replay = {.events = memory, .capacity = ROOM};
    ef_input input = ef_input_make();
    ef_input_apply(&input, (ef_event){.action = EF_RIGHT, .down = true});
    ef_input_apply(&input, (ef_event){.action = EF_LEFT, .down = true});
    ef_input_take(&input);
    ef_input_apply(&input, (ef_event){.action = EF_JUMP, .down = true});
    ef_input_apply(&input, (ef_event){.action = EF_JUMP});
    ef_replay_record(&replay, &input);
    ef_input_apply(&input, (ef_event){.action = EF_RIGHT, .down = true});
    ef_input_apply(&input, (ef_event){.action = EF_STICK});
    assert_int_equal(replay.count, 4);

    ef_input playback = ef_replay_play(&replay);
    ef_controls first = ef_input_take(&playback);
    assert_int_equal(first.run, -1);
    assert_int_equal(first.pressed, 1U << EF_JUMP);
    assert_false(ef_input_take(&playback).jump_held);
}

TEST(a_log_keeps_its_times_in_order_and_is_read_as_they_fall_due) {
    ef_replay replay = {.events = memory, .capacity = 2};
    assert_true(ef_replay_add(&replay, (ef_event){.time_ns = 7}));
    assert_true(ef_replay_add(&replay, (ef_event){.time_ns = 5}));
    assert_false(ef_replay_add(&replay, (ef_event){.time_ns = 9}));
    assert_int_equal(replay.end_ns, 7);
    size_t next = 0;
    assert_null(ef_replay_next(&replay, &next, 6));
    assert_ptr_equal(ef_replay_next(&replay, &next, 7), &memory[0]);
    assert_int_equal(ef_replay_next(&replay, &next, 7)->time_ns, 7);
    assert_null(ef_replay_next(&replay, &next, 99));
}

static uint64_t hash_of(ef_player player) {
    uint64_t hash = EF_HASH_START;
    ef_hash_player(&hash, &player);
    return hash;
}

TEST(the_hash_is_fnv_1a_and_sees_a_hold_but_not_the_sign_of_zero) {
    uint64_t want = UINT64_C(14695981039346656037);
    for (const char *byte = "Evenfall"; *byte; byte++) {
        want = (want ^ (uint64_t)*byte) * UINT64_C(1099511628211);
    }
    uint64_t hash = EF_HASH_START;
    ef_hash_int(&hash, INT64_C(0x6c6c61666e657645));
    assert_int_equal(hash, want);

    uint64_t at_rest = hash_of((ef_player){0});
    assert_int_equal(hash_of((ef_player){.vx = -0.0}), at_rest);
    assert_int_not_equal(hash_of((ef_player){.hold_ns = 1}), at_rest);
    assert_int_not_equal(hash_of((ef_player){.jump.hold_ns = 1}), at_rest);
    assert_int_not_equal(hash_of((ef_player){.jump.launched = true}), at_rest);
}

TEST(a_playback_that_ends_at_a_standstill_is_not_hung_by_a_live_key) {
    ef_replay replay = {.events = memory, .capacity = 1};
    ef_replay_add(&replay, (ef_event){.action = EF_SLOW, .down = true});
    ef_input playback = ef_replay_play(&replay);
    ef_clock clock = stage_at(0).clock;
    ef_clock_begin_frame(&clock, MILLISECONDS(10));
    assert_true(ef_input_push_live(&playback, MILLISECONDS(5), EF_SLOW, false));
    assert_false(ef_input_next_shared_tick(&playback, 1, &clock, 1, 0));
    assert_true(ef_input_peek(&playback).slow);
}

TEST_MAIN(RUN(a_playback_gives_every_tick_what_it_had_at_any_rate_or_with_no_clock),
          RUN(a_replay_is_whole_when_loaded_from_the_fields_that_the_manual_names),
          RUN(a_recording_that_runs_out_of_room_says_so_and_is_true_as_far_as_it_goes),
          RUN(a_recording_begins_with_the_buttons_as_they_stand_and_keeps_only_changes),
          RUN(a_log_keeps_its_times_in_order_and_is_read_as_they_fall_due),
          RUN(the_hash_is_fnv_1a_and_sees_a_hold_but_not_the_sign_of_zero),
          RUN(a_playback_that_ends_at_a_standstill_is_not_hung_by_a_live_key))
