"""Asking the person at the terminal."""

import sys

import click

from outbox.cli.terminal import print_line


def has_terminal() -> bool:
    """Whether somebody both sees the output and can answer."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def choose(question: str, *answers: str) -> str:
    """Ask until an answer is typed, whole or as its first letter, and return its first word."""
    menu = ", ".join(f"[{answer[0]}]{answer[1:]}" for answer in answers)
    while True:
        typed = ask(f"{question} {menu}".strip()).lower()
        for answer in answers:
            if typed in (answer, word := answer.split()[0], answer[0]):
                return word
        print_line(f"Type one of {', '.join(answer[0] for answer in answers)}, then Enter.")


def ask(question: str) -> str:
    """Ask for one line, which may be empty. The question is ours, never an agent's text."""
    try:
        return str(click.prompt(question, default="", show_default=False)).strip()
    except UnicodeDecodeError:
        print_line("That wasn't text in this terminal's encoding.", err=True)
        return ask(question)
