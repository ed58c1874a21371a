"""The reason and values beside each English message."""

import base64
import json

from harness.games import CHOICE, lobby


def why(said):
    assert said["message"]
    return said["reason"], said.get("values", {})


def refused(client, request, /, **fields):
    return why(client.reply(client.post(request, **fields))["error"])


def post(server, path, query):
    return server.request("POST", path, json.dumps(query)).json()


def read_board(server, name, text):
    content = base64.b64encode(text.encode()).decode()
    return post(server, "/api/board", {"file": {"name": name, "content": content}})


def test_a_refusal_on_a_socket_has_its_reason(server, binary):
    ada, bo = lobby(server, 2, binary, **CHOICE)
    late = server.connect(binary)
    assert refused(late, "join", code="AAAAAA") == ("no_such_room", {})
    assert refused(late, "join", code=ada.code, revision=2) == ("room_full", {})
    assert refused(late, "create", name="x" * 33) == ("name_too_long", {"most": "32"})
    assert refused(late, "create", board={"snakes": [{"from": 5, "to": 9}]}) == (
        "snake_goes_up", {"from": "5", "to": "9"}
    )
    deck = {"items": [{"text": "Hi"}, {"text": "2 + 2", "right": ["4"], "wrong": ["4"]}]}
    assert refused(late, "create", revision=2, questions=deck) == (
        "right_and_wrong", {"question": "2", "text": "4"}
    )
    assert refused(bo, "start") == ("not_host", {})
    assert refused(ada, "remove", seat=2, member=9) == ("other_to_remove", {"seat": "2"})

    ada.ask("start")
    assert refused(bo, "roll") == ("not_your_turn", {"seat": "1"})
    ada.ask("roll")
    options = ", ".join(map(str, ada.state["rolled"]["options"]))
    assert refused(ada, "roll") == ("choice_awaited", {"options": options})

    ada.ask("remove", seat=2)
    bo.wait_closed()
    assert why(bo.heard("error")[-1]) == ("removed", {})


def test_a_groups_refusals_and_a_limit_have_their_reasons(serve):
    server = serve()
    host = server.enter("createGroup", seats=2)
    assert refused(host, "endRound") == ("round_not_started", {})
    crowd = {"code": host.code, "companions": ["Bo", "Cy"]}
    assert refused(server.connect(), "join", **crowd) == ("too_many_companions", {"seats": "2"})

    ada = server.enter("create")
    for _ in range(30):
        ada.post("emote", gesture="GESTURE_WAVE")
    assert why(ada.wait(lambda: ada.heard("error"))[0]) == ("too_many_emotes", {})


def test_what_http_refuses_or_remarks_on_has_its_reason(server):
    assert why(server.get("/api/games/" + "0" * 32).json()) == ("no_such_game", {})
    assert why(server.get("/api/board").json()) == ("wrong_method", {"methods": "POST"})
    assert why(server.request("POST", "/api/odds", "{").json()) == ("json_unreadable", {})
    assert why(post(server, "/api/odds", {"positions": [{"squares": [0, 101]}]})) == (
        "position_off_board", {"square": "101", "squares": "100"}
    )

    for name, text, reason, values in [
        ("a.yaml", "snakes: {16: 6", "yaml_unreadable", {}),
        ("a.yaml", "snakes:\n\t16: 6", "yaml_tabs", {}),
        ("a.yaml", "[" * 9 + "]" * 9, "yaml_too_deep", {}),
        ("a.yaml", "snaks: {}", "misspelt_key", {"text": "snaks", "key": "snakes"}),
        ("a.yaml", "size: 10", "size_is_a_side", {"side": "10", "squares": "100"}),
        ("a.yaml", "overshoot: été", "key_takes_word",
         {"key": "overshoot", "words": "stay, bounce, win", "text": "été"}),
        ("a.yaml", "{ladders: {3: 9}, missed_turn_squares: [3]}", "missed_on_ladder",
         {"square": "3"}),
        ("a.csv", "38,9\n3,120", "ladder_off_board", {"from": "3", "to": "120", "squares": "100"}),
        ("a.csv", "From,To\n38,9\n4,x", "line_against_header", {"text": "4,x", "header": "1"}),
        ("a.txt", "7 6\nsnake 38 9", "line_jump_or_size",
         {"text": "7 6", "columns": "7", "rows": "6", "jump": "snake 7 6"}),
    ]:
        assert why(read_board(server, name, text)["problem"]) == (reason, values)

    board = read_board(server, "a.csv", "Class 4\nFrom,To,Notes\n38,9,long")
    assert [note["message"] for note in board["noteReasons"]] == board["notes"]
    assert [why(note) for note in board["noteReasons"]] == [
        ("title_skipped", {"line": "1", "text": "Class 4"}),
        ("named_words_skipped", {"column": "3", "name": "notes"}),
    ]

    file = "Question,Answer 1,Answer 2,Correct,Mood\n2 + 2,4,5,7,glad\n"
    deck = server.request("POST", "/api/questions", file).json()
    assert [why(each) for each in deck["problems"]] == [("no_such_answer_number", {"text": "7"})]
    assert [why(each) for each in deck["notes"]] == [("column_ignored", {"name": "Mood"})]
