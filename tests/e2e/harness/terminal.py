"""The `ladders` command while it runs: in a pipe, or in a tmux window."""

import json
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from .system import BIN, SANITIZER_REPORT, wait_for


class Piped:
    """Its output goes to files, which can be read at any time."""

    def __init__(self, ladders, *arguments, **popen):
        self.folder = Path(tempfile.mkdtemp(dir=ladders.home))
        with open(self.folder / "out", "w") as out, open(self.folder / "err", "w") as err:
            self.process = ladders.start(*arguments, stdout=out, stderr=err, **popen)

    @property
    def output(self):
        """Only whole lines."""
        return (self.folder / "out").read_bytes().rpartition(b"\n")[0].decode()

    @property
    def errors(self):
        return (self.folder / "err").read_text()

    def heard(self, kind):
        """With --json, the bodies of all messages of a kind."""
        messages = map(json.loads, self.output.splitlines())
        return [message[kind] for message in messages if kind in message]

    def wait(self, condition):
        """Waits until `condition()` is true, and returns its value."""
        wait_for(lambda: self.process.poll() is not None or condition(), self.process.args)
        value = condition()
        assert value, self.output + self.errors
        return value

    def says(self, pattern):
        return self.wait(lambda: re.search(pattern, f"{self.output}\n{self.errors}"))

    @property
    def welcome(self):
        return self.wait(lambda: self.heard("welcome"))[0]

    def finish(self, status=0):
        wait_for(lambda: self.process.poll() is not None, f"the end of {self.process.args}")
        assert not SANITIZER_REPORT.search(self.errors), self.errors
        assert self.process.returncode == status, self.errors
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()


# After the command, the shell says how it ended and whether the terminal's modes were put back.
SCRIPT = """trap : INT; before=$(stty -g); {command}; status=$?
[ "$before" = "$(stty -g)" ] && echo "restored, status $status"; exec cat"""


class Window:
    """A tmux server of its own, with one window."""

    def __init__(self, ladders, *arguments, size=(80, 24), env=None):
        self.folder = tempfile.TemporaryDirectory()  # A socket's path must be short.
        self.env = ladders.env
        settings = [f"{k}={v}" for k, v in {"TERM": "screen-256color", **(env or {})}.items()]
        command = shlex.join(map(str, ["env", *settings, BIN / "ladders", *arguments]))
        self.tmux(
            "new-session", "-d", "-x", size[0], "-y", size[1], "-c", ladders.home,
            "sh", "-c", SCRIPT.format(command=command),
        )

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", f"{self.folder.name}/tmux", *arguments]
        return subprocess.check_output(list(map(str, command)), env=self.env, encoding="utf-8")

    def text(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def shows(self, pattern):
        """Waits for the pattern. The match's `string` is the whole screen."""
        try:
            return wait_for(lambda: re.search(pattern, self.text(), re.MULTILINE), pattern)
        except AssertionError as timeout:
            raise AssertionError(f"{timeout}\n{self.text()}") from None

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def resize(self, width, height):
        self.tmux("resize-window", "-x", width, "-y", height)

    def ends(self, status=0):
        """Checks that it leaves the terminal as it found it, and returns what is left on it."""
        ending = self.shows(r"restored, status (\d+)")
        assert int(ending[1]) == status, ending.string
        assert self.tmux("display", "-p", "#{alternate_on} #{cursor_flag}") == "0 1\n"
        return self.text("-J")

    def close(self):
        self.tmux("kill-server")
        self.folder.cleanup()
