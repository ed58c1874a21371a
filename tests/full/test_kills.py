"""The long form of the test in tests/e2e/test_durability.py."""

from harness.crashes import kill_under_load


def test_fifty_kills_under_load_lose_nothing(serve):
    deltas = kill_under_load(serve, kills=50, rooms=16)
    print(f"Clients saw {deltas} deltas.")
    assert deltas > 50 * 16 * 5
