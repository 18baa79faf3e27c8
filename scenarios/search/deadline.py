"""Stopping a search that has outrun its budget, however long one of its steps is."""

import sys
import time

# Past its deadline a search starts nothing new. This is how long it has to end what it began.
_GRACE = 0.25
_IS_A_BROWSER = sys.platform == "emscripten"
# There Python is slower, and its clock runs on while the phone does other things.
SLOWDOWN = 4 if _IS_A_BROWSER else 1


class OutOfTimeError(Exception):
    pass


def processor_time() -> float:
    """This thread's. Python in a browser has one thread, and no clock for it."""
    return time.process_time() if _IS_A_BROWSER else time.thread_time()


def keep_to(deadline: float) -> None:
    """Raise OutOfTimeError once this thread's processor time is well past the deadline."""
    if processor_time() > deadline + _GRACE:
        raise OutOfTimeError
