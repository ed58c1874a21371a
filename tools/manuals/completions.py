"""A program's completions for bash, zsh and fish. None of them runs the program."""

import re
from collections.abc import Iterator
from dataclasses import replace
from shlex import quote

from help_text import Argument, Command

BASH = r"""
# Sets `words` to what may follow a command, or a command and an option. FILE and DIR are paths.
@FUNCTION@_after() {
  case $1 in
@CASES@
    *) return 1 ;;
  esac
}

@FUNCTION@() {
  local command=@PROGRAM@ current=${COMP_WORDS[COMP_CWORD]} option='' words at word
  for ((at = 1; at < COMP_CWORD; at++)); do
    word=${COMP_WORDS[at]}
    # Bash makes three words of --option=value.
    if [[ $option ]]; then
      [[ $word == = ]] || option=
    elif @FUNCTION@_after "$command $word"; then
      if [[ $word == -* ]]; then option=$word; else command+=" $word"; fi
    fi
  done
  [[ $current != = ]] || current=
  @FUNCTION@_after "$command${option:+ $option}"

  COMPREPLY=()
  for word in $words; do
    if [[ $word == FILE ]]; then
      [[ $current == -* ]] || compopt -o default
    elif [[ $word == DIR ]]; then
      compopt -o dirnames
    elif [[ $word == "$current"* && ($word != -* || $current == -*) ]]; then
      COMPREPLY+=("$word")
    fi
  done
}

complete -F @FUNCTION@ @PROGRAM@"""

FISH = r"""
# Whether the line so far names just this command.
function @FUNCTION@_in
    set -l named @PROGRAM@
    for word in (commandline -opc)[2..]
        if contains -- "$named $word" @COMMANDS@
            set named "$named $word"
        end
    end
    test "$named" = "$argv"
end

complete -c @PROGRAM@ -f"""


def function_name(command: Command) -> str:
    return "_" + re.sub(r"\W", "_", command.name)


def filled(template: str, program: Command, **slots: str) -> str:
    slots.update(PROGRAM=program.name, FUNCTION=function_name(program))
    return re.sub(r"@([A-Z]+)@", lambda slot: slots[slot[1]], template)


def with_help_topics(program: Command) -> Command:
    """What follows `help` is completed like the commands themselves, without their options."""
    def topics(parent: Command) -> list[Command]:
        return [
            Command([program.name, "help", *each.words[1:]], each.summary, subcommands=topics(each))
            for each in parent.subcommands
        ]

    return replace(program, subcommands=[
        replace(each, subcommands=topics(program)) if each.words[-1] == "help" else each
        for each in program.subcommands
    ])


def bash_cases(command: Command) -> Iterator[tuple[str, list[str]]]:
    yield command.name, [
        *(each.words[-1] for each in command.subcommands),
        *(["FILE"] if command.takes_file else []),
        *(option.name for option in command.options),
    ]
    for option in command.options:
        if option.value:
            paths = ["FILE"] if option.takes_file else ["DIR"] if option.takes_folder else []
            yield f"{command.name} {option.name}", option.choices or paths


def bash(program: Command) -> Iterator[str]:
    yield filled(BASH, program, CASES="\n".join(
        f"    {quote(before)}) words={quote(' '.join(words))} ;;"
        for command in with_help_topics(program).walk()
        for before, words in bash_cases(command)
    ))


def zsh_option(option: Argument) -> str:
    help = re.sub(r"[][\\:]", r"\\\g<0>", option.help)
    if not option.value:
        return f"{option.name}[{help}]"
    action = (
        f"({' '.join(option.choices)})" if option.choices
        else "_files" if option.takes_file
        else "_files -/" if option.takes_folder
        else " "
    )
    # The star offers it again, since some options may be repeated.
    return f"*{option.name}=[{help}]:{option.value}:{action}"


def zsh_function(command: Command) -> Iterator[str]:
    specifications = list(map(zsh_option, command.options))
    if command.subcommands:
        specifications += ["(-): :->command", "(-)*:: :->rest"]
    elif command.takes_file:
        specifications.append(":file:_files")
    elif "Positionals" in command.arguments:
        specifications.append(f"*:{command.arguments['Positionals'][0].name}: ")
    yield f"\n{function_name(command)}() {{"
    yield "  local context state state_descr line; local -A opt_args"
    yield " \\\n    ".join(["  _arguments", *map(quote, specifications)]) + " && return"
    if command.subcommands:
        yield "  local -a subcommands=("
        for each in command.subcommands:
            yield f"    {quote(f'{each.words[-1]}:{each.summary}')}"
        yield "  )"
        yield "  case $state in"
        yield "    command) _describe command subcommands ;;"
        yield f"    rest) _call_function - {function_name(command)}_${{line[1]//-/_}} ;;"
        yield "  esac"
    yield "}"


def zsh(program: Command) -> Iterator[str]:
    for command in with_help_topics(program).walk():
        if command.options or command.subcommands:
            yield from zsh_function(command)
    yield f'\n{function_name(program)} "$@"'


def fish_option(option: Argument) -> str:
    value = (
        "" if not option.value
        else f" -x -a {quote(' '.join(option.choices))}" if option.choices
        else " -r -F" if option.takes_file
        else " -x -a '(__fish_complete_directories)'" if option.takes_folder
        else " -x"
    )
    return f"-l {option.name.removeprefix('--')}{value} -d {quote(option.help)}"


def fish(program: Command) -> Iterator[str]:
    commands = list(with_help_topics(program).walk())
    yield filled(FISH, program, COMMANDS=" ".join(quote(each.name) for each in commands))
    for command in commands:
        start = f"complete -c {program.name} -n '{function_name(program)}_in {command.name}'"
        for each in command.subcommands:
            yield f"{start} -a {each.words[-1]} -d {quote(each.summary)}"
        if command.takes_file:
            yield f"{start} -F"
        for option in command.options:
            yield f"{start} {fish_option(option)}"
