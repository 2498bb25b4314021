"""Puts questions to a release's command, and keeps its answers."""

import json
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from shlex import split
from shutil import copytree
from tempfile import TemporaryDirectory

from rust import Json

# What a subcommand needs beside the flag that is being tried. Any other takes a ruleset.
OPERANDS = {
    "cache show": "own/cache",
    "cache trim": "own/cache",
    "cache verify": "own/cache",
    "calc": "1",
    "completions": "bash",
    "list": "",
    "lsp": "",
    "man": "",
    "merge": "shard.txt",
    "new": "mine",
    "quotient": "own/heaps.game",
    "repl": "",
    "run": "own/param.game",
}
# Flags of which a subcommand needs one, with what to add if none is there.
NEEDS = {
    "hunt": {
        "--cells --edge-states --graph --digraph --tree --for": "--cells .#",
        "--maximise --minimise --until": "--maximise mean(g)",
        "--steps": "--steps 5",
    }
}
# A flag's value, and the flags that it needs. A subcommand before it makes an exception.
SAMPLES = {
    "--all": ".L",
    "--all-edges": ".#",
    "--beside": "node_kayles",
    "--board": "path(3)",
    "--board-format": "pairs --board 0-1,1-2",
    "--by": "mean(g) --top 1",
    "--cache": "own/cache",
    "--cache-limit": "100M --cache own/cache",
    "--cells": ".#",
    "--cpu-timeout": "10m",
    "--depth": "2",
    "--digraph": "3",
    "--edge-states": ".#",
    "--edges": "...",
    "--expression": "^",
    "--extend": "--out out.txt",
    "--for": "n=1..2 --board path(n)",
    "--force": "--out out.svg",
    "--from": "snort",
    "--graph": "3",
    "--graphs": "own/graphs.g6",
    "--html": "out.html",
    "--jobs": "2",
    "--label": "one",
    "--maximise": "mean(g)",
    "--memory": "4G",
    "--minimise": "mean(g)",
    "--most": "2",
    "--number-rows": "0 --format bfile --show birthday(g)",
    "--out": "out.svg",
    "--param": "k=2",
    "--position": "L..",
    "--positions": "own/positions.txt",
    "--random": "2",
    "--resume": "--out out.txt",
    "--retry": "--out out.txt",
    "--seed": "7 --random 2",
    "--shard": "0/2",
    "--show": "mean(g)",
    "--step": "1/2",
    "--steps": "5",
    "--sum": "1+2",
    "--tally": "outcome(g)",
    "--time": "10m",
    "--timeout": "10m",
    "--top": "2",
    "--tree": "3",
    "--universe": "--misere",
    "--until": "mean(g)==0",
    "--up-to-symmetry": "--all .L",
    "--where": "mean(g)==0",
    "cache trim --to": "100M",
    "explain --all": "",
    "explain --force": "--html out.html",
    "hunt --force": "--out out.txt",
    "hunt --out": "out.txt",
    "hunt --position": "....",
    "hunt --seed": "7",
    "man --out": "pages",
    "merge --force": "--out out.txt",
    "merge --out": "out.txt",
    "quotient --expression": "[*2]",
    "quotient --to": "3",
    "sweep --force": "--out out.txt",
    "sweep --format": "--for r=1..2 --for c=1..2 --board grid(r,c) --show birthday(g)",
    "sweep --out": "out.txt",
    "sweep --top": "2 --by mean(g)",
}
OWN_FILES = {
    "tiles.game": "param k = 1\nboard path(4)\nmove { repeat([empty], k) -> repeat([blocked], k) }\n",
    "heaps.game": "param k = 1\nposition heap(n)\nmove { choose m in 1..k where m <= n; leave heap(n - m) }\n",
    "param.game": "param k = 1\nshow k, k + *\n",
    "false.game": "expect 1 == 2\n",
    "unsound.game": "move { [empty] -> [thiers] }\n",
    "graphs.g6": "CF\nCU\n",
    "positions.txt": "L..\n.R\n",
}
# Between them they give every key of JSON, and every exit status that needs no signal.
QUESTIONS = """
eval snort L.. --json
eval -e '{2|0} + nim(3)' --json --notation unicode
eval -e '{3|{2|1}}' --json --notation cgsuite
eval -e '+-1/2' --json --notation latex
eval snort --board 'grid(12, 12)' --timeout 0.05
eval snort 'L?'
eval --no-such-flag
solve nim '1 + 2' --json
solve nim '2 + 2' --json --misère
solve -e 'subtraction(3) - first_capture_go("L.") + *' --json --moves
explain col L.. --json
explain snort ... --json --depth 2
explain -e '{2|0} + 1' --json
explain -e '^ + ^ + *' --json
explain clobber LLR --json
explain hackenbush_stalks LRL --json
coupons -e '{4|0} + {1|-1}' --top 3 --step 1 --json
calc --json '[outcome(^), ^ > *, 1/3, 1/2, (1, "a"), path(2)]'
run own/param.game own/false.game --json
sweep snort --graphs own/graphs.g6 --json
sweep col --positions own/positions.txt --json --show value,mean --show 'twice=g + g' --show 'size(p)'
sweep subtraction --for n=1..2 --for 'amounts=[[1], [1, 2]]' --json
sweep col --for 'w=["L.", "L?"]' --position w --json
sweep col --board 'path(3)' --all .L --up-to-symmetry --tally 'outcome(g)' --json
sweep col --board 'path(4)' --all .LR --random 3 --seed 7 --json
eval kayles 5 --misere --json
eval clobber LLR --misere --universe dicot --json
eval -e 'on & off' --json
eval -e '{0,*2,pass|0,*2,pass}' --json
solve -e 'over + nim(1)' --json --moves
explain -e '{0|pass} + *' --json
explain token_on_digraph --json
calc --json '[misere_form(kayles(5)), dud]'
quotient own/heaps.game --param k=2 --sum '1 + 2 + 3' --json
quotient nim --to 3 --json
quotient -e '[*2]' --json
sweep nim --for n=1..2 --misere --json
sweep snort --for n=2..3 --board 'path(n)' --show left_stop,right_stop --json
hunt snort --tree 4 --maximize 'temperature(g)' --steps 50 --top 1 --json
hunt nim --for n=1..3 --minimize n --steps 50 --top 1 --json
check own/tiles.game own/unsound.game --json
cache verify own/cache --json
cache show own/cache --json
cache trim own/cache --json
list nim --json
list --modules rays --json
"""
# These take seconds to run, so they are only checked.
SLOW = {"binary_digits", "ordering_rules", "ternary_digits"}
PROMPT = [":board col(path(2))", ":thermograph {2|0}", ":explain *", ":help mean", ":list", ":reload", ":quit"]
# The shortest talk with the language server that ends well.
MESSAGES = [
    '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}',
    '{"jsonrpc":"2.0","method":"initialized","params":{}}',
    '{"jsonrpc":"2.0","id":2,"method":"shutdown"}',
    '{"jsonrpc":"2.0","method":"exit"}',
]
EDITOR = "".join(f"Content-Length: {len(message)}\r\n\r\n{message}" for message in MESSAGES)


@dataclass(frozen=True)
class Release:
    binary: Path
    files: Path

    def run(self, arguments: list[str], input: str = "") -> subprocess.CompletedProcess[str]:
        with TemporaryDirectory() as folder:
            copytree(self.files, folder, dirs_exist_ok=True)
            command = [str(self.binary), *arguments]
            return subprocess.run(command, cwd=folder, input=input, capture_output=True, text=True, check=False)

    def answer(self, arguments: list[str], input: str = "", must_succeed: bool = True) -> Json:
        done = self.run(arguments, input)
        assert done.returncode == 0 or not must_succeed, f"{arguments}: {done.stderr}"
        case: Json = {"args": arguments} | ({"input": input} if input else {}) | {"status": done.returncode}
        if "--json" in arguments:
            case["json"] = [json.loads(line) for line in done.stdout.splitlines() if not line.startswith(">>")]
        return case

    def listed(self, *flags: str) -> list[str]:
        return [json.loads(line)["name"] for line in self.run(["list", "--json", *flags]).stdout.splitlines()]


def write_own_files(release: Release) -> None:
    (release.files / "own").mkdir()
    for name, text in OWN_FILES.items():
        (release.files / "own" / name).write_text(text)
    for command in "sweep col --out shard.txt", "calc 1 --cache own/cache":
        subprocess.run([release.binary, *command.split()], cwd=release.files, check=True)


def write_examples(release: Release, manual: str) -> None:
    """The library's examples, as an experiment; those about the board in play, as what a move requires."""
    rows = re.findall(r"^\| `[^`]+` \| .* \| `(.+)` \|$", manual, re.MULTILINE)
    examples = [row.replace("\\|", "|").replace("examples/", "../examples/") for row in rows]
    modules = [f"use {name}" for name in release.listed("--modules") if name != "prelude"]
    in_play = [it for it in examples if release.run(["calc", it.replace("../", "")]).returncode]
    expectations = [f"expect {it}" for it in examples if it not in in_play]
    called = set(re.findall(r"(\w+)\(", "\n".join(expectations)))
    rulesets = [f"use {name}" for name in release.listed() if name in called]
    (release.files / "own/library.game").write_text("\n".join([*modules, *rulesets, *expectations, ""]))
    steps = [f"  require {it}" for it in ["vertex(0) is mine", *in_play]]
    move = ['start "L.R|.#."', "left move {", *steps, "  vertex(0) becomes blocked", "}", ""]
    on_boards = [line for line in modules if not line.endswith("_codes")]
    (release.files / "own/in_play.game").write_text("\n".join([*on_boards, *move]))


def flags(release: Release, command: str = "") -> Iterator[Json]:
    """Every subcommand with each of its flags, in each spelling and with each of its choices."""
    text = release.run([*command.split(), "--help"]).stdout
    listing = re.search(r"^(?:Commands|Kinds):\n((?:  .*\n)+)", text, re.MULTILINE)
    if listing:
        for name in re.findall(r"^  (\w+)", listing[1], re.MULTILINE):
            yield from flags(release, f"{command} {name}".strip()) if name != "help" else []
        return
    for short, flag, rest in re.findall(r"^  (?:(-\w), |    )(--[\w-]+)((?:.|\n(?!  (?:-\w, |    )--))*)", text, re.M):
        operands = "" if flag == "--expression" else OPERANDS.get(command, "own/tiles.game")
        sample = split(SAMPLES.get(f"{command} {flag}", SAMPLES.get(flag, "")))
        for group, stand_in in NEEDS.get(command, {}).items():
            sample += [] if flag in group.split() else split(stand_in)
        for spelling in filter(None, [short, flag]):
            for choice in choices(rest):
                arguments = [*command.split(), *split(operands), spelling, *choice, *sample]
                yield release.answer(arguments, EDITOR if command == "lsp" else "")
    if command == "completions":
        yield from (release.answer([command, *shell]) for shell in choices(text))


def choices(description: str) -> list[list[str]]:
    inline = re.search(r"\[possible\s+values:\s+([^\]]*)\]", description)
    words = re.findall(r"[\w-]+", inline[1]) if inline else re.findall(r"^ +- ([\w-]+)(?::|$)", description, re.M)
    return [[word] for word in words] or [[]]


def questions(release: Release) -> Iterator[Json]:
    yield from (release.answer(split(line), must_succeed=False) for line in QUESTIONS.strip().splitlines())
    yield release.answer(["--version"])
    yield release.answer(["calc", "--json"], "let g = {2|0}\ng + g\nno_such_name\n", must_succeed=False)
    yield release.answer(["repl"], "\n".join(PROMPT) + "\n")


def games(release: Release) -> Iterator[Json]:
    """Each ruleset as it is bundled and as a user's copy, and each other file as what it is."""
    yield release.answer(["run", "own/library.game"])
    yield release.answer(["eval", "own/in_play.game", "--json"])
    for name in release.listed():
        path = f"rulesets/{name}.game"
        yield release.answer(["eval", path, "--json"])
        yield release.answer(["eval", name, "--json"])
        yield release.answer(["solve", name, "--json", "--moves"])
        declared = re.findall(r"^(?:state|piece) .*", (release.files / path).read_text(), re.MULTILINE)
        for characters in re.findall(r'"(.+?)"', re.sub(r'\bcolou?r ".*?"', "", "\n".join(declared))):
            row = characters + "."
            yield release.answer(["sweep", name, "--json", "--board", f"grid(1, {len(row)})", "--position", row])
    for file in sorted(release.files.glob("*/*.game")):
        path = file.relative_to(release.files).as_posix()
        if file.parent.name in ("stdlib", "examples", "language"):
            is_experiment = re.search(r"^\s*(expect|show) ", file.read_text(), re.MULTILINE)
            is_ruleset = re.search(r"^(left +|right +)?move\b", file.read_text(), re.MULTILINE)
            command = "check" if file.stem in SLOW else "run" if is_experiment else "eval" if is_ruleset else "check"
            yield release.answer([command, path] + ["--json"] * (command != "check"))


def usages(release: Release, manual: str) -> list[str]:
    """How each function and each ruleset is called."""
    functions = re.findall(r"^\| `([^`]+)` \|", manual, re.MULTILINE)
    asked = "".join(f":help {name}\n" for name in release.listed())
    return functions + re.findall(r"^>> :help .*\n(.*)", release.run(["repl"], asked).stdout, re.MULTILINE)


def reserved(release: Release, grammar: str) -> list[str]:
    """The words of the grammar that a user cannot take for a name."""
    words = sorted(set(re.findall(r'"([a-z_]+)"', grammar)))
    return [word for word in words if release.run(["calc"], f"let {word} = 1\n{word}\n").returncode]
