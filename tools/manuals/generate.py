"""Writes the man pages and completions in client-cli/generated, from both programs' --help."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from completions import bash, fish, zsh
from help_text import read_command
from man_page import man_page, page_name

GENERATED = Path(__file__).resolve().parents[2] / "client-cli/generated"
NOTICE = "Generated from --help by tools/manuals/generate.py. Do not edit."


def files(folder: Path) -> Iterator[tuple[str, Iterable[str]]]:
    programs = [read_command(folder / name) for name in ("ladders", "ladders-server")]
    for program in programs:
        name = program.name
        yield f"bash/{name}", [f"# {NOTICE}", *bash(program)]
        yield f"zsh/_{name}", [f"#compdef {name}", f"# {NOTICE}", *zsh(program)]
        yield f"fish/{name}.fish", [f"# {NOTICE}", *fish(program)]
        for command in program.walk():
            related = [each for each in programs if each is not command]
            yield f"man/{page_name(command)}.1", [f'.\\" {NOTICE}', *man_page(command, related)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=Path, help="the folder of the built programs")
    parser.add_argument("--check", action="store_true", help="only fail if a file is stale")
    options = parser.parse_args()

    folder = options.bin.resolve()
    due = {GENERATED / name: "\n".join(lines) + "\n" for name, lines in files(folder)}
    present = {path: path.read_text(encoding="utf-8") for path in GENERATED.glob("*/*")}
    stale = sorted(path for path in {*due, *present} if due.get(path) != present.get(path))
    if options.check and stale:
        names = " ".join(path.name for path in stale)
        sys.exit(f"Stale: {names}\nRun: python3 tools/manuals/generate.py {options.bin}")
    for path in stale:
        if path in due:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(due[path], encoding="utf-8")
        else:
            path.unlink()


if __name__ == "__main__":
    main()
