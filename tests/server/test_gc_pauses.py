import subprocess
import sys

# In a process of its own, since it changes the collector for good.
PROGRAM = """
import gc, threading, time, weakref
from fracas.server import gc_pauses

class Cycle:
    pass

gc_pauses._LOOK_SECONDS, idle = 0.01, threading.Event()
gc_pauses.shorten_pauses(idle.is_set)
cycle = Cycle()
cycle.itself, alive = cycle, weakref.ref(cycle)
rows = [[] for _ in range(300_000)]
assert len(gc.get_objects()) < 40_000, "a collection would walk them all"
del cycle
gc.collect()
assert alive()
idle.set()
while alive():
    time.sleep(0.01)
"""


def test_a_large_heap_is_not_walked_until_the_server_is_idle_and_then_its_garbage_goes():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True, timeout=60)
