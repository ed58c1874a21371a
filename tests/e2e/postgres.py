"""A real PostgreSQL, nodes that share it, and a proxy that loses things on the way to it.

A test module gets these fixtures with `pytest_plugins = ["postgres"]`.
"""

import contextlib
import os
import re
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from harness import ROOT, wait_for


def output_of(*command, input=None):
    options = {"stdout": subprocess.PIPE, "text": True, "check": True}
    return subprocess.run(command, input=input, **options).stdout.strip()


class Postgres:
    """As the manual sets it up: with TLS, and a role that only owns its database."""

    def __init__(self):
        self.folder = self._script("new", str(os.getpid()))
        self.url = self.do("database")
        self._make_certificate()
        # With fsync, a busy disk can stall a commit for long enough to count as an outage.
        self.sql("""
            alter system set fsync = off;
            alter system set ssl = on;
            select pg_reload_conf();
            create role node login password 'not-a-secret';
            create database games owner node;""")
        self.place = f"127.0.0.1:{urlsplit(self.url).port}"
        self.url = f"postgresql://node:not-a-secret@{self.place}/games?sslmode=require"
        wait_for(lambda: subprocess.run(["psql", "-Xqc", "", self.url]).returncode == 0, "TLS")

    def _make_certificate(self):
        data = Path(self.folder, "data")
        request = """openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes
            -subj /CN=localhost -keyout server.key -out server.crt"""
        subprocess.run(request.split(), cwd=data, check=True)
        for name in ("server.key", "server.crt"):
            os.chown(data / name, data.stat().st_uid, -1)

    @staticmethod
    def _script(*arguments):
        return output_of(ROOT / "tests/support/postgres", *arguments)

    def do(self, command):
        """A command of tests/support/postgres: "crash", "start" or "remove"."""
        return self._script(command, self.folder)

    def sql(self, script):
        return output_of("psql", "-XAqt", "-v", "ON_ERROR_STOP=1", self.url, input=script)

    def dump(self, *options):
        text = output_of("pg_dump", "--no-owner", "--no-privileges", *options, self.url)
        # What is left out differs between versions of pg_dump.
        text = re.sub(r"^(--|SET |SELECT pg_catalog|\\(un)?restrict ).*\n?", "", text, flags=re.M)
        return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"

    def empty(self):
        self.sql("set client_min_messages = warning; drop schema if exists ladders cascade")


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.do("remove")


class Cluster:
    """Nodes whose bots roll at once, unless told otherwise, and that have no rate limits."""

    def __init__(self, serve, postgres):
        self.serve = serve
        self.postgres = postgres
        self.proxies = []

    def node(self, *options, url=None, bot_delay=0, start=True):
        options = ["--database", url or self.postgres.url, "--bot-delay", bot_delay, *options]
        return self.serve("--no-rate-limits", *options, data=False, start=start)

    def nodes(self, count, *options, **settings):
        """They all start at once."""
        nodes = [self.node(*options, start=False, **settings) for _ in range(count)]
        with ThreadPoolExecutor(count) as pool:
            return list(pool.map(lambda node: node.start(), nodes))

    def node_behind_proxy(self, *options):
        self.proxies.append(Proxy(self.postgres.url))
        return self.node(*options, url=self.proxies[-1].url), self.proxies[-1]


@pytest.fixture
def cluster(postgres, serve):
    postgres.empty()
    cluster = Cluster(serve, postgres)
    yield cluster
    for proxy in cluster.proxies:
        proxy.close()


class Proxy:
    """Passes PostgreSQL's messages on, apart from those that it is told to lose."""

    def __init__(self, url):
        parts = urlsplit(url)
        self.target = (parts.hostname, parts.port)
        self.listener = socket.create_server(("127.0.0.1", 0))
        address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        login = f"{parts.username}:{parts.password}"
        self.url = f"postgresql://{login}@{address}{parts.path}?sslmode=disable&gssencmode=disable"
        # "request" or "reply": which half of the next append to lose, along with the connection.
        self.loses = None
        self.loses_notifications = False
        # Lets nothing through, and closes nothing.
        self.hangs = False
        self.notifications = []
        self._sockets = [self.listener]
        self._spawn(self._accept)

    def close(self):
        self._shut(*self._sockets)
        for each in self._sockets:
            each.close()

    @staticmethod
    def _shut(*sockets):
        for each in sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def _spawn(self, work, *ends):
        def run():
            with contextlib.suppress(OSError):
                work()
            if not self.hangs:
                self._shut(*ends)

        threading.Thread(target=run, daemon=True).start()

    def _accept(self):
        while True:
            self._connect(self.listener.accept()[0], socket.create_connection(self.target))

    def _connect(self, node, database):
        ends = (node, database)
        self._sockets += ends
        for end in ends:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        doomed = threading.Event()
        self._spawn(lambda: self._pass_requests(node, database, doomed), *ends)
        self._spawn(lambda: self._pass_replies(database, node, doomed), *ends)

    @staticmethod
    def _messages(source, first_kind_size=1):
        """Yields each message's kind, its body and the whole of it."""
        with source.makefile("rb") as stream:
            kind = stream.read(first_kind_size)
            while length := stream.read(4):
                body = stream.read(int.from_bytes(length, "big") - 4)
                yield kind, body, kind + length + body
                kind = stream.read(1)

    def _pass_requests(self, node, database, doomed):
        appends = set()
        # The start-up message alone has no kind.
        for kind, body, message in self._messages(node, first_kind_size=0):
            if kind == b"P" and b"insert into ladders.entries" in body:
                appends.add(body.split(b"\0")[0])
            if kind == b"B" and self.loses and body.split(b"\0")[1] in appends:
                half, self.loses = self.loses, None
                if half == "request":
                    return
                doomed.set()
            if not self.hangs:
                database.sendall(message)

    def _pass_replies(self, database, node, doomed):
        for kind, body, message in self._messages(database):
            if kind == b"A":
                self.notifications.append(body.split(b"\0")[-2].decode())
            if kind == b"Z" and doomed.is_set():
                return
            if not (self.hangs or doomed.is_set() or kind == b"A" and self.loses_notifications):
                node.sendall(message)
