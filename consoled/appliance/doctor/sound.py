"""The sound cards, against what the config asks for."""

from collections.abc import Iterator

from consoled.daemon.config import Config
from consoled.hal.needs import SoundCard
from consoled.hal.speakers.audio.cards import matching, not_found, playable_cards

from .finding import Finding, fail, ok
from .host import Host


def cards(host: Host, config: Config) -> Iterator[Finding]:
    for name, need in config.needs(SoundCard):
        present = playable_cards(host.root)
        if allowed := matching(present, need.wanted):
            yield ok(f"[{name}] plays on {', or else '.join(map(str, allowed))}.")
        elif need.wanted:
            cause, fix = not_found(present, need.wanted)
            yield fail(f"[{name}] card: {cause}", fix)
        else:
            yield ok(f"[{name}] has no sound card. It will play once a USB or HDMI speaker is plugged in.")


CHECKS = (cards,)
