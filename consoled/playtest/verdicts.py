"""Each measure beside its target."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf

from consoled.engine import TICK_RATE, Computer, Game

from .series import TOO_LONG, Results, Summary
from .trial import declares

_MOST_WAITING, _LONGEST_LULL = 0.15, 25
_WINS: dict[str, tuple[str, Callable[[float], bool]]] = {
    "easy": ("over 80%", lambda share: share > 0.8),
    "normal": ("35 to 65%", lambda share: 0.35 <= share <= 0.65),
    "hard": ("under 20%", lambda share: share < 0.2),
}


@dataclass
class Verdict:
    measure: str
    found: str
    target: str
    ok: bool | None  # None: it could not be told


def verdicts(results: Results, game: type[Game], people: int) -> list[Verdict]:
    novice, regular, timed = results.novice, results.regular, game.ranking == "time"
    found = []
    if novice and regular:
        found += [*_lengths(novice, regular, timed), *_dull_time(novice, game)]
        for strength, share in novice.wins.items():
            target, is_met = _WINS[strength]
            found.append(Verdict(f"Novice's wins, {strength}", f"{share:.0%}", target, is_met(share)))
    for name, idle in (("Hands off", results.hands_off), ("Mashing", results.mashing)):
        found.append(_idle(name, idle, novice, timed, people))
    return found


def notes(results: Results, game: type[Game], people: int) -> Iterator[str]:
    """What was not measured, and the mend."""
    for name, summary in vars(results).items():
        if summary and summary.cut_off:
            yield (
                f"{name.replace('_', ' ').capitalize()}: {summary.cut_off} of {summary.matches} matches were cut "
                "off without an end, and count as not won."
            )
    if not (game.computer and results.novice):
        yield "It has no computer player, so no novice or regular played. Give it a `computer`."
        return
    if not declares(game, "is_waiting"):
        yield "Waiting counts only the time in which the pad was not read. Add is_waiting(self, seat)."
    if not declares(game, "headway") and (results.novice.longest_lull or inf) >= _LONGEST_LULL:
        yield "If more is gained or lost than points and lamps, return it from headway(self, seat)."
    if game.seats > people and not results.novice.wins:
        yield "The computer never won, so it was not taken for a rival, and its strengths were not tried."
    if game.computer.look is Computer.look:
        yield "Its computer player has no look(), so the novice saw everything at once. Plan in look()."


def _lengths(novice: Summary, regular: Summary, timed: bool) -> Iterator[Verdict]:
    yield Verdict(
        "Novice's match", _length(novice), "60 to 360 s", 60 <= novice.seconds <= 360 and _ends(novice)
    )
    yield Verdict(
        "Regular's match",
        _length(regular),
        f"at most {TOO_LONG} s",
        regular.seconds <= TOO_LONG and _ends(regular),
    )
    found = f"{_score(regular, timed)} to {_score(novice, timed)}"
    if timed:
        yield Verdict("Regular to novice", found, "is faster", (regular.score or inf) < (novice.score or inf))
    else:
        scores_more = (regular.score or 0, regular.lead) > (novice.score or 0, novice.lead)
        if regular.score == novice.score and regular.lead != novice.lead:
            found += f", leads by {regular.lead} to {novice.lead}"
        yield Verdict(
            "Regular to novice",
            found,
            "lasts longer or scores more",
            scores_more or regular.seconds > novice.seconds,
        )


def _dull_time(novice: Summary, game: type[Game]) -> Iterator[Verdict]:
    found = f"{novice.waiting:.1%} in {novice.waits} wait{'s' * (novice.waits != 1)}"
    target, short = f"under {_MOST_WAITING:.0%}", novice.waiting < _MOST_WAITING
    if declares(game, "is_waiting"):
        yield Verdict("Waiting", found, target, short)
    else:
        yield Verdict("Waiting", f"at least {found}", target, None if short else False)
    lull, target = novice.longest_lull, f"under {_LONGEST_LULL} s"
    if lull is None:
        yield Verdict("Longest lull", "not measured", target, None)
    else:
        yield Verdict("Longest lull", f"{lull:.1f} s", target, lull < _LONGEST_LULL)


def _idle(name: str, idle: Summary, novice: Summary | None, timed: bool, people: int) -> Verdict:
    ok: bool | None
    # Among several people one may have to win; and a race against the clock alone is won by finishing, however late.
    wins = idle.won >= 0.5 and people == 1 and not (timed and not (novice and novice.wins))
    if wins or not novice:
        ok = False if wins else None
    elif timed:
        ok = idle.score is None or idle.score > 1.5 * (novice.score or inf)
    else:
        ok = (idle.score or 0) <= max(0, novice.score or 0) / 2
    return Verdict(name, f"wins {idle.won:.0%}, {_score(idle, timed)}", "loses, and scores little", ok)


def _ends(summary: Summary) -> bool:
    return summary.cut_off * 2 < summary.matches


def _length(summary: Summary) -> str:
    return f"{summary.seconds:.0f} s" + ("" if _ends(summary) else ", cut off")


def _score(summary: Summary, timed: bool) -> str:
    if summary.score is None:
        return "no time"
    return f"{summary.score / TICK_RATE:.1f} s" if timed else f"{summary.score} pts"
