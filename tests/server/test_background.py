import asyncio
import threading

import pytest

from fracas.server.background import Results, threads, when_ready


def test_work_is_done_once_for_everyone_while_the_loop_goes_on():
    results, begun, release = Results(2), [], threading.Event()

    def begin():
        begun.append(threads.submit(release.wait, 60))
        return begun[-1]

    async def ask_thrice():
        asking = [asyncio.create_task(when_ready(lambda: results.get("key", begin))) for _ in range(3)]
        await asyncio.sleep(0)
        asking.pop().cancel()
        release.set()
        return await asyncio.gather(*asking)

    assert (asyncio.run(ask_thrice()), len(begun)) == ([True, True], 1)


def test_only_the_results_used_last_are_kept_and_never_a_failure():
    results, begun = Results(2), []

    def get(text):
        def begin():
            begun.append(text)
            return threads.submit(int, text)

        return asyncio.run(when_ready(lambda: results.get(text, begin)))

    assert [get(text) for text in "121312"] == [1, 2, 1, 3, 1, 2]
    assert begun == ["1", "2", "3", "2"]
    for _ in range(2):
        with pytest.raises(ValueError, match="x"):
            get("x")
    assert begun[4:] == ["x", "x"]
