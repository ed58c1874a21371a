"""Checks that each C++ file named on the command line includes only what its folder may."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SCHEMA = "ladders/v1"

# What each folder may include beside its own headers and those directly in core/. A folder comes
# after all that it names, so there can be no cycle. A header stands for that header alone.
LAYERS: dict[str, list[str]] = {
    "core": [],
    "core/game": [],
    "core/odds": ["core/game"],
    "core/boards": ["core/game", "core/odds"],
    "core/wire": [SCHEMA, "core/game", "core/odds/bots.hpp", "core/boards"],
    "core/record": [SCHEMA, "core/game", "core/boards", "core/wire"],
    "core/questions": [SCHEMA, "core/game"],
    "core/room": [
        SCHEMA, "core/game", "core/odds/bots.hpp", "core/boards", "core/wire", "core/questions",
    ],
    "server/loop": [],
    "server/limits": [],
    "server/metrics": [],
    "server/work": ["server/limits", "server/loop"],
    "server/journal": ["core/game/fair_dice.hpp"],
    "server/journal/postgres": ["server/journal"],
    "server/journal/sqlite": [SCHEMA, "server/journal", "server/loop"],
    "server/analysis": [SCHEMA, "core/boards", "core/odds", "core/wire", "core/record"],
    "server/hub": [
        SCHEMA, "core/game", "core/odds", "core/boards", "core/wire", "core/room",
        "server/journal/checksum.hpp", "server/journal/journal.hpp", "server/limits",
        "server/metrics",
    ],
    "server/api": [
        SCHEMA, "client-web/page.hpp", "core/game", "core/wire", "core/questions",
        "server/analysis", "server/journal", "server/limits", "server/metrics", "server/work",
    ],
    "server/admin": ["core/game", "core/room", "server/api", "server/hub"],
    "server/net": ["server/admin", "server/api", "server/hub", "server/limits", "server/loop"],
    "server": [
        "server/analysis", "server/api/site.hpp", "server/hub", "server/journal/postgres",
        "server/journal/sqlite", "server/loop", "server/metrics", "server/net", "server/work",
    ],
    "client-cli/screen": ["core/game", "core/odds", "core/boards"],
    "client-cli/load": [
        SCHEMA, "client-cli/address.hpp", "core/game", "core/boards/rule_specs.hpp",
        "core/room/requests.hpp",
    ],
    "client-cli/online": [
        SCHEMA, "client-cli/address.hpp", "core/game", "core/wire", "core/record", "core/room",
        "core/boards", "core/odds",
    ],
    "client-cli/arena": ["client-cli/address.hpp", "client-cli/online", "core/wire", "core/room"],
    "client-cli/commands": [
        SCHEMA, "client-cli/address.hpp", "client-cli/arena", "client-cli/online",
        "client-cli/screen",
        "core/game", "core/odds", "core/boards", "core/wire", "core/record", "core/room",
        "core/questions",
    ],
    "client-cli": [
        "client-cli/commands", "client-cli/load", "client-cli/screen", "core/game", "core/boards",
        "core/odds/bots.hpp",
    ],
}

# The simulation can drive these only because they have no sockets, threads or database.
DETERMINISTIC = ("core/", "server/hub/", "server/limits/")
SYSTEM = re.compile(r"boost/(asio|beast)|thread|future|unistd|sys/|sqlite|libpq", re.IGNORECASE)


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def violations(path: str) -> Iterator[str]:
    folder = folder_of(path)
    if folder not in LAYERS:
        yield f"{path}: {folder} has no place among the layers"
        return
    allowed = {"core", folder, *LAYERS[folder]}
    source = Path(path).read_text(encoding="utf-8")
    for header in re.findall(r'^#include "(.+)"', source, re.MULTILINE):
        if header not in allowed and folder_of(header) not in allowed:
            yield f"{path}: {folder} may not include {header}"
    for header in re.findall(r"^#include <(.+)>", source, re.MULTILINE):
        if path.startswith(DETERMINISTIC) and SYSTEM.match(header):
            yield f"{path}: {folder} must stay deterministic, and may not include <{header}>"


def inversions() -> Iterator[str]:
    order = list(LAYERS)
    for place, (folder, allowed) in enumerate(LAYERS.items()):
        for later in set(allowed) & set(order[place:]):
            yield f"{folder} may not depend on {later}, which is above it"


if __name__ == "__main__":
    problems = [*inversions(), *(each for path in sys.argv[1:] for each in violations(path))]
    sys.exit("\n".join(problems) or None)
