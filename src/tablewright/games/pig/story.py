"""Pig's log lines."""

from tablewright.engine import news, who


def rolled(seat: int, die: int, pot: int) -> str:
    return f"{who(seat)} rolls {die}. The pot is {pot}."


def busted(seat: int, lost: int) -> str:
    return news(f"{who(seat)} rolls 1 and loses {f'a pot of {lost}' if lost else 'the turn'}.")


def banked(seat: int, pot: int, score: int) -> str:
    return news(f"{who(seat)} banks {pot} and has {score}.")
