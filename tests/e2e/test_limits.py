"""The limits for each address and in all, and who counts as one address."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import play, wait_for
from harness.games import LONG, SHORT, game, lobby
from harness.sockets import dial, text, upgrade

# From docs/limits.md.
WRONG_CODES = 150
REQUESTS = 200
EMOTES = 10
NEW_ROOMS = 500
RESTARTS = 1000
BOARDS = 300
ODDS = 500


def guess_until_refused(client):
    """Returns how many guesses were answered."""
    for guesses in range(2 * WRONG_CODES):
        # Codes that could never be count as well as those that could.
        code = "BCDFGH" if guesses % 3 else "000000"
        refusal = client.refusal("watch" if guesses % 2 else "join", code=code)
        if refusal != "NO_SUCH_ROOM":
            assert refusal == "RATE_LIMITED"
            return guesses
    raise AssertionError("Guessing was never limited")


def can_guess(client):
    """Some guesses at once, since a spent budget gives one back now and then."""
    return all(client.refusal("watch", code="000000") == "NO_SUCH_ROOM" for _ in range(10))


def forwarded(server, addresses, **options):
    return server.connect(extra_headers={"X-Forwarded-For": addresses}, **options)


def test_a_class_of_35_at_one_address_is_admitted_and_plays(serve):
    server = serve("--bot-delay", 0)
    pupils = [server.connect(binary=True) for _ in range(35)]
    tables = [pupils[first : first + 4] for first in range(0, 35, 4)]
    for pupil in pupils:
        assert server.get("/").status == 200
        for _ in range(3):
            assert pupil.refusal("join", code="000000") == "NO_SUCH_ROOM"
    for host, *_ in tables:
        host.ask("create", **SHORT)
    joins = [(p, p.post("join", code=host.code)) for host, *guests in tables for p in guests]
    assert all("welcome" in pupil.reply(number) for pupil, number in joins)
    for table in tables:
        table[0].ask("start")
        assert play(*table)["ending"] == "ENDING_WON"


def test_guessing_codes_has_a_budget_for_each_address_and_resume_is_exempt(serve):
    server = serve()
    [host] = lobby(server, 1, seats=4)
    script, player = server.connect(), server.connect()
    assert guess_until_refused(script) >= WRONG_CODES
    assert not can_guess(player)

    def guess_right():
        """It must look like a wrong guess, or the budget would hide nothing."""
        guesser = server.connect()
        guess_until_refused(guesser)
        return guesser.reply(guesser.post("watch", code=host.code)).get("error")

    assert wait_for(guess_right, "a refusal")["code"] == "ERROR_CODE_RATE_LIMITED"
    refusals = {player.refusal("resume", code=code, token="x" * 22) for code in [host.code, "0"]}
    assert len(refusals) == 1

    assert player.ask("resume", code=host.code, token=host.token)["seat"] == 1
    server.connect(local_addr=("127.0.0.2", 0)).ask("join", code=host.code)


def test_a_forwarding_header_counts_for_nothing_by_default(serve):
    server = serve()
    guess_until_refused(forwarded(server, "192.0.2.1"))
    assert not can_guess(forwarded(server, "192.0.2.2"))


def test_a_trusted_proxy_names_the_client(serve):
    server = serve("--trusted-proxy", "127.0.0.1", "--trusted-proxy", "198.51.100.0/24")
    guess_until_refused(forwarded(server, "192.0.2.1"))
    assert can_guess(forwarded(server, "192.0.2.2"))
    assert can_guess(forwarded(server, "no address"))
    # What the client claims stands to the left of what the proxies add.
    assert not can_guess(forwarded(server, "192.0.2.3, 192.0.2.1"))
    assert not can_guess(forwarded(server, "192.0.2.3,192.0.2.1, 198.51.100.7"))
    assert not can_guess(forwarded(server, "::ffff:192.0.2.1"))
    two_lines = [("X-Forwarded-For", "192.0.2.3"), ("X-Forwarded-For", "192.0.2.1")]
    assert not can_guess(server.connect(extra_headers=two_lines))
    assert can_guess(forwarded(server, "192.0.2.1", local_addr=("127.0.0.2", 0)))

    guess_until_refused(forwarded(server, "2001:db8::1"))
    assert not can_guess(forwarded(server, "2001:db8::2"))
    assert can_guess(forwarded(server, "2001:db8:1::1"))


def test_a_flood_is_refused_and_passes(serve):
    server = serve()
    ada, bo = game(server, 2, binary=True)
    for request, fields, allowed in [
        ("emote", {"gesture": "GESTURE_WAVE"}, EMOTES), ("admit", {}, REQUESTS - 3 * EMOTES - 5),
    ]:
        replies = [ada.reply(n) for n in [ada.post(request, **fields) for _ in range(3 * allowed)]]
        assert all("ok" in reply for reply in replies[:allowed])
        codes = {reply["error"]["code"] for reply in replies if "error" in reply}
        assert codes == {"ERROR_CODE_RATE_LIMITED"}
    bo.ask("emote", gesture="GESTURE_WOW")
    wait_for(lambda: "ok" in ada.reply(ada.post("roll")), "the limit to pass")


@pytest.mark.parametrize("path, allowed", [("/api/board", BOARDS), ("/api/odds", ODDS)])
def test_questions_over_http_have_a_budget_for_each_address(serve, path, allowed):
    server = serve()
    statuses = []
    with ThreadPoolExecutor(20) as pool:
        while 429 not in statuses and len(statuses) < 20 * allowed:
            statuses += pool.map(lambda _: server.request("POST", path, "?").status, range(100))
    assert statuses[:allowed] == [400] * allowed and 429 in statuses
    assert server.get("/api/rooms").status == 200


@pytest.mark.parametrize(
    "message, allowed",
    [({"create": {"seats": 1}}, NEW_ROOMS), ({"restart": {}}, RESTARTS)],
    ids=["create", "restart"],
)
def test_new_rooms_and_games_have_a_budget_for_each_address(serve, message, allowed):
    server = serve()

    def limited(client):
        """Each request counts, though it is refused for another reason."""
        client.write(text(message) * 100)
        client.wait(lambda: len(client.heard("error")) == 100)
        return "ERROR_CODE_RATE_LIMITED" in [error["code"] for error in client.heard("error")]

    assert not any(limited(server.connect()) for _ in range(allowed // 100))
    assert limited(server.connect())
    assert not limited(server.connect(local_addr=("127.0.0.2", 0)))


def test_a_clients_own_board_is_judged_off_the_event_loop(server):
    rules = {"dice": 6, "sides": 20, "overshoot": "OVERSHOOT_BOUNCE"}
    client = server.connect(binary=True)
    all_before, loop_before = server.cpu_seconds(), server.cpu_seconds(loop_only=True)
    while (spent := server.cpu_seconds() - all_before) < 0.2:
        # The seats are refused only after the board has passed.
        assert client.refusal("create", seats=1, board=LONG["board"], rules=rules) == "BAD_REQUEST"
    assert server.cpu_seconds(loop_only=True) - loop_before < spent / 2


def test_max_rooms(serve):
    server = serve("--max-rooms", 2)
    first, _ = server.enter("create"), server.enter("create")
    client = server.connect()
    assert client.refusal("create") == client.refusal("quick") == "BUSY"
    first.ask("leave")
    wait_for(lambda: "welcome" in client.reply(client.post("create")), "room for a room")


def test_max_connections(serve):
    server = serve("--max-connections", 3)
    clients = [server.enter("create") for _ in range(3)]

    def status():
        with dial(server) as connection:
            return upgrade(connection).status

    assert status() == 503
    clients[0].close()
    wait_for(lambda: status() == 101, "room for a connection")


def test_no_rate_limits_lifts_the_caps(serve):
    server = serve("--no-rate-limits", "--max-rooms", 1, "--max-connections", 1)
    assert server.enter("create").code != server.enter("create").code
    client = server.connect(binary=True)
    posted = [client.post("watch", code="000000") for _ in range(2 * REQUESTS)]
    assert {client.reply(n)["error"]["code"] for n in posted} == {"ERROR_CODE_NO_SUCH_ROOM"}


@pytest.mark.parametrize(
    "allowed, statuses",
    [
        ([], [101, 101, 101, 101, 101]),
        (["https://a.example", "HTTPS://B.example:8443/"], [101, 101, 101, 403, 403]),
    ],
)
def test_allowed_origins(serve, allowed, statuses):
    server = serve(*(f"--allow-origin={origin}" for origin in allowed))
    origins = [
        None, "https://a.example", "https://b.example:8443", "https://a.example.test", "null",
    ]
    with contextlib.ExitStack() as stack:
        assert statuses == [
            upgrade(stack.enter_context(dial(server)), origin and {"Origin": origin}).status
            for origin in origins
        ]
