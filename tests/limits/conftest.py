import json
from itertools import count

import pytest


@pytest.fixture
def write(tmp_path):
    """Makes a file of some bytes, some text, or a document as JSON."""
    numbers = count()

    def written(content, suffix=".yaml"):
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        path = tmp_path / f"file{next(numbers)}{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return written
