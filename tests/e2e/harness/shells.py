"""The completions, tried with the Tab key in a real shell."""

import contextlib
import re
import tempfile

from .system import ROOT
from .terminal import Window

# Each is typed and followed by a Tab, which must add the text beside it.
COMPLETIONS = [
    ("ladders ver", "ify "),
    ("ladders board sh", "ow "),
    ("ladders help board sh", "ow "),
    ("ladders play --no-ch", "ances "),
    ("ladders play --preset ta", "ctics "),
    ("ladders play --preset=ta", "ctics "),
    ("ladders group new --json --level ha", "rd "),
    ("ladders --server http://127.0.0.1:1 group new --given", "-names "),
    ("ladders --server=http://127.0.0.1:1 ver", "ify "),
    ("ladders play --board sav", "ed.json "),
    ("ladders replay --plain sav", "ed.json "),
    ("ladders join --pres", ""),
    ("ladders join sav", ""),
    ("ladders play --name sav", ""),
    ("ladders-server --no-rate", "-limits "),
    ("ladders-server --log-level wa", "rn "),
    ("ladders-server --data fol", "der/"),
]

# How each is started without anyone's settings, and how it then loads the completions from $from.
SHELLS = {
    "bash": ("bash --norc", 'for file in "$from"/*; do source "$file"; done'),
    "zsh": ("zsh -f", 'fpath=("$from" $fpath); autoload compinit; compinit -u -D; bindkey -e'),
    "fish": ("fish --no-config", 'for file in "$from"/*; source $file; end'),
}


class Shell(Window):
    def __init__(self, ladders, name):
        self.folder = tempfile.TemporaryDirectory()
        self.env = {
            **ladders.env,
            "PATH": f"{ladders.bin}:{ladders.env['PATH']}",
            "from": str(ROOT / "client-cli/generated" / name),
        }
        start, load = SHELLS[name]
        self.tmux("new-session", "-d", "-x", 200, "-y", 50, "-c", ladders.home, *start.split())
        self.press(f"{load}; printf 'is %s\\n' loaded", "Enter")
        self.shows("is loaded")


def check_completions(ladders, name):
    (ladders.home / "saved.json").touch()
    (ladders.home / "folder").mkdir()
    with contextlib.closing(Shell(ladders, name)) as shell:
        for number, (typed, added) in enumerate(COMPLETIONS):
            # The mark shows that the Tab has been dealt with. No line is ever run.
            mark = f"@{number}@"
            shell.press("C-u", typed, "Tab", mark)
            assert shell.shows(rf"(ladders[ -].*){re.escape(mark)}")[1].endswith(typed + added)
