"""`ladders group new`, and the other commands with a group's code."""

import contextlib
import csv
import re
import subprocess

from harness import play
from harness.groups import group, names, phases, pupils
from harness.terminal import Piped, Window

QUICK = ["--size", 16, "--overshoot", "win", "--seats", 2]


def tell(piped, *commands):
    piped.process.stdin.write("".join(f"{command}\n" for command in commands))
    piped.process.stdin.flush()


def test_a_script_runs_a_tournament_of_bots(server, ladders):
    host = Piped(ladders, "group", "new", "--server", server.url, *QUICK, "--start-when", 5,
                 "--rounds", 2, "--json")
    [first] = host.wait(lambda: host.heard("group"))
    Piped(ladders, "bot", first["invite"], "--count", 5, "--stay")
    host.finish()
    seatings = [delta["seated"] for delta in host.heard("delta") if "seated" in delta]
    tables = {each["table"]["number"]: each["table"] for each in seatings}
    standings = [each for table in tables.values() for each in table["standings"]]
    assert [[p["round"] for p in each["placings"]] for each in standings] == [[1, 2]] * 5


def test_rounds_go_on_without_a_table_whose_people_are_all_away(server, ladders):
    host = Piped(ladders, "group", "new", "--server", server.url, *QUICK, "--start-when", 3,
                 "--rounds", 1)
    invite = host.says(r"Invite link: (\S+)")[1]
    ada, bo, cy = (server.enter("join", code=invite) for _ in range(3))
    cy.close()
    play(ada, bo)
    assert "Table 2: Time is up." in host.finish().output


def test_a_host_in_a_pipe_runs_a_lesson_and_saves_its_results(server, ladders):
    host = Piped(ladders, "group", "new", "--server", server.url, *QUICK, stdin=subprocess.PIPE)
    invite = host.says(r"Invite link: (\S+)")[1]
    ada = Piped(ladders, "join", invite, "--auto", "--name", "=1+1", "--name", 'Bo, "B"')
    ada.says(r"Table 1 of group \w+\n.*\nYou have seat 1 and 2")
    rude = server.enter("join", code=invite, name="Rude")
    wall = Piped(ladders, "watch", invite)
    wall.says("Table 2: Rude takes seat 1")

    tell(host, "jump", "remove 9 1", "rename 2 1 Zoë Ünal", "")
    host.says('"jump" cannot be done so. The commands are')
    host.says('There is no table "9"')
    assert "Dice: verified" in ada.finish().output
    play(rude)
    for piped in (host, wall):
        piped.says(r"NAME +GAMES WINS[^$]* 2 +1  Zoë Ünal +1 +[01]  (1st|2nd) +finished")
    assert "#host=" not in wall.output + wall.errors + host.output

    tell(host, "save results.csv", "delete")
    for piped in (host, wall):
        assert "The group has ended." in piped.finish().errors
    assert (ladders.home / "results.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with open(ladders.home / "results.csv", encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["Name", "Table", "Games", "Wins", "Round 1"]
    assert sorted(row[0] for row in rows) == ["'=1+1", 'Bo, "B"', "Zoë Ünal"]
    assert all(row[2:] in (["1", "1", "1st"], ["1", "0", "2nd"]) for row in rows)


def test_a_host_and_a_pupil_come_back_by_the_groups_code(server, ladders):
    host = Piped(ladders, "group", "new", "--server", server.url, "--json")
    [first] = host.wait(lambda: host.heard("group"))
    link = host.says(r"\S+#host=\S+")[0]
    pupil = Piped(ladders, "join", first["invite"], "--json")
    place = pupil.welcome
    server.restart()
    host.wait(lambda: len(host.heard("group")) == 2)

    elsewhere = Piped(ladders, "watch", link, "--json", env={"XDG_STATE_HOME": "/dev/null"})
    assert elsewhere.wait(lambda: elsewhere.heard("group"))[0]["token"] == first["token"]
    for piped in (host, pupil):
        piped.kill()
    again = Piped(ladders, "watch", first["invite"], "--json")
    assert again.wait(lambda: again.heard("group"))[0]["token"] == first["token"]
    back = Piped(ladders, "join", first["invite"], "--json").welcome
    assert (back["code"], back["token"]) == (place["code"], place["token"])
    for wrong in (link[:-1], link.replace("=", "=x")):
        assert "not its host's link" in ladders("watch", wrong, status=1).stderr


def test_the_screen_shows_the_standings_and_has_the_hosts_keys(server, ladders):
    host = group(server, seats=2, roundSeconds=600)
    *_, leaver = pupils(server, host, 30)
    link = f"{server.url}/w/{host.code}#host={host.token}"
    with contextlib.closing(Window(ladders, "watch", link)) as window:
        screen = window.shows(r"30 players at 15 tables. 10:00 left").string
        assert re.search(r"1 +2  P2 +0 +0 +ready", screen) and host.token not in screen
        assert re.search(r"↓ \d+ more", screen)
        window.press("Space")
        window.shows(r"P1 .* on 0, to roll")
        window.press(*["Down"] * 30, "x")
        window.shows(r"^> +15 +2  P30[^$]*Remove P30")
        leaver.ask("leave")
        server.enter("join", code=host.code, name="Innocent")
        window.press("y")
        window.shows("changed hands")
        window.press("Down", "x")
        window.shows("Remove Innocent")
        window.press("y")
        host.wait(lambda: names(host)[-1] == ["P29"])
        window.shows("allow.back")
        window.press("w", "1")
        host.wait(lambda: not any("removed" in state for state in host.tables.values()))
        window.press("e", "y")
        window.shows("Round 1 is over")
        window.press("n")
        host.wait(lambda: phases(host) == ["LOBBY"] * 15)
        window.press("q")
        left = window.ends()
        assert "The group goes on" in left and host.token not in left
