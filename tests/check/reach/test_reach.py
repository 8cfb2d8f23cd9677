"""`evenfall check` on pages and SDL3 games, its report, and each cure. scripts/test-reach runs this."""

import concurrent.futures
import contextlib
import functools
import http.server
import itertools
import json
import os
import re
import shutil
import signal
import socketserver
import subprocess
import tempfile
import textwrap
import threading
import time
import unittest
from pathlib import Path
from typing import Any, Callable, Iterator

from chromium import WITHOUT_WEBGL, Chromium, QuietHandler, until

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
EVENFALL = ROOT / "build/evenfall"
PAGE = HERE / "page/index.html"
KEYS = "1000 Space down\n1100 Space up\n2500 Right down\n4500 Right up\n"
QUICK = ("--rates", "10,30,60,240")
HAS_SDL3 = subprocess.run(["pkg-config", "--exists", "sdl3"], check=False).returncode == 0


@contextlib.contextmanager
def serving(handler: Callable[..., socketserver.BaseRequestHandler]) -> Iterator[int]:
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


class Checking(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.scratch = self.folder / "tmp"
        self.scratch.mkdir()
        self.keys = self.folder / "keys"
        self.keys.write_text(KEYS)
        self.environment = {**os.environ, "TMPDIR": str(self.scratch)}

    def tearDown(self) -> None:
        self.assertEqual(list(self.scratch.iterdir()), [])

    def check(self, *words: object) -> Any:
        done = subprocess.run([str(word) for word in (EVENFALL, "check", "--json", *words)], capture_output=True,
                              text=True, env=self.environment, check=False, timeout=300)
        report = json.loads(done.stdout)
        self.assertEqual(done.returncode, {"same": 0, "depends": 3, "cannot-tell": 1}[report["verdict"]])
        return report

    def quickly(self, *command: object, options: tuple[object, ...] = ()) -> Any:
        return self.check("--inputs", self.keys, *QUICK, *options, "--", *command)

    def expect(self, report: Any, *kinds: str) -> None:
        self.assertEqual(report.get("reason"), None)
        self.assertEqual({finding["kind"] for finding in report["findings"]}, set(kinds), report["findings"])

    def compile(self, source: Path, module: str, *flags: str) -> Path:
        found = subprocess.check_output(["pkg-config", "--cflags", "--libs", module], text=True).split()
        program = Path(tempfile.mkdtemp(dir=self.folder)) / "game"
        subprocess.run(["cc", "-std=c11", "-Wall", "-Wextra", "-Werror", "-Wno-unused", *flags, "-o", program, source, *found,
                        "-lm", *(f"-Wl,-rpath,{flag[2:]}" for flag in found if flag.startswith("-L"))], check=True)
        return program


class Pages(Checking):
    def test_with_no_options_the_keys_and_the_true_jump_are_found(self) -> None:
        report = self.check("--", PAGE.parent)
        self.expect(report)
        self.assertEqual({key["key"]: key["does"] for key in report["keys"]}, {"Space": "jumps", "Right": "runs"})
        self.assertAlmostEqual(report["runs"][-1]["rise"], 360 ** 2 / 2 / 800, delta=1)
        self.assertNotIn("Phaser", " ".join(report["not_judged"]))

    def test_each_way_of_drawing_and_starting_passes_if_right_and_fails_if_not(self) -> None:
        for habit in ("webgl", "buffered&click&audio", "painted"):
            with self.subTest(habit):
                self.expect(self.quickly(f"{PAGE}?{habit}"))
                self.expect(self.quickly(f"{PAGE}?{habit}&euler"), "euler")

    def test_webgl_is_followed_by_its_draws_where_matrices_place_them_and_else_by_its_pixels(self) -> None:
        self.keys.write_text("500 Space down\n600 Space up\n")
        for habit, medium in (("batch", "calls"), ("mesh", "calls"), ("lines", "calls"), ("sum&wide", "pixels")):
            with self.subTest(habit):
                report = self.check("--inputs", self.keys, "--rates", "10,30,120", "--", f"{PAGE}?webgl={habit}&euler")
                self.expect(report, "euler")
                self.assertEqual(report["followed"]["from"], medium)
                self.assertAlmostEqual(report["runs"][-1]["rise"], 360 ** 2 / 2 / 800 + 360 / 2 / 120, delta=1.5)
                if medium == "calls":
                    self.assertEqual(report["followed"]["name"], "12x16@20,184")

    def test_a_still_title_a_meter_and_a_buffer_that_skips_frames_are_no_obstacle(self) -> None:
        report = self.check("--", f"{PAGE}?still&meter&buffered&halved&euler")
        self.expect(report, "euler")
        self.assertEqual((report["followed"]["name"], report["followed"]["from"]), ("12x16@20,184", "calls"))

    def test_a_button_that_is_drawn_on_the_canvas_is_clicked(self) -> None:
        self.expect(self.check(*QUICK, "--", f"{PAGE}?menu&euler"), "euler")

    def test_a_css_animation_ends_by_the_made_up_clock(self) -> None:
        self.keys.write_text("500 Right down\n2000 Right up\n")
        report = self.quickly(f"{PAGE}?fade")
        self.expect(report)
        self.assertEqual([round(run["travel"]) for run in report["runs"]], [1.5 * 100 + 30] * 4)

    def test_a_page_may_draw_seldom_or_have_a_worker_that_keeps_no_time(self) -> None:
        self.assertEqual([run["reached_fps"] for run in self.quickly(f"{PAGE}?seldom")["runs"]], [10, 30, 60, 240])
        self.expect(self.quickly(f"{PAGE}?helper&euler"), "euler")

    def test_an_engines_warm_up_is_skipped_and_hides_no_fault(self) -> None:
        self.keys.write_text("500 Space down\n600 Space up\n")
        report = self.quickly(f"{PAGE}?warming")
        self.expect(report)
        self.assertIn("Phaser's own warm-up", " ".join(report["not_judged"]))
        self.expect(self.quickly(f"{PAGE}?warming&euler"), "euler")
        self.assertEqual(self.quickly(f"{PAGE}?warming&choosy")["verdict"], "depends")

    def test_only_the_last_of_a_frames_pictures_is_judged(self) -> None:
        report = self.quickly(f"{PAGE}?stepped")
        self.expect(report)
        self.assertEqual([(round(run["travel"]), run["lost"]) for run in report["runs"]], [(2 * 100, False)] * 4)
        self.expect(self.quickly(f"{PAGE}?atlas&euler"), "euler")

    def test_a_second_canvas_is_judged_and_a_timer_keeps_its_own_pace(self) -> None:
        self.expect(self.quickly(f"{PAGE}?lamp"), "per-frame")
        self.expect(self.quickly(f"{PAGE}?timer&lamp&euler"))

    def test_what_cannot_be_judged_says_why(self) -> None:
        for habit, reason in (("crash", "<b>broken</b>"), ("stop", "stopped drawing"), ("worker", "in a worker"),
                              ("blank", "drew nothing on a canvas")):
            self.assertIn(reason, self.check("--", f"{PAGE}?{habit}")["reason"])
        self.assertIn("<b>broken</b>", self.quickly(f"{PAGE}?late-crash")["reason"])
        self.assertRegex(self.quickly(f"{PAGE}?deaf&fetch=a.json&fetch=b.js")["reason"], r"SyntaxError.* has no /?b\.js")
        self.expect(self.quickly(f"{PAGE}?late-crash&euler"), "euler")
        self.assertIn("there is no", self.check("--", self.folder)["reason"])
        self.environment["PATH"] = str(self.scratch)
        self.assertIn("apt install chromium", self.check("--", PAGE)["reason"])

    def test_a_page_reaches_its_own_server_and_no_other_unless_it_is_let(self) -> None:
        self.keys.write_text("500 Space down\n600 Space up\n")
        callers: list[object] = []

        class Other(socketserver.BaseRequestHandler):
            def handle(self) -> None:
                callers.append(self.client_address)

        with serving(functools.partial(QuietHandler, directory=str(PAGE.parent))) as own, serving(Other) as other:
            asks = f"?fetch=http://127.0.0.1:{other}/score%3Fsecret&socket=ws://127.0.0.1:{other}/"
            for page in (str(PAGE), f"http://127.0.0.1:{own}/"):
                report = self.quickly(f"{page}{asks}&scout=ws://127.0.0.1:{other}/")
                self.expect(report)
                self.assertEqual(sorted(report["refused"]), [f"http://127.0.0.1:{other}/score", f"ws://127.0.0.1:{other}/"])
                self.assertEqual(callers, [])
            for page in (str(PAGE), f"http://127.0.0.1:{own}/"):
                callers.clear()
                self.assertEqual(self.quickly(page + asks, options=("--online",))["refused"], [])
                self.assertNotEqual(callers, [])

    def test_the_clock_waits_for_what_cannot_be_seen_loading(self) -> None:
        self.keys.write_text("500 Space down\n600 Space up\n")
        delays = itertools.cycle((0, 0.1, 0.2, 0.3))

        class Uneven(QuietHandler):
            def end_headers(self) -> None:
                time.sleep(next(delays) if self.path in ("/toy.js", "/sprite.svg?late") else 0)
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

        with serving(functools.partial(Uneven, directory=str(PAGE.parent))) as port:
            self.expect(self.quickly(f"http://127.0.0.1:{port}/imported.html?dated&click"))
            self.expect(self.quickly(f"http://127.0.0.1:{port}/imported.html?dated&lazy"))
            self.expect(self.quickly(f"http://127.0.0.1:{port}/?dated&unseen"))

    def test_nothing_hidden_or_outside_the_folder_is_served(self) -> None:
        site = shutil.copytree(PAGE.parent, self.folder / "site")
        (site / "link").symlink_to(self.keys)
        (site / ".env").write_text("secret")
        self.expect(self.quickly(f"{site}/index.html?fetch=link&fetch=.env&fetch=..%252fkeys"))
        self.assertEqual(self.quickly(self.folder, "site/index.html?fetch=../keys")["verdict"], "cannot-tell")

    def test_an_interrupt_leaves_no_process(self) -> None:
        def browsers() -> bool:
            return subprocess.run(["pgrep", "-f", str(self.scratch)], stdout=subprocess.DEVNULL, check=False).returncode == 0

        with subprocess.Popen([EVENFALL, "check", "--", f"{PAGE}?webgl"], env=self.environment, text=True,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            until("the browser", browsers)
            process.send_signal(signal.SIGINT)
            self.assertIn("interrupted", process.communicate()[1])
        self.assertFalse(browsers())

    def test_keys_are_recorded_in_a_real_window(self) -> None:
        def xdotool(*words: str) -> bool:
            return subprocess.run(["xdotool", *words], stdout=subprocess.DEVNULL, check=False).returncode == 0

        recorded = self.folder / "recorded"
        with subprocess.Popen([EVENFALL, "check", "--record", recorded, "--", f"{PAGE}?euler"], env=self.environment,
                              stderr=subprocess.DEVNULL) as process:
            until("the window", lambda: xdotool("search", "--onlyvisible", "--name", "^toy"))
            xdotool(*"sleep 2 mousemove 400 500 click 1 sleep 0.5 keydown space sleep 0.5 keyup space sleep 1".split())
            process.send_signal(signal.SIGINT)
        self.assertRegex(recorded.read_text(), r"\d Space down\n.* Space up\n")
        self.expect(self.check("--inputs", recorded, *QUICK, "--", f"{PAGE}?euler"), "euler")

    def test_evenfalls_own_site_passes_only_when_it_is_steady(self) -> None:
        site = ROOT / "build-web/site/index.html"
        if not site.exists():
            self.skipTest("scripts/build-web has not been run")
        self.keys.write_text("500 Space down\n1100 Space up\n")
        for method, verdict in (("steady", "same"), ("per-frame", "depends")):
            report = self.check("--inputs", self.keys, "--rates", "10,60", "--duration", 2, "--timeout", 90, "--",
                                f"{site}?level=first-light&method={method}")
            self.assertEqual(report["verdict"], verdict, report)


class Reports(Checking):
    def test_a_report_plays_both_rates_and_keeps_the_games_words_as_text(self) -> None:
        site = shutil.copytree(PAGE.parent, self.folder / "<img src=x onerror=alert(1)>'")
        report = self.folder / "report.html"
        self.expect(self.quickly(f"{site}/index.html?euler", options=("--report", report)), "euler")
        self.assertLess(report.stat().st_size, 5e6)
        with contextlib.closing(Chromium(["--headless", *WITHOUT_WEBGL])) as browser:
            tab = browser.first_tab()
            tab.send("Page.navigate", url=report.as_uri())
            tab.wait("document.querySelector('output')?.textContent")

            def tops(seconds: float) -> list[float]:
                return list(tab.run(f"""(slider.value = {seconds}, slider.oninput(),
                    [...document.querySelectorAll('.frame:not([hidden]) i')].map(box => parseFloat(box.style.top)))"""))

            standing, (slow, fast) = tops(0.9), tops(1.5)
            self.assertEqual(standing[0], standing[1])
            self.assertLess(slow, fast - 3)  # Euler's jump is the higher at the slow rate
            self.assertLess(fast, standing[1] - 25)
            self.assertEqual(tab.run("[...document.images].filter(image => !image.naturalWidth).length"), 0)
            command = tab.run("[...document.querySelectorAll('pre')].pop().textContent")
        again = subprocess.run(command.replace("evenfall", str(EVENFALL), 1), shell=True, capture_output=True, check=False)
        self.assertEqual(again.returncode, 3, command)

    def test_a_report_replaces_no_other_page(self) -> None:
        mine = Path(shutil.copy(PAGE, self.folder))
        done = subprocess.run([EVENFALL, "check", "--report", mine, "--", PAGE], capture_output=True, check=False)
        self.assertEqual((done.returncode, mine.read_text()), (2, PAGE.read_text()))


@unittest.skipUnless(HAS_SDL3, "pkg-config finds no SDL3")
class Sdl3(Checking):
    def test_each_loop_and_way_of_drawing_passes_if_right_and_fails_if_not(self) -> None:
        toy = self.compile(HERE / "toy3.c", "sdl3")
        for habits in ("", "callbacks", "texture", "geometry callbacks", "surface", "opengl"):
            with self.subTest(habits):
                self.expect(self.check("--", toy, *habits.split()))
                report = self.folder / "report.html"
                self.expect(self.quickly(toy, "euler", *habits.split(), options=("--report", report)), "euler")
                self.assertGreater(report.read_text().count("data:image"), 60)


class Cures(Checking):
    """A small game fails, takes the lines that are printed, and passes. """

    def cure(self, source: str, build: Callable[[Path], list[str | Path]], separator: str = "") -> None:
        def judge(text: str, kind: str) -> list[Any]:
            file = Path(tempfile.mkdtemp(dir=self.folder)) / source.replace("cure", "main")
            file.write_text(text)
            *command, last = build(file)
            command += [f"{last}{separator}{kind}"] if separator else [last, kind]
            # A paddle is steered into a ball's way only when the keys are check's own.
            report = self.check("--keys", "Right", "--rates", "10,60", "--", *command) if kind == "tunnelling" else \
                self.quickly(*command)
            self.assertEqual(report.get("reason"), None, kind)
            return list(report["findings"] + report["warnings"])

        def attempt(kind: str) -> None:
            text = (HERE / source).read_text()
            found = {finding["kind"]: finding["fix"] for finding in judge(text, kind)}
            self.assertIn(kind, found)
            cured, count = re.subn(rf"(?m)^( *).* (/\*|#|--|//) (other, )?{kind}(, tunnelling)?( \*/)?$",
                                   lambda line: textwrap.indent(str(found[kind]), str(line[1])), text)
            self.assertEqual((count, judge(cured, kind)), (1, []), kind)

        with concurrent.futures.ThreadPoolExecutor(2) as pool:
            list(pool.map(attempt, ("euler", "semi-implicit", "per-frame", "damping", "truncation", "clamped",
                                    "tunnelling", "other", "no-stall-rule", "smoothed", "lost-tap")))

    def test_in_c(self) -> None:
        self.cure("cure.c", lambda file: [self.compile(file, "sdl2")])

    @unittest.skipUnless(HAS_SDL3, "pkg-config finds no SDL3")
    def test_in_c_with_sdl3(self) -> None:
        self.cure("cure.c", lambda file: [self.compile(file, "sdl3", "-DWITH_SDL3")])

    def test_in_python(self) -> None:
        self.cure("cure.py", lambda file: ["/usr/bin/python3", file])

    def test_in_lua(self) -> None:
        self.cure("cure.lua", lambda file: ["love", file.parent])

    def test_in_javascript(self) -> None:
        def build(file: Path) -> list[str | Path]:
            page = file.with_name("index.html")
            page.write_text('<canvas width="1200" height="240"></canvas><script type="module" src="main.js"></script>')
            return [page]

        self.cure("cure.js", build, "?")
