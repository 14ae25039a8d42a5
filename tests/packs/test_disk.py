import errno
import fcntl
import os
import sys

import pytest

from fracas.packs.writing.disk import flush


@pytest.mark.parametrize(
    ("failure", "expected"),
    [(None, ["full"]), (errno.ENOTSUP, ["full", "plain"]), (errno.EIO, ["full", "raised"])],
)
def test_on_macos_the_drive_is_told_to_flush_and_a_real_failure_is_not_hidden(monkeypatch, failure, expected):
    calls = []

    def control(descriptor, command):
        calls.append({51: "full"}[command])
        if failure:
            raise OSError(failure, "refused")

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("plain"))
    try:
        flush(3)
    except OSError:
        calls.append("raised")
    assert calls == expected
