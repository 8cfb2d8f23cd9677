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

TEST(what_is_doubtful_but_usable_gets_a_warning) {
    assert_has(read_capture("fps,frametime,elapsed\n60,16,100000000\n60,16,200000000\n", NULL)
                   .warning.text,
               "sampled");
    assert_has(read_capture("FrameTime,x\n5,1\nNA,1\n", NULL).warning.text, "line 3");
    assert_has(read_capture("0.016\n0.017\n", NULL).warning.text, "seconds");
    assert_has(read_capture("0.016\n0.017\n0.25\n", NULL).warning.text, "seconds");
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
        {"fps,frametime\n0,16\n", "ms or µs"},
        {"Application,FrameTime\ndwm.exe,16\n", "compositor"},
        {"{\"MsBetweenPresents\": [1, 2", "cut short"},
        {"{\"frames\": [1]}", "CapFrameX"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Capture capture = {0};
        assert_has(refusal(cases[i][0], capture_parse, &capture).text, cases[i][1]);
    }
}

TEST_MAIN(RUN(every_tool_and_spreadsheet_gives_the_same_two_frames),
          RUN(the_busiest_stream_that_is_not_the_compositor_is_taken_and_named),
          RUN(what_is_doubtful_but_usable_gets_a_warning),
          RUN(what_could_be_misread_is_refused_with_its_cause))
