"""What both commands say of a file that is no use to either."""

import pytest

from engine.reading import MAX_BYTES

pytestmark = pytest.mark.parametrize("name", ["scenario", "replay"])


def test_a_folder(command, name, tmp_path):
    assert command(name, tmp_path) == (2, "", f"magical-athlete: {tmp_path}: it is a folder; name a file\n")


def test_a_missing_file_with_an_awkward_name(command, name, tmp_path):
    line = f"magical-athlete: {tmp_path / 'a [1m.json'}: there is no such file\n"
    assert command(name, tmp_path / "a\n\x1b[1m.json") == (2, "", line)


def test_a_name_that_the_system_refuses(command, name, tmp_path):
    status, _, err = command(name, tmp_path / ("x" * 5000))
    assert (status, "can't be read" in err) == (2, True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "is empty"), (b'{"a": [1', "cut short"), (b"[" * 9999, "too deeply"), (b" " * (MAX_BYTES + 9), "too large")],
    ids=["empty", "cut", "deep", "huge"],
)
def test_a_file_that_is_not_json(command, saved, name, content, cause):
    status, out, err = command(name, saved(content))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
