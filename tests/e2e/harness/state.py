"""Follows a room by its deltas, as the comments in room.proto say to."""

import copy


def _without_zeros(fields):
    return {name: value for name, value in fields.items() if value}


def _replace(state, event, *names):
    state.update({name: event.get(name) for name in names})


def _move(state, move):
    seats = state["seats"] = copy.deepcopy(state["seats"])
    mover = seats[move["seat"] - 1]
    for step in move["steps"]:
        [(kind, value)] = step.items()
        if kind == "bump":
            seats[value - 1]["square"] = 0
        else:
            mover["square"] = value
        if kind == "miss":
            mover["owesTurn"] = True
    for seat in move.get("skipped", []):
        seats[seat - 1]["owesTurn"] = False
    last = state["board"]["columns"] * state["board"]["rows"]
    if state["rules"].get("places") and mover.get("square") == last:
        state["places"] = [*state.get("places", []), move["seat"]]
    state.update(
        rolled=None,
        asked=None,
        seats=[_without_zeros(seat) for seat in seats],
        next=move.get("next"),
        lastMove=move,
        turn=state["turn"] + 1,
        rolls=state.get("rolls", 0) + 1,
    )


def timeless(state):
    """A welcome's state without its countdown, which deltas do not carry."""
    return {name: value for name, value in state.items() if name != "remainingMs"}


def applied(state, delta):
    """The state after a delta."""
    state = timeless(state)
    [(kind, event)] = [item for item in delta.items() if item[0] != "seq"]
    match kind:
        case "move":
            _move(state, event)
        case "rolled":
            state["rolled"] = event
        case "asked":
            state.update(asked=event, rolled=None)
        case "opened":
            _replace(state, {}, "paused", "next", "stirs", "first", "rolls", "lastMove", "finished")
            _replace(state, {}, "rolled", "asked", "places")
            _replace(state, event, "commitment", "board", "rules", "access", "revision", "quiz")
            state.update(phase="PHASE_LOBBY", turn=state.get("turn", 1))
        case "configured":
            _replace(state, event, "board", "rules", "revision", "quiz")
        case "seated":
            _replace(state, event, "seats", "host", "turnSeconds", "closed", "asleep")
            _replace(state, event, "hostAway", "removed", "givenNames", "rematch", "botLevel")
            _replace(state, event, "table", "answerSeconds")
        case "locked":
            state.update(phase="PHASE_STARTING", seats=event["seats"])
        case "stirred":
            state["stirs"] = [*state.get("stirs", []), event]
        case "started":
            _replace(state, event, "first", "stirs")
            state.update(phase="PHASE_PLAYING", next=event["first"])
        case "paused":
            _replace(state, event, "paused")
        case "finished":
            _replace(state, {}, "paused", "next", "rolled", "asked")
            state.update(phase="PHASE_FINISHED", finished=event)
        case _:
            raise AssertionError(f"Unknown event: {delta}")
    return _without_zeros(state)
