"""A server under a path, by itself and behind nginx with the manual's locations."""

import gzip
import json
import os
import re
import shutil
import socket
import subprocess
import urllib.error
import urllib.request

import pytest
from harness import PATIENCE, ROOT, Client, wait_for
from harness.games import SHORT

LOCATIONS = re.search(r"```nginx\n(location .*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)
PROXY_SETTINGS = re.findall(r"^ *proxy_[hs].*", (ROOT / "packaging/nginx.conf").read_text(), re.M)
TOKEN = "a-token-for-the-tests"

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .;
    upstream ladders {{ server 127.0.0.1:{upstream}; }}
    server {{ listen 127.0.0.1:{port}; {site} }}
}}
"""


@pytest.fixture(params=["kept", "stripped"])
def public_url(request, serve, tmp_path):
    # Bound and not listening, this keeps the port free for nginx.
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        port = holder.getsockname()[1]
        url = f"http://127.0.0.1:{port}/ladders"
        server = serve("--public-url", url, "--bot-delay", 0, "--admin-token", TOKEN)
        site = "\n".join([*PROXY_SETTINGS, LOCATIONS[1]])
        if request.param == "stripped":
            site = site.replace("http://ladders;", "http://ladders/;")
        config = NGINX.format(upstream=server.port, port=port, site=site)
        (tmp_path / "nginx.conf").write_text(config)
        program = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
        nginx = subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
        try:
            wait_for(lambda: nginx.poll() or (tmp_path / "nginx.pid").exists(), "nginx")
            yield url
        finally:
            nginx.terminate()
            nginx.wait(PATIENCE)


def fetch(url):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=PATIENCE)


def test_a_game_is_played_through_nginx(public_url, ladders):
    assert fetch(public_url).url == f"{public_url}/"
    assert json.load(fetch(f"{public_url}/api/server")) == {"url": public_url}
    for path in ["/metrics", "/ladders/metrics"]:
        with pytest.raises(urllib.error.HTTPError, match="404"):
            fetch(public_url + path)

    host = Client(public_url.replace("http", "ws") + "/ws")
    invite = host.ask("create", spectate=True, seats=2, listed=True, **SHORT)["invite"]
    assert invite == f"{public_url}/r/{host.code}"
    assert b"<title>" in fetch(invite).read()
    assert host.code in ladders("rooms", "--server", public_url).stdout
    players = [
        ladders.start("join", f"Come and play: {invite}!", "--auto"),
        ladders.start("bot", host.code, "--server", f"{public_url}/"),
    ]
    host.wait(lambda: all(host.state["seats"]))
    host.ask("start")
    replay = f"{public_url}/g/{host.game_id}"
    assert replay in ladders.finish(players[0]).stdout
    ladders.finish(players[1])
    ladders("verify", replay)
    ladders("admin", "end", invite, "--server", public_url, env={"LADDERS_ADMIN_TOKEN": TOKEN})
    host.wait_closed()
    host.finish()


def test_the_pages_base_is_the_prefix_in_every_encoding(serve):
    built = serve().get("/")
    server = serve("--public-url", "https://example.org/games/ladders/")
    expected = built.body.replace(b'<base href="/"', b'<base href="/games/ladders/"')
    for path in ("/games/ladders/", "/games/ladders/r/KQZM7P", "/editor"):
        for encoding in ("identity", "gzip"):
            page = server.get(path, {"Accept-Encoding": encoding})
            is_zipped = page.headers["Content-Encoding"] == "gzip"
            assert (gzip.decompress(page.body) if is_zipped else page.body) == expected
            assert "base-uri 'self'" in page.headers["Content-Security-Policy"]
            known = {"Accept-Encoding": encoding, "If-None-Match": page.headers["ETag"]}
            assert server.get(path, known).status == 304
    # A copy from before the prefix was set is not taken for this one.
    again = server.get("/", {"If-None-Match": built.headers["ETag"]})
    assert (again.status == 304) == (expected == built.body)


def test_only_the_whole_prefix_is_stripped_and_only_once(serve):
    server = serve("--public-url", "https://example.org/ladders")
    moved = server.get("/ladders?lang=es")
    assert (moved.status, moved.headers["Location"]) == (308, "/ladders/?lang=es")
    for path in ("/laddersapi/rooms", "/ladders/ladders/api/rooms", "/ladders2/"):
        assert server.get(path).status == 404
    # A file of questions may be longer than any other body.
    assert server.request("POST", "/ladders/api/questions", b"\n" * 200_000).status == 200


@pytest.mark.parametrize("path", ["/r", "/api/ladders", '/a"b', "//other.example", "/a/../b"])
def test_a_path_that_cannot_work_is_refused(serve, path):
    status, line = serve("--public-url", f"https://example.org{path}", start=False).refusal()
    assert status == 2 and path in line and "path" in line
