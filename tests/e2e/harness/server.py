"""A real ladders-server process."""

import contextlib
import http.client
import json
import os
import re
import signal
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .client import Client
from .system import BIN, PATIENCE, SANITIZER_REPORT, environment, wait_for


@dataclass
class Response:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)


class Server:
    """Listens on a free port and keeps it, and its data, from one start to the next.

    `data` is the --data folder, or False for no such option. `wrapper` is a command that runs the
    server by exec, such as prlimit.
    """

    def __init__(self, folder, *options, data=None, env=None, wrapper=(), port=0, bin=BIN):
        self.bin = bin
        self.folder = folder
        self.options = list(options)
        self.data = folder / "data" if data is None else data
        # A stir that a busy machine holds up must still count.
        self.env = {**environment(folder), "LADDERS_STIR_WAIT": "600", **(env or {})}
        self.wrapper = wrapper
        self.port = port
        self.process = None
        self._clients = []
        self._placeholder = socket.socket()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws_url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    @property
    def output(self):
        """The standard output of the latest start."""
        return (self.folder / "stdout").read_text()

    @property
    def log(self):
        """The standard error of every start."""
        return (self.folder / "stderr").read_text()

    def launch(self):
        """Starts the process without waiting for it."""
        command = [*self.wrapper, self.bin / "ladders-server", *self.options]
        if self.port is not None:
            command += ["--port", self.port]
        if self.data:
            command += ["--data", self.data]
        with open(self.folder / "stdout", "w") as out, open(self.folder / "stderr", "a") as err:
            self.process = subprocess.Popen(
                list(map(str, command)),
                stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=self.env, cwd=self.folder,
            )

    def start(self):
        self.launch()

        def ready():
            if self.process.poll() is not None:
                raise AssertionError(f"The server exited with status {self.wait()}: {self.log}")
            return re.search(r"^Listening on http://\S+:(\d+)\n", self.output, re.MULTILINE)

        self.port = int(wait_for(ready, "the server to listen")[1])
        return self

    def wait(self):
        """Waits for the process to end, and returns its status."""
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process = None
        # Keeps the port from going to another test's server while clients are trying it.
        if self.port and not self._placeholder.getsockname()[1]:
            self._placeholder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            with contextlib.suppress(OSError):
                self._placeholder.bind(("127.0.0.1", self.port))
        assert not SANITIZER_REPORT.search(self.log), self.log
        return status

    def kill(self):
        """kill -9."""
        self.process.kill()
        assert self.wait() == -signal.SIGKILL, self.log

    def stop(self):
        """SIGTERM, which must end in status 0."""
        self.process.terminate()
        self.process.send_signal(signal.SIGCONT)
        assert self.wait() == 0, self.log

    def restart(self):
        self.stop()
        return self.start()

    def finish(self):
        with contextlib.ExitStack() as steps:
            steps.callback(self._placeholder.close)
            if self.process:
                steps.callback(self.stop)
            for client in self._clients:
                steps.callback(client.finish)

    def connect(self, binary=False, **options):
        """A Client in no room. The options are those of websockets.connect."""
        client = Client(self.ws_url, binary, **options)
        self._clients.append(client)
        return client

    def enter(self, request, /, binary=False, **fields):
        """A Client that has been welcomed: `enter("join", code=host.code)`."""
        client = self.connect(binary)
        client.ask(request, **fields)
        return client

    def request(self, method, path, body=None, headers=None, source="127.0.0.1"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE, (source, 0))
        with contextlib.closing(connection):
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read())

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def record(self, game_id):
        response = self.get(f"/api/games/{game_id}")
        assert response.status == 200, response.body
        return response.json()

    def metrics(self):
        """Each sample's value, by its name and labels as they are written."""
        lines = self.get("/metrics").body.decode().splitlines()
        samples = (line.rsplit(" ", 1) for line in lines if line and not line.startswith("#"))
        return {name: float(value) for name, value in samples}

    def wait_for_metric(self, name, value, timeout=PATIENCE):
        wait_for(lambda: self.metrics()[name] == value, f"{name} to be {value}", timeout)

    def refusal(self):
        """Starts a server that must give up with one line. Returns its status and the line."""
        (self.folder / "stderr").write_text("")
        self.launch()
        status = self.wait()
        assert self.output == "" and self.log.count("\n") == 1, self.output + self.log
        return status, self.log

    def cpu_seconds(self, loop_only=False):
        pid = self.process.pid
        stat = Path(f"/proc/{pid}/task/{pid}/stat" if loop_only else f"/proc/{pid}/stat")
        fields = stat.read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_bytes(self):
        pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE")
