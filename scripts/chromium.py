"""Prints the path of a Chromium for the browser tests, and downloads Playwright's if there is no other."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

# The headless shell has no browser interface to draw, so it costs less.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def installed() -> str | None:
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *NAMES))), None)


def find() -> str:
    if path := installed():
        return path
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    if not os.path.exists(own):
        subprocess.run(
            [sys.executable, "-m", "playwright", "install", "chromium"], stdout=sys.stderr, check=False
        )
    if not os.path.exists(own):
        sys.exit(
            "The browser tests need Chromium, and it could not be downloaded. Install it "
            "(on Debian: apt-get install chromium-headless-shell), or set CHROMIUM to its path."
        )
    return own


if __name__ == "__main__":
    print(find())
