import json
import subprocess
import sys

import pytest

import cgtlang

snort = cgtlang.ruleset("snort")
COSTLY = "grid(3, 5)"


@pytest.fixture
def folder(tmp_path):
    yield tmp_path / "results"
    cgtlang.set_cache(None)


def command(*arguments):
    return subprocess.run([sys.executable, "-m", "cgtlang", *arguments], capture_output=True, text=True, check=True)


def summary(folder):
    return json.loads(command("cache", "show", folder, "--json").stdout)


@pytest.mark.parametrize(
    "work",
    [
        lambda: snort(board=COSTLY).value,
        lambda: list(cgtlang.sweep(snort, board=COSTLY))[0]["value"],
        lambda: next(cgtlang.hunt(snort, for_={"n": [1, 5]}, board="grid(3, n)", maximise="2 * n", steps=9))["value"],
    ],
)
def test_the_command_starts_from_what_python_has_kept(folder, work):
    cgtlang.set_cache(folder, limit="50M")
    worth = work()
    again = command("calc", f"snort({COSTLY})", "--cache", folder, "--stats")
    assert cgtlang.value(again.stdout) == worth and "read from the cache" in again.stderr
    assert summary(folder)["limit"] == 50 << 20


def test_it_is_read_and_damage_is_a_note(folder):
    expected = cgtlang.value(command("calc", f"snort({COSTLY})", "--cache", folder).stdout)
    for file in folder.iterdir():
        file.write_bytes(b"x" * file.stat().st_size)
    cgtlang.set_cache(folder)
    with pytest.warns(cgtlang.Note, match="the cache in"):
        assert snort(board=COSTLY).value == expected


def test_none_does_without(folder):
    cgtlang.set_cache(folder, limit="1M")
    cgtlang.set_cache(None)
    assert snort(board=COSTLY).outcome == "N" and snort(board=COSTLY).value and summary(folder)["records"] == 0


def test_the_variable_names_one_that_forked_workers_share(folder, python, monkeypatch):
    monkeypatch.setenv("CGTLANG_CACHE", str(folder))
    program = """
        import multiprocessing, cgtlang
        games = [cgtlang.ruleset("snort")(board=f"grid(2, {n})") for n in range(5, 9)]
        games[0].value
        with multiprocessing.get_context("fork").Pool(2) as pool:
            values = pool.map(cgtlang.value, games)
        cgtlang.set_cache(None)
        print(values == [game.value for game in games])
    """
    assert python(program) == "True" and summary(folder)["records"] > 0
    assert "no damage" in command("cache", "verify", folder).stdout


def test_a_wrong_folder_or_limit_is_refused(folder):
    with pytest.raises(ValueError, match="`limit`"):
        cgtlang.set_cache(folder, limit=5)
    folder.write_text("notes")
    with pytest.raises(NotADirectoryError, match="results"):
        cgtlang.set_cache(folder)
    assert folder.read_text() == "notes"
