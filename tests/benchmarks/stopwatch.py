"""Medians of CPU time. The yardstick's environment imports this too, so it needs no library."""

import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median


class Stopwatch:
    def __init__(self):
        self.samples = defaultdict(list)

    @contextmanager
    def __call__(self, name, per=1):
        """Times the block in milliseconds of all this process's threads, divided by `per`."""
        start = time.process_time()
        yield
        self.samples[name].append((time.process_time() - start) * 1000 / per)

    def medians(self):
        return {name: median(values) for name, values in self.samples.items()}
