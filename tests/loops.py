"""Runs a coroutine from a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def apart(step):
    """In a thread of its own, because Playwright may be running a loop in this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, step).result()
