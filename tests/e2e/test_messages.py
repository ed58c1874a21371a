"""How requests are read and answered, whatever they ask."""

import json

from harness import schema
from harness.games import LONG, lobby


def test_requests_sent_together_take_effect_in_order_with_one_reply_each(server, binary):
    client = server.connect(binary)
    requests = [
        {"create": {"seats": 2, **LONG}}, {"sit": {}}, {"roll": {}}, {"start": {}},
        {"roll": {"turn": 1}}, {"sync": {}}, {"roll": {"turn": 2}}, {"leave": {}}, {"sync": {}},
    ]
    for number, request in enumerate(requests, 1):
        client.send({"id": number, **request})
    client.reply(len(requests))
    replies = [message for message in client.messages if "id" in message]
    assert [reply.pop("id") for reply in replies] == list(range(1, len(requests) + 1))
    assert [next(iter(reply)) for reply in replies] == [
        "welcome", "ok", "error", "ok", "ok", "welcome", "ok", "ok", "error",
    ]


def test_a_refusal_without_an_id_still_gets_an_error(server, binary):
    client = server.connect(binary)
    client.send({"roll": {}})
    [message] = client.wait(lambda: client.messages)
    assert list(message) == ["error"] and message["error"]["message"].endswith(".")


def test_a_request_that_does_not_fit_the_schema_is_refused_under_its_id(server):
    client = server.connect()
    for request, fields in [
        ("create", {"seats": -1}), ("create", {"name": 5}), ("stir", {"entropy": "!"}),
        ("roll", {"turn": "next"}),
    ]:
        assert client.refusal(request, **fields) == "BAD_REQUEST"
    assert len(client.messages) == 4


def test_what_a_later_client_may_send_is_refused_or_ignored(server, binary):
    client = server.connect(binary)
    if binary:
        field_99 = b"\x9a\x06\x00"
        client.send_frame(schema.encode("ClientMessage", {"id": 1}) + field_99)
        client.send_frame(schema.encode("ClientMessage", {"id": 2, "create": {}}) + field_99)
    else:
        client.send({"id": 1, "teleport": {"to": 100}})
        client.send({"id": 2, "create": {"mood": ["merry"]}, "trace": {"a": 1}})
    assert client.reply(1)["error"]["code"] == "ERROR_CODE_UNKNOWN_REQUEST"
    assert "welcome" in client.reply(2)


def test_the_server_keeps_to_the_encoding_of_the_first_frame(server, binary):
    client = server.enter("create", binary)
    sync = {"id": 1, "sync": {}}
    client.send_frame(json.dumps(sync) if binary else schema.encode("ClientMessage", sync))
    assert "welcome" in client.reply(1)


def test_a_quiet_connection_gets_pulses_and_a_silent_one_is_ended(serve):
    server = serve("--heartbeat", 1)
    ada, bo = lobby(server, 2)
    assert ada.welcome["heartbeatMs"] == 1000
    bo.freeze()
    ada.wait(lambda: ada.state["seats"][1].get("away"))
    ada.wait(lambda: ada.messages[-1] == {"pulse": {"seq": ada.seq}})
    server.wait_for_metric("ladders_connections", 1)
