#include "formats/capture/capture.h"
#include "support.h"

#include <string.h>

#define STREAMS                                                                                    \
    "Application,ProcessID,SwapChainAddress,FrameTime\n"                                           \
    "dwm.exe,1,0xA,16\ndwm.exe,1,0xA,16\ndwm.exe,1,0xA,16\ngame.exe,2,0xB,5\ntool.exe,3,0xB,7\n"   \
    "game.exe,2,0xC,9\ntool.exe,3,0xB,7\ngame.exe,2,0xB,5\n"

/* Its frames are freed; the figures stay. */
static Capture read_capture(const char *text, const char *process) {
    Capture capture = {.process = process};
    Problem problem;
    if (!read_bytes("capture", text, strlen(text), capture_parse, &capture, &problem)) {
        fail_msg("%s", problem.text);
    }
    Capture figures = capture;
    capture_free(&capture);
    return figures;
}

static void assert_two_frames(const char *text) {
    Capture capture = read_capture(text, NULL);
    assert_int_equal(capture.count, 2);
    assert_near(capture.total_ms, 32.5, 1e-9);
    assert_near(capture.longest_ms, 20, 1e-9);
}

TEST(every_tool_and_spreadsheet_gives_the_same_two_frames) {
    assert_two_frames("12.5\n20\n");
    assert_two_frames("# mine\n12,5 # ms\n\n20,0");
    assert_two_frames("sep=,\n12.5,\n20,,\n");
    assert_two_frames("12,500\n20,000\n");
    assert_two_frames("ms\n\"12.5\"\n20\n");
    assert_two_frames("//Game=a,b\nApplication,ProcessID,msBetweenPresents,Dropped\n"
                      "\"a, \"\"b\"\"\",1, 12.5 ,1\nx,1,20\n");
    assert_two_frames(
        "Application,FrameTime,MsBetweenPresents\na,1,12.5\na,1,NA\na,1,20,extra\n,,\n");
    assert_two_frames("sep=;\nMy run;;\nApplication;MsBetweenPresents\na;12,5\na;20\n");
    assert_two_frames("Application\tFrameTime\na\t12.5\nApplication\tFrameTime\na\t20\n");
    assert_two_frames("Application,FrameTime,GPUTime\na,\"12,5\",1\na,20,1\na,1");
    assert_two_frames("os,cpu\nLinux,a\nfps,frametime,elapsed\n80,12.5,12500000\n50,20,32500000\n");
    assert_two_frames("v1\n0.6.5\n---SYSTEM INFO---\n"
                      "fps,frametime,elapsed\n80,12500,12500000\n50,20000,32500000\n");
    assert_two_frames("Frame, Time (ms)\n    1,     0.000\n    2,    12.500\n    3,    32.500\n");
    assert_two_frames("frame, fps, time\n0, 75.0, 0\n1, 80.0, 0.0125\n2, 50.0, 0.0325\n");
    assert_two_frames("Frame;FPS;Time (s)\n7;75;10,5\n8;80;10,5125\n9;50;10,5325\n");
    assert_two_frames("Frame;Time (ms);Frametime\n1;1.000,0;\n2;1.012,5;99\n3;1.032,5;99\n");
    assert_two_frames("{\"Info\":{\"ProcessName\":\"a\",\"Comment\":\"MsBetweenPresents\"},"
                      "\"Runs\":[{\"MsBetweenPresents\":[12.5]},\n"
                      "{\"TimeInSeconds\":[7],\"MsBetweenPresents\": [ 2e1 ]}]}");
    assert_two_frames(
        "FrameTime,Note\n12.5,\"a \"\"hitch\"\" of\n\n99, or so\"\n20,a 27\" screen\n");
    assert_two_frames("FrameTime,Note\n12.5,\n20,\"cut sh");
    assert_two_frames("12.5 # the first, ms\n20\n");
    assert_two_frames("#,FrameTime\n1,12.5\n2,20\n");
    assert_two_frames("# frame,ms\n1,12.5\n2,20\n");
    assert_two_frames("# frame times, ms\n12,5\n20\n");
    assert_two_frames("frame,real_ms,delta_ms,game_ms\n1,12.5,12.5,12\n2,32.5,20,32\n");
}

TEST(the_busiest_stream_that_is_not_the_compositor_is_taken_and_named) {
    Capture capture = read_capture(STREAMS, NULL);
    assert_near(capture.total_ms, 10, 0);
    assert_has(capture_describe(&capture).text,
               "column FrameTime, stream game.exe PID 2 swap chain 0xB");
    assert_near(read_capture(STREAMS, "TOOL").total_ms, 14, 0);
    assert_near(read_capture(STREAMS, "1").total_ms, 48, 0);
    capture = (Capture){.process = "other"};
    assert_has(refusal(STREAMS, capture_parse, &capture).text,
               "dwm.exe (1) game.exe (2) tool.exe (3)");
}

static void assert_generated(const char *text, size_t generated) {
    assert_two_frames(text);
    assert_int_equal(read_capture(text, NULL).generated, generated);
    assert_string_equal(read_capture(text, NULL).warning.text, "");
}

TEST(generated_frames_are_left_out_and_their_time_is_kept) {
    const char *typed = "FrameType,MsBetweenPresents,MsBetweenAppStart\n"
                        "AMD AFMF,12,NA\nApplication,0.1,12.5\nAMD AFMF,19,0\nApplication,0.1,20\n";
    assert_generated(typed, 2);
    Capture capture = read_capture(typed, NULL);
    assert_has(capture_describe(&capture).text, "2 generated frames left out, column MsBetweenApp");
    assert_generated("FrameType,FrameTime\nUnknown,12.5\nNotSet,20\n", 0);
    assert_generated("FrameType,FrameTime\nNA,12.5\nIntel XeSS-FG,3\nApplication,20\n", 1);
    assert_generated("FrameType,MsBetweenPresents\nx,12\nApplication,0.5\n"
                     "x,9\nx,9\nApplication,2\nx,7\n",
                     4);
    assert_generated("Application,FrameType,FrameTime\n"
                     "b,x,0\nb,x,0\nb,Application,7\na,Application,12.5\na,Application,20\n",
                     0);
}

TEST(a_multiplier_makes_one_frame_of_that_many_rows_of_its_own_stream) {
#define MULTIPLIED "ProcessID,MsBetweenPresents,Frame Gen Multiplier\n"
    assert_generated(MULTIPLIED "1,12,2\n2,99,1\n1,0.5,2\n1,19,2\n1,1,2\n1,19,2\n", 3);
    assert_generated(MULTIPLIED "1,12.5,NA\n1,17,4\n1,1,4\n1,1,4\n1,1,4\n", 3);
    assert_generated(MULTIPLIED "1,12,3\n1,0.5,3\n1,20,0\n", 1);
}

TEST(presentmon_2_0_adds_the_busy_and_waiting_parts) {
    const char *text = "Application,CPUBusy,CPUWait,GPUBusy\na,12,0.5,3\na,7,NA,3\na,5,15,3\na,5,1";
    assert_two_frames(text);
    assert_string_equal(read_capture(text, NULL).column, "CPUBusy + CPUWait");
}

TEST(a_quoted_hash_starts_a_row_if_the_row_has_a_time) {
    assert_two_frames("Application,FrameTime\n\"#1.exe\",12.5\n\"#1.exe\",20\n");
    assert_two_frames("Note,FrameTime\n\"#1, on two\nlines\",12.5\n#2,99\nx,20\n");
    assert_two_frames("\"#\",\"FrameTime\"\n\"#1\",\"12.5\"\n\"#2\",\"20\"\n");
    assert_two_frames(
        "Note,FrameTime\n\"# saved, by a spreadsheet\",\na,12.5\n\"# b\",\"c\"\na,20\n");
}

TEST(a_json_name_is_unescaped_wherever_it_stands) {
#define RUNS "\"Runs\":[{\"MsBetweenPresents\":[1,2]}]"
#define INFO "\"Info\":{\"ProcessName\":\"Caf\\u00E9\\t\\\"\\ud83d\\ude00\\/\\udc00\"}"
    const char *name = "Café \"\xf0\x9f\x98\x80/\xef\xbf\xbd";
    assert_string_equal(read_capture("{" INFO "," RUNS "}", name).stream, name);
    assert_string_equal(read_capture("{" RUNS "," INFO "}", name).stream, name);
}

TEST(what_is_doubtful_but_usable_gets_a_warning) {
    assert_has(read_capture("fps,frametime,elapsed\n60,16,100000000\n60,16,200000000\n", NULL)
                   .warning.text,
               "sampled");
    assert_has(read_capture("FrameTime,x\n5,1\nNA,1\n", NULL).warning.text, "line 3");
    assert_has(read_capture("0.016\n0.017\n", NULL).warning.text, "seconds");
    assert_has(read_capture("0.016\n0.017\n0.25\n", NULL).warning.text, "seconds");
    assert_has(read_capture("0\n0\n", NULL).warning.text, "every frame takes 0 ms");
    assert_has(read_capture("16667\n900\n33333\n", NULL).warning.text, "microseconds");
    assert_string_equal(read_capture("16\n17\n5000\n", NULL).warning.text, "");
    assert_string_equal(read_capture(STREAMS, NULL).warning.text, "");
}

TEST(what_could_be_misread_is_refused_with_its_cause) {
    const char *const cases[][2] = {
        {"", "no frame times"},
        {"FPS\n60\n59\n", "bad:1: there are no frame times in it ('FPS'"},
        {"Application,MsBetweenPresents\n", "no frame times"},
        {"16\nslow\n", "bad:2: 'slow' is not a frame time"},
        {"16\n#DIV/0!\n", "bad:2: '#DIV/0!' is not a frame time"},
        {"16\n-1\n", "bad:2: a frame cannot take -1 ms"},
        {"16\n1e300\n", "cannot take"},
        {"16.7\n1,500\n", "bad:2: beside the other times"},
        {"100\n100\n1,500\n", "bad:3: beside the other times"},
        {"FrameTime,Note\n5,\"a\n6,b\n7,c\n", "bad:2: a quote opens"},
        {"# frame,ms\n1,16\n2,17\n", "bad:2: the numbers before the commas count up"},
        {"70,16\n71,17\n72,33\n73,16\n", "count up"},
        {"Application,ProcessID,Sync,FrameTime\nmy, game,1,1,16.7\n",
         "bad:2: this row has more cells"},
        {"FrameTime,frametime\n1,2\n", "two columns"},
        {"Frame,Time (ms)\n1,0,000\n2,8,058\n", "bad:2: this row has more cells"},
        {"Frame,Time (ms)\n1,16.7\n2,16.1\n", "bad:3: the time goes back"},
        {"Frame,Time (ms)\n1,0\n2,16\nTotal,99\n", "bad:4: this row has no frame number"},
        {"frame,fps,time\n0,60,0\n1,60,1\n2,60,2\n", "do not fit fps"},
        {"frame,fps,time\n0,60,0\n1,60,16.7\n2,60,33.3\n", "should be in seconds"},
        {"frame,fps,time\n0,60,0.017\n1,60,0.016\n", "bad:3: the time goes back"},
        {"fps,frametime\n0,16\n", "ms or µs"},
        {"Application,FrameTime\ndwm.exe,16\n", "compositor"},
        {"{\"MsBetweenPresents\": [1, 2", "cut short"},
        {"00, 02-03-2024 10:00:00, Hardware monitoring log v1.5\n02, x, Frametime\n80, x, 9\n",
         "bad:1: this MSI Afterburner log is sampled"},
        {"FrameType,FrameTime\nAMD AFMF,0\n", "no whole frame of the game's own"},
        {MULTIPLIED "1,5,twice\n", "bad:2: Frame Gen Multiplier must be a number"},
        {"CPUBusy,CPUWait\n5,long\n", "bad:2: 'long' is not a frame time"},
        {"{\"frames\": [1]}", "CapFrameX"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Capture capture = {0};
        assert_has(refusal(cases[i][0], capture_parse, &capture).text, cases[i][1]);
    }
}

TEST_MAIN(RUN(every_tool_and_spreadsheet_gives_the_same_two_frames),
          RUN(the_busiest_stream_that_is_not_the_compositor_is_taken_and_named),
          RUN(generated_frames_are_left_out_and_their_time_is_kept),
          RUN(a_multiplier_makes_one_frame_of_that_many_rows_of_its_own_stream),
          RUN(presentmon_2_0_adds_the_busy_and_waiting_parts),
          RUN(a_quoted_hash_starts_a_row_if_the_row_has_a_time),
          RUN(a_json_name_is_unescaped_wherever_it_stands),
          RUN(what_is_doubtful_but_usable_gets_a_warning),
          RUN(what_could_be_misread_is_refused_with_its_cause))
