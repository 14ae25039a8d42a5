"""Bots as a user might write them."""

import os
import time
from pathlib import Path

from fracas import Bot, Command


class First(Bot):
    def choose(self):
        print("a bot may print")
        return self.sight.choices()[0]


class Raises(Bot):
    def choose(self):
        raise ValueError("a secret of the match")


class Cheats(Bot):
    def choose(self):
        return Command("win")


class Mute(Bot):
    def choose(self):
        return None


class Dies(Bot):
    def choose(self):
        os._exit(3)


class DiesOnce(First):
    def choose(self):
        if not Path("died").exists():
            Path("died").touch()
            os._exit(3)
        return super().choose()


class Ponders(First):
    """Thinks until it is told to stop."""

    def choose(self):
        Path("thinking").write_text(str(os.getpid()))
        while not Path("enough").exists():
            time.sleep(0.01)
        return super().choose()


class Unfinished(Bot):
    pass
