"""A choice that the player makes on a settings screen."""

from collections.abc import Mapping
from typing import Generic, TypeVar

T_co = TypeVar("T_co", covariant=True)


class Setting(Generic[T_co]):
    """`choices` maps the words on the screen to the values that the game gets.

    `key` and the words are what is stored, so keep them from one version to the next.
    Results under different choices are ranked apart, unless `ranked` is off.
    A setting that is added later names in `formerly` the choice that plays as the game did without it.
    That choice keeps the scores and replays from then.
    `seats` names the choices under which fewer seats play, such as `{"solo": 1}`. Where people fill them all,
    the computer's strength does not part the high scores.
    """

    def __init__(
        self,
        key: str,
        choices: Mapping[str, T_co],
        default: str,
        *,
        label: str | None = None,
        ranked: bool = True,
        formerly: str | None = None,
        seats: Mapping[str, int] | None = None,
    ) -> None:
        formerly = default if formerly is None else formerly
        seats = dict(seats or {})
        named = [("the default", default), ("formerly", formerly), *(("in seats,", word) for word in seats)]
        for role, word in named:
            if word not in choices:
                raise ValueError(f"setting {key!r}: {role} {word!r} is not one of {', '.join(choices)}")
        if not all(type(count) is int for count in seats.values()):
            raise ValueError(f'setting {key!r}: seats must be whole numbers, as in seats={{"solo": 1}}')
        self.key = key
        self.choices = choices
        self.default = default
        self.label = label or key.replace("_", " ")
        self.ranked = ranked
        self.formerly = formerly
        self.seats = seats

    def choice(self, chosen: Mapping[str, str]) -> str:
        """The word that `chosen` holds for this setting, or the default if it holds none that is known."""
        word = chosen.get(self.key, self.default)
        return word if word in self.choices else self.default

    def value(self, chosen: Mapping[str, str]) -> T_co:
        return self.choices[self.choice(chosen)]


CLASSIC = Setting("rules", {"arcade": False, "classic": True}, "arcade", formerly="classic")
