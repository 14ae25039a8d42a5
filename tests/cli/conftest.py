import os
import subprocess
import sys

import pytest


@pytest.fixture
def fracas(tmp_path):
    def run(*arguments, status=0, **env):
        done = subprocess.run(
            [sys.executable, "-m", "fracas", *map(str, arguments)],
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | env,
            timeout=120,
        )
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run
