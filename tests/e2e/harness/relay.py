"""Stands in front of a real server, to add TLS or a path prefix, or to tell lies."""

import asyncio
import contextlib
import http
import json

import websockets

from . import schema
from .client import _run


def unchanged(message):
    return message


def at(path, change):
    """Changes the part of a message that is at this path, if it has one."""

    def lie(message):
        for key in path.split("."):
            if (message := message.get(key)) is None:
                return None
        return change(message)

    return lie


class Relay:
    """`up`, `down` and `record` are given a message to change in place; False drops it."""

    def __init__(self, server, up=unchanged, down=unchanged, record=unchanged, ssl=None, prefix=""):
        self.server = server
        self.up, self.down, self.record = up, down, record
        self.prefix = prefix
        _run(self._listen(ssl))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"{'https' if ssl else 'http'}://127.0.0.1:{self.port}{prefix}"

    async def _listen(self, ssl):
        self._listener = await websockets.serve(
            self._relay, "127.0.0.1", 0, ssl=ssl, process_request=self._answer, close_timeout=1
        )

    async def _answer(self, path, headers):
        if not path.startswith(self.prefix):
            return http.HTTPStatus.NOT_FOUND, [], b""
        path = path.removeprefix(self.prefix)
        if path == "/ws":
            return None
        response = await asyncio.to_thread(self.server.get, path)
        body = response.json()
        if "secret" in body:
            self.record(body)
        return http.HTTPStatus(response.status), [], json.dumps(body).encode()

    async def _relay(self, client):
        async def pump(source, sink, kind, change):
            with contextlib.suppress(websockets.ConnectionClosed):
                async for frame in source:
                    message = schema.decode(kind, frame)
                    if change(message) is not False:
                        await sink.send(schema.encode(kind, message))
            await sink.close()

        async with websockets.connect(self.server.ws_url) as server:
            await asyncio.gather(
                pump(client, server, "ClientMessage", self.up),
                pump(server, client, "ServerMessage", self.down),
            )

    async def _close(self):
        self._listener.close()
        await self._listener.wait_closed()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        _run(self._close())
