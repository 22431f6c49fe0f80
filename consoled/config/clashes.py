"""Finds the pins, channels and selects that two sections both claim."""

from collections.abc import Iterator

from .section import Claim


def clashes(claims: list[tuple[str, Claim]]) -> Iterator[str]:
    """`claims` each come with their section's name."""
    owners: dict[str, tuple[str, Claim]] = {}
    for name, claim in claims:
        first_name, first = owners.setdefault(claim.resource, (name, claim))
        if first is not claim and not (claim.bus and claim.bus == first.bus):
            yield (
                f"[{name}] {claim.key}: {claim.resource} is taken twice, by [{name}] {_owner(claim)} and by "
                f"[{first_name}] {_owner(first)}. Move one of them. {_free(claims, claim.resource)}"
            )


def _owner(claim: Claim) -> str:
    return claim.key if claim.use == claim.key else f"{claim.key} ({claim.use})"


def _free(claims: list[tuple[str, Claim]], like: str) -> str:
    kinds = {
        "gpio": [f"gpio{pin}" for pin in range(2, 28)],
        "adc": [f"adc{channel}" for channel in range(8)],
        "spi": [f"{like[:4]}.{select}" for select in range(3 if like.startswith("spi1") else 2)],
    }
    taken = {claim.resource for _, claim in claims}
    for kind, resources in kinds.items():
        if like.startswith(kind):
            return f"Still free: {', '.join(one for one in resources if one not in taken) or 'none'}."
    return ""
