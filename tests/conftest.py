"""The fixtures of tests/e2e and tests/full."""

import contextlib
import subprocess

import pytest

pytest.register_assert_rewrite("harness")

from harness import BIN, PATIENCE, SANITIZER_REPORT, Server, environment  # noqa: E402


@pytest.fixture
def serve(tmp_path_factory):
    """`serve(*options)` starts a Server, which is stopped and checked when the test ends."""
    with contextlib.ExitStack() as servers:

        def start(*options, start=True, **settings):
            server = Server(tmp_path_factory.mktemp("server"), *options, **settings)
            servers.callback(server.finish)
            return server.start() if start else server

        yield start


@pytest.fixture
def server(serve):
    """A server whose bots roll at once, with no rate limits."""
    return serve("--bot-delay", 0, "--no-rate-limits")


@pytest.fixture(params=["json", "binary"])
def binary(request):
    """Runs a test in both encodings: pass it to `connect`."""
    return request.param == "binary"


class Ladders:
    """The `ladders` command, with a home folder of its own."""

    def __init__(self, home):
        self.bin = BIN
        self.home = home
        self.env = environment(home)
        self.started = []

    def start(self, *arguments, env=None, **popen):
        """Returns a Popen with text pipes, which is killed if it outlives the test."""
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen(
            [self.bin / "ladders", *map(str, arguments)],
            env={**self.env, **(env or {})},
            **{"cwd": self.home, "encoding": "utf-8", **pipes, **popen},
        )
        self.started.append(process)
        return process

    def finish(self, process, status=0, input=None, timeout=2 * PATIENCE):
        """Waits for it to exit with `status` (None allows any); returns a CompletedProcess."""
        stdout, stderr = process.communicate(input, timeout)
        assert not SANITIZER_REPORT.search(stderr or ""), stderr
        assert status in (None, process.returncode), stderr
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def __call__(self, *arguments, status=0, input=None, timeout=2 * PATIENCE, **popen):
        """Runs it to the end."""
        process = self.start(*arguments, stdin=subprocess.PIPE, **popen)
        return self.finish(process, status, input, timeout)


@pytest.fixture
def ladders(tmp_path_factory):
    command = Ladders(tmp_path_factory.mktemp("home"))
    yield command
    for process in command.started:
        process.kill()
        process.wait()
