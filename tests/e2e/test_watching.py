"""What is being played now, and what other sites may frame and call."""

import pytest
from harness import wait_for
from harness.games import caught_up, game, lobby
from harness.groups import group, pupils

pytest_plugins = ["postgres"]

SCHOOL = "https://school.example"


@pytest.fixture(params=["sqlite", "postgres"])
def nodes(request, serve):
    """The node that is played on, and a watcher's, which on PostgreSQL is another."""
    if request.param == "postgres":
        return request.getfixturevalue("cluster").nodes(2)
    return [serve("--no-rate-limits")] * 2


def playing(server):
    listings = server.get("/api/rooms?lang=es&playing").json().get("playing", [])
    return {listing["code"]: listing for listing in listings}


def test_only_public_games_that_are_on_are_listed_and_only_on_request(nodes):
    home, other = nodes
    game(home, 2)
    teacher = group(home)
    pupils(home, teacher, 2)
    teacher.ask("start")
    strangers = [home.enter("quick")]
    assert other.get("/api/rooms?playing").json() == {"rooms": []}

    [waiting] = lobby(home, 1, seats=2, listed=True)
    ada, bo = game(home, 2, listed=True)
    strangers += [home.enter("quick") for _ in range(3)]
    match = strangers[0]
    match.wait(lambda: match.state["phase"] == "PHASE_PLAYING")
    games = playing(other)
    assert {code: (each["access"], each["people"]) for code, each in games.items()} == {
        ada.code: ("ACCESS_LISTED", 2), match.code: ("ACCESS_QUICK", 4),
    }
    plain = other.get("/api/rooms").json()
    assert list(plain) == ["rooms"]
    assert {room["code"] for room in plain["rooms"]} == {waiting.code, ada.code}
    assert set().union(*plain["rooms"]) == {"code", "phase", "seats", "free", "squares", "rules"}

    watcher = other.enter("watch", code=match.code)
    caught_up(watcher, *strangers)
    next(each for each in strangers if each.my_turn).roll()
    watcher.wait(lambda: watcher.events("move"))
    assert watcher.seats == []

    ada.ask("pause", paused=True)
    assert list(playing(other)) == [match.code]
    for stranger in strangers:
        stranger.drop()
    wait_for(lambda: not playing(other), "the deserted match to go")


def test_only_the_operator_lets_a_site_frame_the_page(serve):
    def ancestors(server):
        policy = server.get("/w/KQZM7P?embed").headers["Content-Security-Policy"]
        return policy.partition("frame-ancestors ")[2]

    assert ancestors(serve()) == "'none'"
    server = serve("--allow-embed", f"{SCHOOL}/", "--allow-embed", "https://*.tv.example:8443")
    assert ancestors(server) == f"{SCHOOL} https://*.tv.example:8443"
    for bad in ("*", "school.example", f"{SCHOOL}/class", f"{SCHOOL};sandbox"):
        status, line = serve("--allow-embed", bad, start=False).refusal()
        assert status == 2 and bad in line


@pytest.mark.parametrize("options", [[], ["--allow-origin", SCHOOL]])
def test_the_public_api_answers_the_origins_that_may_play(serve, options):
    token = "a-token-for-the-tests"
    server = serve("--admin-token", token, *options)

    def ask(method, path, origin=SCHOOL, body=None, **more):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST", **more}
        return server.request(method, path, body, headers)

    def shared(response):
        return response.status, response.headers["Access-Control-Allow-Origin"]

    preflight = ask("OPTIONS", "/api/board")
    assert shared(preflight) == (204, SCHOOL)
    assert preflight.headers["Access-Control-Allow-Headers"] == "Content-Type"
    assert shared(ask("POST", "/api/board", body='{"preset":"classic"}')) == (200, SCHOOL)
    assert shared(ask("GET", "/api/games/none")) == (404, SCHOOL)
    assert ask("GET", "/api/rooms").headers["Vary"] == "Origin"

    other = "https://other.example"
    assert shared(ask("GET", "/api/rooms", other)) == (200, None if options else other)
    assert shared(ask("OPTIONS", "/api/board", other)) == ((403, None) if options else (204, other))
    assert shared(ask("GET", "/metrics")) == (200, None)
    assert shared(ask("OPTIONS", "/api/admin/rooms")) == (401, None)
    assert shared(ask("GET", "/api/admin/rooms", Authorization=f"Bearer {token}")) == (200, None)
