"""Refusals in a player's words, for someone who has never seen a file."""

from scenarios.text import InputError


def plain_faults(error: InputError) -> list[str]:
    return [str(fault) for fault in error.faults]


def plain_words(message: str) -> str:
    return message
