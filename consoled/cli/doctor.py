"""`consoled doctor`"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable

from consoled.appliance.doctor import examine
from consoled.appliance.doctor.finding import Finding
from consoled.appliance.doctor.host import Host

from .options import add_cabinet_config

_MARGIN = " " * 8


def add_arguments(parser: ArgumentParser) -> None:
    add_cabinet_config(parser)


def run(options: Namespace) -> int:
    return report(examine(Host(), options.config))


def report(findings: Iterable[tuple[str, Finding]]) -> int:
    """Lines are never wrapped, so that a fix can be pasted."""
    counts, heading = Counter[str](), ""
    for subject, (verdict, text, fix) in findings:
        if subject != heading:
            print(heading := subject)
        lines = [*text.splitlines(), *([f"-> {fix}"] if fix else [])]
        print(f"  {verdict:6}" + f"\n{_MARGIN}".join(lines), flush=True)
        counts[verdict] += 1
    failed, warned, passed, skipped = (counts[verdict] for verdict in ("FAIL", "warn", "ok", "skip"))
    print(f"\n{failed} failed, {warned} warned, {passed} passed, {skipped} not checked.")
    return int(failed > 0)
