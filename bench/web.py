"""An exported game's size and speed, in headless Chromium.

    CHROMIUM=chromium PYTHONPATH=. python bench/web.py FRACAS [GAME ...]

A turn is timed in the page, from sending it until it is stored and answered. `smart` is timed as it suggests
a whole turn. A real-time match is played by bots for up to ten seconds, while the page draws it.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from scripts.exported import DRIVER, served

TURNS = 60
SECONDS = 10
RUN: dict[str, object] = {"game": "battle", "options": {"mode": "run"}}
MATCHES: dict[str, dict[str, object]] = {
    "ships": {"game": "ships", "seats": ["me", "smart"]},
    "party": {"game": "party", "options": {"battle": "last"}, "seats": ["me", "smart"]},
    "dungeon": {"game": "dungeon"},
    **dict.fromkeys(("monsters", "deck", "line"), RUN),
    "blocks": {"game": "blocks", "options": {"players": 4}, "seats": ["smart"] * 4},
    "arena": {"game": "arena", "options": {"players": 6}, "seats": ["smart"] * 6},
}
TICKS_A_SECOND = """async (seconds) => {
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const next = async () => {
        for (const { tick } = engine.update; engine.update.tick === tick && !engine.update.result; )
            await sleep(1);
        return [engine.update.tick, performance.now()];
    };
    const [first, began] = await next();
    while (performance.now() < began + seconds * 1000 && !engine.update.result) await sleep(20);
    const [last, ended] = await next();
    return (1000 * (last - first)) / (ended - began);
}"""


def speed(page: Page, request: dict[str, object]) -> str:
    joined = page.evaluate("request => engine.ask('create', request)", {"seed": 1, **request})
    if joined["tick_rate"]:
        page.evaluate("room => { location.hash = `#/match/${room}` }", joined["room"])
        page.locator("canvas").first.wait_for()
        return f"{page.evaluate(TICKS_A_SECOND, SECONDS):.1f} ticks a second, of {joined['tick_rate']}"
    times = page.evaluate(f"engine.playOut({TURNS})")
    turn, smart = (sorted(times[each]) for each in ("command", "suggest"))
    return (
        f"{len(turn)} turns in {turn[len(turn) // 2]:.0f} ms (median) and {turn[-1]:.0f} ms (longest); "
        f"smart in {smart[len(smart) // 2]:.0f} and {smart[-1]:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("fracas")
    parser.add_argument("games", nargs="*", default=list(MATCHES))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as top, served(Path(top)) as origin, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which(os.environ["CHROMIUM"]))
        for game in arguments.games:
            export = [arguments.fracas, "export", game, "--web", f"{top}/{game}", "--zip"]
            subprocess.run(export, check=True, capture_output=True)
            with browser.new_page(reduced_motion="reduce") as page:
                page.add_init_script(DRIVER)
                began = time.perf_counter()
                page.goto(f"{origin}/{game}/")
                page.locator(".hero").wait_for()
                opened, size = time.perf_counter() - began, Path(top, f"{game}.zip").stat().st_size
                page.wait_for_function("navigator.serviceWorker.controller")
                print(f"{game}: {size / 1e6:.2f} MB, open in {opened:.1f} s; {speed(page, MATCHES[game])}")


if __name__ == "__main__":
    main()
