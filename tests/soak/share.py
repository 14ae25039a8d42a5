"""These tests play a small share of their full size, unless `make soak` runs them."""

import math
import os


def share(full, least=1):
    return max(least, math.ceil(full * float(os.environ.get("SOAK_SHARE", "0.002"))))
