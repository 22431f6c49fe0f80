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
    ) -> None:
        formerly = default if formerly is None else formerly
        for role, word in (("the default", default), ("formerly", formerly)):
            if word not in choices:
                raise ValueError(f"setting {key!r}: {role} {word!r} is not one of {', '.join(choices)}")
        self.key = key
        self.choices = choices
        self.default = default
        self.label = label or key.replace("_", " ")
        self.ranked = ranked
        self.formerly = formerly

    def choice(self, chosen: Mapping[str, str]) -> str:
        """The word that `chosen` holds for this setting, or the default if it holds none that is known."""
        word = chosen.get(self.key, self.default)
        return word if word in self.choices else self.default

    def value(self, chosen: Mapping[str, str]) -> T_co:
        return self.choices[self.choice(chosen)]


CLASSIC = Setting("rules", {"arcade": False, "classic": True}, "arcade", formerly="classic")
