"""A command's page, in the man macros of roff."""

import re
from collections.abc import Iterator

from help_text import Argument, Command

HEADINGS = {"Positionals": "ARGUMENTS", "Options": "OPTIONS"}
ESCAPES = str.maketrans({"\\": r"\e", "-": r"\-", "'": r"\(aq", "~": r"\(ti"})


def escaped(text: str) -> str:
    text = re.sub(r"`(.+?)`", r"\\fB\1\\fR", text.translate(ESCAPES))
    return re.sub(r"^\.", r"\\&.", text, flags=re.MULTILINE)


def page_name(command: Command) -> str:
    return "-".join(command.words)


def reference(command: Command) -> str:
    return rf"\fB{escaped(page_name(command))}\fR(1)"


def entry(argument: Argument) -> Iterator[str]:
    font = "B" if argument.is_option else "I"
    names = ", ".join(
        rf"\f{font}{escaped(name)}\fR" for name in (argument.short, argument.name) if name
    )
    yield ".TP"
    yield rf"{names} \fI{escaped(argument.value)}\fR" if argument.value else names
    yield from map(escaped, [f"{argument.help}.", *argument.notes])


def man_page(command: Command, related: list[Command]) -> Iterator[str]:
    # With no date or version, a page changes only when its command does.
    yield f'.TH {escaped(page_name(command).upper())} 1 "" Ladders "Ladders Manual"'
    yield from (".nh", ".ad l")
    yield from (".SH NAME", rf"{escaped(page_name(command))} \- {escaped(command.summary)}")
    yield from (".SH SYNOPSIS", escaped(command.usage.replace(command.name, f"`{command.name}`")))
    if command.subcommands:
        yield ".SH COMMANDS"
    for subcommand in command.subcommands:
        yield from (".TP", reference(subcommand), escaped(f"{subcommand.summary}."))
    for heading, arguments in command.arguments.items():
        yield f".SH {HEADINGS.get(heading, f'{heading.upper()} OPTIONS')}"
        for argument in arguments:
            yield from entry(argument)
    yield from (".SH EXAMPLES", ".nf", *map(escaped, command.examples), ".fi")
    if command.notes:
        yield from (".SH NOTES", "\n.PP\n".join(map(escaped, command.notes)))
    yield from (".SH SEE ALSO", ", ".join(map(reference, related)))
