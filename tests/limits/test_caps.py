from concurrent.futures.process import BrokenProcessPool

import pytest
from tests.limits.caps import TO_REFUSE, Cap, capped


def test_the_cap_stops_work_that_takes_too_much_memory():
    with pytest.raises(MemoryError):
        capped(TO_REFUSE, bytearray, 250 * 2**20)


def test_the_cap_stops_work_that_takes_too_long():
    with pytest.raises(BrokenProcessPool):
        capped(Cap(seconds=1, megabytes=250), sum, range(10**12))
