"""Prints the path of a Chromium for the browser tests, and downloads Playwright's if there is no other."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")


def find() -> str:
    installed = next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *NAMES))), None)
    if installed:
        return installed
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    if not os.path.exists(own):
        subprocess.run(
            [sys.executable, "-m", "playwright", "install", "chromium"], stdout=sys.stderr, check=False
        )
    if not os.path.exists(own):
        sys.exit(
            "The browser tests need Chromium, and it could not be downloaded. Install it "
            "(on Debian: apt-get install chromium), or set CHROMIUM to its path."
        )
    return own


if __name__ == "__main__":
    print(find())
