"""The harness follows rooms with an `apply` of its own, which must agree with the server's."""

import json

import pytest
from harness import ROOT
from harness.state import applied

LINES = (ROOT / "tests/vectors/apply.jsonl").read_text().splitlines()
VECTORS = [json.loads(line) for line in LINES]


def test_the_vectors_hold_every_event_and_step():
    words = {word for vector in VECTORS for word in vector["kind"].split(" changes")[0].split()}
    assert words == {
        *"move rolled asked".split(),
        *"opened configured seated locked stirred started paused finished".split(),
        *"walk bounce stay ladder snake miss bump skipped".split(),
    }


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["kind"])
def test_apply(vector):
    assert applied(vector["before"], vector["delta"]) == vector["after"]
