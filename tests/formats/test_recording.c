#include "formats/script.h"
#include "host.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

#define ROOM "name = A # sign\nbomb_rate = 2\n---\n  ==\n\n @ ..^.....B..E\n###############\n"
#define HEADER "evenfall recording 1\nrules = 1\nlevel\n|@\n|#\n"

static struct {
    Run *run;
    Recorder recorder;
} live;

static ef_event random_event(ef_rng *rng, const Level *other) {
    uint32_t roll = ef_rng_next(rng) % 64;
    if (roll < 2) {
        return (ef_event){.action = roll ? ACTION_RESTART : ACTION_LEVEL, .data = other};
    }
    if (roll == 4) {
        return (ef_event){.action = ACTION_READY};
    }
    if (roll < 4) {
        return tuning_event(ACTION_SET, roll % 2 ? KEY_BULLET_TIME : KEY_JUMP_CUT,
                            ef_rng_between(rng, 0.1, 1));
    }
    return (ef_event){.action = (int)(roll % BUTTON_COUNT), .down = ef_rng_next(rng) % 2};
}

/* Plays by live events through uneven frames, stalls and pauses, and returns the recording. */
static const char *record_live_play(uint64_t seed) {
    MemoryFile memory;
    ef_rng rng = {seed};
    RunDef def = run_def_default(level_of(ROOM));
    const Level *other = level_of("@.E\n###\n");
    def.seed = seed;
    def.time_scale = seed % 2 ? 1 : 0.7;
    static Log log;
    log_free(&log);
    def.log = &log;
    live.recorder = recorder_start(memory_file_open(&memory), &def);
    live.run = begin(&def);
    for (int64_t frame = 0, now_ns = 0; frame < 200; frame++) {
        int64_t key_ns = now_ns;
        now_ns += frame % 50 == 7 ? 2 * EF_SECOND_NS : ef_rng_next(&rng) % 60000000;
        live.run->clock.paused = frame % 40 > 35;
        run_begin_frame(live.run, now_ns);
        for (uint32_t events = ef_rng_next(&rng) % 3; events > 0; events--) {
            key_ns += (int64_t)ef_rng_between(&rng, 0, (double)(now_ns - key_ns));
            ef_event event = random_event(&rng, other);
            run_send(live.run, &log, key_ns, event);
            if (begins_attempt(&event) && frame % 2) {
                run_send(live.run, &log, key_ns, (ef_event){.action = ACTION_READY});
            }
        }
        run_play_frame(live.run);
        recorder_keep_up(&live.recorder, live.run);
    }
    recorder_finish(&live.recorder, live.run);
    memory_file_close(&memory);
    const char *kept = repeated(memory.text, "", 0, "");
    free(memory.text);
    return kept;
}

TEST(live_play_replays_to_one_hash_twice_and_at_all_rates) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        const Script *script = script_of(record_live_play(seed));
        assert_int_equal(script->hash, run_hash(live.run));
        RunDef def = replay_of(script);
        assert_int_equal(run_hash(play_at(&def, fps(60))), script->hash);
        FOR_ALL_RATES(rate) {
            assert_int_equal(run_hash(play_at(&def, pace_at(rate))), script->hash);
        }
    }
}

TEST(a_recording_cut_at_any_byte_after_its_header_keeps_its_whole_lines) {
    const char *text = record_live_play(3);
    const Script *whole = script_of(text);
    size_t kept_before = 0;
    for (size_t size = (size_t)(strstr(text, "\n---\n") + 5 - text); size < strlen(text) - 1;
         size++) {
        Script cut = {0};
        Problem problem;
        assert_true(read_bytes("cut", text, size, script_parse, &cut, &problem));
        assert_false(cut.has_end);
        for (size_t i = 0; i < cut.log.count; i++) {
            assert_int_equal(cut.log.events[i].action, whole->log.events[i].action);
            assert_near(cut.log.events[i].value, whole->log.events[i].value, 0);
        }
        kept_before = cut.log.count;
        script_free(&cut);
    }
    assert_int_equal(kept_before, whole->log.count);
}

TEST(a_later_attempt_stands_alone_as_a_run) {
    RunDef def = scenario(
        ".@...^.......E\n##############\n",
        "0 left down\n50 right down\n60 slow down\n70 jump down\n303 restart\n303 left up\n"
        "400 slow up\n405 jump up\n520 jump down\n",
        9);
    def.tuning = tuning_preset(PRESET_DEFAULT);
    const Run *run = play_at(&def, fps(47));
    assert_true(run->sim.world.finished);
    assert_null(run->attempt.flaw);
    uint64_t hash = world_hash(&run->sim.world, 0);
    Script cut = {0};
    assert_true(script_cut(&cut, run, &run->finished));
    RunDef alone = replay_of(&cut);
    run = play_at(&alone, fps(60));
    assert_int_equal(run_hash(run), hash);
    assert_int_equal(run->attempt.end_ns, alone.end_ns);
    script_free(&cut);
}

TEST(a_room_that_is_ready_stands_still_and_its_timer_starts_with_the_first_press) {
    const char *room = "@.M~~~..E\n##....###\n#########\n";
    RunDef at_once = scenario(room, "0 right down\n0 jump down\n", 9);
    const Run *run = play_at(&at_once, fps(60));
    Attempt expected = run->finished;
    assert_int_equal(run->exits, 1);
    RunDef waiting = scenario(room, "0 ready\n4700 right down\n4700 jump down\n", 19);
    FOR_ALL_RATES(rate) {
        run = play_at(&waiting, pace_at(rate));
        assert_int_equal(run_attempt_ns(run), expected.end_ns);
        assert_int_equal(run->finished.hash, expected.hash);
    }
}

TEST(seeking_either_way_reaches_the_state_that_playing_does) {
    const Script *script = script_of(record_live_play(5));
    RunDef def = replay_of(script);
    static Run seeker;
    seeker = *begin(&def);
    const int moments_ms[] = {3000, 1200, 4100, 0, 4099};
    for (int i = 0; i < COUNT(moments_ms); i++) {
        run_seek(&seeker, MILLISECONDS(moments_ms[i]), 37);
        def.end_ns = MILLISECONDS(moments_ms[i]);
        assert_int_equal(run_hash(&seeker), run_hash(play_at(&def, fps(60))));
    }
}

TEST(only_steady_with_default_at_full_speed_can_set_a_record) {
    const char *const scripts[] = {"5 method euler\n9 method steady\n", "5 set run_speed = 131\n",
                                   ""};
    for (int i = 0; i < COUNT(scripts); i++) {
        RunDef def = scenario(NULL, scripts[i], 0.1);
        def.tuning = tuning_preset(PRESET_DEFAULT);
        def.time_scale = *scripts[i] ? 1 : 0.5;
        assert_non_null(play_at(&def, fps(1000))->attempt.flaw);
    }
}

TEST(a_tuning_key_that_a_recording_lacks_is_off) {
    const Script *script = script_of(HEADER "jump_height = 40\n---\n");
    assert_near(script->def.tuning.player.jump.height, 40, 0);
    assert_near(script->def.tuning.player.jump.coyote_time, 0, 0);
}

TEST(a_bad_recording_is_refused_by_line) {
    const char *const cases[][2] = {
        {"evenfall recording 9\n", "bad:1: this recording is in format 9"},
        {"evenfall recording 1\nrules = 1\n---\n", "bad:3: the header has no level"},
        {HEADER, "stops before its --- line"},
        {HEADER "|?\n---\n", "bad:6: unknown tile '?'"},
        {HEADER "---\n5 end 12\n", "bad:7: '12' is not a hash"},
        {HEADER "---\n5 end 0123456789abcdef\n6 jump down", "bad:8: this comes after the end line"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Script script = {0};
        assert_has(refusal(cases[i][0], script_parse, &script).text, cases[i][1]);
        script_free(&script);
    }
}

TEST(a_run_that_ends_just_after_a_restart_in_bullet_time_ends_where_a_replay_does) {
    const char *const levels[] = {".@.........\n###########\n", "@E\n##\n"};
    for (int i = 0; i < COUNT(levels); i++) {
        /* The restart is met when the slow tick ends, at 1100 ms, but the try starts at 1001. */
        RunDef def =
            scenario(levels[i], "0 right down\n0 slow down\n1001 slow up\n1001 restart\n", 9);
        def.tuning.bullet_time = 0.01;
        def.tuning.player.run_speed = 2000;
        def.end_on_ground = i == 0;
        const Run *run = play_at(&def, fps(60));
        uint64_t hash = run_hash(run);
        def.end_on_ground = false;
        def.end_ns = run->clock.play_ns;
        assert_int_equal(run_hash(play_at(&def, fps(60))), hash);
    }
}

TEST(a_command_that_release_1_0_wrote_too_early_is_moved_and_nothing_else_is) {
    const Script *script = script_of(HEADER "---\n922 right down\n902 set jump_cut = 1\n"
                                            "902 restart\n930 left down\n902 restart\n"
                                            "1000 jump down\n1100.5 end 0123456789abcdef\n");
    const double times_ms[] = {922, 922, 922, 950, 950, 1048};
    for (int i = 0; i < COUNT(times_ms); i++) {
        assert_near(ns_to_ms(script->log.events[i].time_ns), times_ms[i], 0);
    }
    assert_near(ns_to_ms(script->def.end_ns), 1148.5, 0);
    const char *const typed[] = {"922 right down\n902 restart\n",
                                 HEADER "---\n922 right down\n902 jump down\n"};
    for (int i = 0; i < COUNT(typed); i++) {
        Script refused = {0};
        assert_has(refusal(typed[i], script_parse, &refused).text, "902 is before the 922");
        script_free(&refused);
    }
}

TEST_MAIN(RUN(a_command_that_release_1_0_wrote_too_early_is_moved_and_nothing_else_is),
          RUN(live_play_replays_to_one_hash_twice_and_at_all_rates),
          RUN(a_recording_cut_at_any_byte_after_its_header_keeps_its_whole_lines),
          RUN(a_later_attempt_stands_alone_as_a_run),
          RUN(a_room_that_is_ready_stands_still_and_its_timer_starts_with_the_first_press),
          RUN(seeking_either_way_reaches_the_state_that_playing_does),
          RUN(only_steady_with_default_at_full_speed_can_set_a_record),
          RUN(a_tuning_key_that_a_recording_lacks_is_off), RUN(a_bad_recording_is_refused_by_line),
          RUN(a_run_that_ends_just_after_a_restart_in_bullet_time_ends_where_a_replay_does))
