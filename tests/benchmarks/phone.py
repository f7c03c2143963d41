"""A browser started for one visit, perhaps as slow as a phone: 9 Mbit/s, 60 ms, and a quarter of the speed."""

import multiprocessing
import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager, nullcontext, suppress

from sites import LAUNCH, PHONE

RUNS = int(os.environ.get("RUNS", 5))
PLAIN_PAGE = "reference/limits/"
LOADED = "performance.getEntriesByType('navigation')[0].loadEventEnd"


def _pause(profile, done):
    """In slices of 8 ms. In longer ones, a short tap would either slip through or wait out a whole pause."""
    found = []

    def watch():
        while True:
            found[:] = subprocess.run(["pgrep", "-f", f"type=renderer.*{profile}"], capture_output=True).stdout.split()
            time.sleep(0.5)

    threading.Thread(target=watch, daemon=True).start()
    while not done.is_set():
        for sign, wait in ((signal.SIGSTOP, 0.006), (signal.SIGCONT, 0.002)):
            for pid in list(found):
                with suppress(ProcessLookupError):
                    os.kill(int(pid), sign)
            time.sleep(wait)


@contextmanager
def slowed(profile):
    """Pauses this profile's own renderers for three quarters of the time. DevTools' throttle does not reach workers."""
    done = multiprocessing.Event()
    pauser = multiprocessing.Process(target=_pause, args=(profile, done))
    pauser.start()
    try:
        yield
    finally:
        done.set()
        pauser.join()


@contextmanager
def visiting(chromium, host, profile, phone, script=""):
    with chromium.launch_persistent_context(profile, **LAUNCH, **PHONE) as context:
        page, host.requests = context.pages[0], []
        page.add_init_script(script)
        page.wait_for_timeout(500)
        host.latency, host.bytes_a_second = (0.06, 9e6 / 8) if phone else (0, 0)
        with slowed(profile) if phone else nullcontext():
            yield page
        host.latency = host.bytes_a_second = 0
