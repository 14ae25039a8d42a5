"""Each game's frames a second in its busiest scene, in headless Chromium at 1280x720 with no GPU.

    CHROMIUM=chromium python bench/frames.py FRACAS [ships party dungeon blocks arena]

Frames are counted with `requestAnimationFrame`, and only while the scene is playing. The main thread's
cost is its CPU time, so it holds on a busy machine where the frame rate doesn't.
"""

import argparse
import os
import shutil
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from load import server
from playwright.sync_api import Locator, Page, sync_playwright

SECONDS = 8
COUNT_FRAMES = """(busy) => new Promise((done) => {
    let frames = 0, first;
    requestAnimationFrame(function count(now) {
        first ??= now;
        if (now - first > 4000 || !document.querySelector(busy)) return done([frames, now - first]);
        frames++;
        requestAnimationFrame(count);
    });
})"""

# Each time it yields, something is playing for as long as the page matches the selector yielded.
Scene = Callable[[Page], Iterator[str]]


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name)


def choose(page: Page, group: str, option: str) -> None:
    page.get_by_role("group", name=group).get_by_role("radio", name=option, exact=True).check()


def ships(page: Page) -> Iterator[str]:
    """20 ships a side, all firing"""
    choose(page, "Ships per click", "×20")
    for side, name in enumerate(["Side A", "Side B"]):
        button(page, "Clear").nth(side).click()
        choose(page, "Add ships to", name)
        page.locator(".ships-tile").nth(side + 1).click()
    button(page, "Start").click()
    playing = '.combat-battle[data-playing="true"]'
    while True:
        page.locator(".ships-dock.ships-ordering").wait_for()
        page.keyboard.press("a")
        page.locator(".ships-fire").click()
        page.locator(playing).wait_for()
        while page.locator(playing).count():
            yield playing


def party(page: Page) -> Iterator[str]:
    """Starburst on eight targets"""
    slots = [{"character": name, "factor": 1} for name in ("cinder", "golem")]
    plan = {"formations": [[slot] * 8 for slot in slots], "seats": ["me", "me"], "level": 9}
    page.locator(".party-skirmish").wait_for()
    page.evaluate(
        "(plan) => { localStorage['fracas.party.skirmish'] = JSON.stringify(plan) }",
        {**plan, "backdrop": "throne"},
    )
    page.reload()
    page.locator(".party-skirmish > .primary").click()
    playing = '.combat-battle[data-playing="true"]'
    while True:
        button(page, "Starburst").click()
        page.locator('.combat-unit[data-target="true"]').first.click()
        page.locator(playing).wait_for()
        while page.locator(playing).count():
            yield playing


def dungeon(page: Page) -> Iterator[str]:
    """dice and hits in a fight"""
    menu, playing = page.url, '.dungeon-run[data-busy="true"]'
    while True:
        # This seed opens with a fight.
        page.locator(".dungeon-embark input").fill("0")
        page.locator(".dungeon-embark .primary").click()
        page.locator('.dungeon-run[data-busy="false"]').wait_for()
        while page.locator('[data-screen="screen_combat"]').count():
            page.locator(".dungeon-run-actions .primary").click()
            page.locator(playing).wait_for()
            yield playing
            page.locator('.dungeon-run[data-busy="false"]').wait_for()
        page.evaluate("localStorage.clear()")
        page.goto("about:blank")
        page.goto(menu)


def blocks(page: Page) -> Iterator[str]:
    """eight boards"""
    choose(page, "Rivals", "7")
    page.get_by_role("radio", name="Smart").check()
    button(page, "Start").click()
    page.get_by_role("timer").wait_for()
    page.get_by_role("timer").wait_for(state="hidden")
    while True:
        page.keyboard.press("Space")
        yield ".blocks-seat"


def arena(page: Page) -> Iterator[str]:
    """a 3v3"""
    choose(page, "Rivals", "Normal")
    button(page, "Start").click()
    choose(page, "Heroes", "Pim")
    button(page, "Fight as").click()
    page.locator(".arena-key").first.wait_for()
    page.locator(".arena-banner").first.wait_for(state="hidden")
    page.mouse.move(800, 350)
    page.mouse.down()
    # The sides take this long to meet.
    page.wait_for_timeout(2000)
    while True:
        yield ".arena-field"


SCENES: dict[str, tuple[str, Scene]] = {
    "ships": ("sandbox", ships),
    "party": ("skirmish", party),
    "dungeon": ("characters", dungeon),
    "blocks": ("bots", blocks),
    "arena": ("teams", arena),
}


@dataclass
class Count:
    frames: int = 0
    seconds: float = 0
    cpu_seconds: float = 0


def measure(page: Page, scene: Scene) -> Count:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    count, deadline = Count(), time.monotonic() + 60
    for busy in scene(page):
        before = cpu()
        frames, ms = page.evaluate(COUNT_FRAMES, busy)
        count.cpu_seconds += cpu() - before
        count.frames += frames
        count.seconds += ms / 1000
        if count.seconds >= SECONDS or time.monotonic() > deadline:
            break
    return count


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("fracas")
    parser.add_argument("games", nargs="*", default=list(SCENES))
    given = parser.parse_args()
    path = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if path is None:
        parser.error("put Chromium on PATH, or set CHROMIUM to its path")
    with server(given.fracas) as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        for game in given.games:
            mode, scene = SCENES[game]
            with browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB") as page:
                page.goto(f"{served.origin}/#/setup/{game}/{mode}")
                count = measure(page, scene)
            print(
                f"{game}, {scene.__doc__}: {count.frames / count.seconds:.0f} frames a second"
                f" over {count.seconds:.0f} s, {1000 * count.cpu_seconds / count.frames:.1f} ms"
                " of the main thread a frame",
                flush=True,
            )
        browser.close()


if __name__ == "__main__":
    main()
