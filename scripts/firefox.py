"""Launches the system's Firefox for Playwright, or else downloads Playwright's own."""

import shutil
import subprocess
import sys

from playwright.sync_api import Browser, BrowserType


def launch(firefox: BrowserType) -> Browser:
    if path := shutil.which("firefox-esr") or shutil.which("firefox"):
        return firefox.launch(channel="moz-firefox", executable_path=path)
    subprocess.run([sys.executable, "-m", "playwright", "install", "firefox"], check=True)
    return firefox.launch()
