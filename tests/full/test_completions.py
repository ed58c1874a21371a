"""What needs more than the usual tests install: zsh, fish and mandoc."""

import subprocess

import pytest
from harness import ROOT
from harness.shells import check_completions


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_tab_completes(ladders, shell):
    check_completions(ladders, shell)


def test_the_man_pages_are_well_formed():
    pages = list((ROOT / "client-cli/generated/man").iterdir())
    lint = subprocess.run(["mandoc", "-Tlint", "-Wwarning", *pages], capture_output=True, text=True)
    # They have no date, so that they change only with the programs.
    assert pages and not [line for line in lint.stdout.splitlines() if "missing date" not in line]
    assert lint.stderr == ""
