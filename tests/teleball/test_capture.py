"""Traffic between two unmodified TeleBall firmwares, with our link in the place of each."""

import csv
from pathlib import Path

from consoled.teleball import CourtState, LinkEvent, Role, Status, Wish, words
from tests.support.linked_cabinets import EMPTY, OurMaster, OurSlave

with Path(__file__).with_name("teleball-match.tsv").open() as file:
    ROWS = list(csv.DictReader(file, delimiter="\t"))

NOTED = {
    "paired: A is master": (Status.IN_RANGE, 0, None),
    "match over: master 0, slave 3": (Status.PLAYING, 1, None),
    "slave resets": (Status.PLAYING, 2, None),
    "master opens the speed menu": (Status.PLAYING, 3, None),
    "speed: master 230, slave 230": (Status.PLAYING, 3, 230),
    "slave leaves the speed menu": (Status.HELD, 3, 230),
    "speed: master 365, slave 365": (Status.PLAYING, 3, 365),
}


def state_of(cabinet):
    return cabinet.status, cabinet.remote.match, cabinet.remote.speed


def test_as_slave():
    slave, seen, replies = OurSlave(), {}, {}
    # Our slave asks at the moment that the captured one did.
    wishes = {
        "slave answers yes": Wish.YES,
        "slave resets": Wish.REMATCH,
        "slave opens the speed menu": Wish.SET_SPEED,
    }
    slave.tell(speed=365)
    note = ""
    for row, following in zip(ROWS, [*ROWS[1:], {"ms": "31000"}], strict=True):
        seconds = (float(following["ms"]) - float(row["ms"])) / 1000
        if row["note"]:
            note = row["note"]
            seen[note] = slave.remote
            assert state_of(slave) == NOTED.get(note, state_of(slave)), note
            if note in wishes:
                slave.wish(wishes[note])
        if row["note"] or row["reply"] == "none":
            slave.wait(seconds)
        else:
            repeats = int(row["repeats"])
            got = slave.send(*[int(row["word"], 16)] * repeats, gap=seconds / repeats)
            replies.setdefault(note, set()).update(got)
    slave.wait(0.1)

    assert seen.keys() >= NOTED.keys()
    assert seen["paired: A is master"].role is Role.SLAVE
    assert seen["slave answers yes"].status is Status.INVITED
    assert seen["match over: master 0, slave 3"].court == CourtState(3, 0, own_points=3, other_points=0)
    assert seen["slave resets"].court == CourtState(3, 3)
    assert words.READY in replies["slave answers yes"]
    assert 0x5B in replies["slave resets"]
    assert 365 | words.LEAVE in replies["slave opens the speed menu"]
    wall, paddle, miss = LinkEvent.WALL_SOUND, LinkEvent.PADDLE_SOUND, LinkEvent.MISS_SOUND
    assert slave.events == [wall, miss, wall, miss, paddle, wall, miss, LinkEvent.LINK_LOST]


def test_as_master():
    master, seen, scores = OurMaster(), {}, []
    wishes = {
        "master answers yes": Wish.YES,
        "master resets": Wish.REMATCH,
        "master opens the speed menu": Wish.SET_SPEED,
    }
    master.tell(speed=230)
    for row in ROWS:
        if note := row["note"]:
            seen[note] = master.remote
            assert state_of(master) == NOTED.get(note, state_of(master)), note
            if note in wishes:
                master.wish(wishes[note])
            continue
        word = int(row["word"], 16)
        reply = (
            {"none": None, "empty": EMPTY}[row["reply"]] if row["reply"].isalpha() else int(row["reply"], 16)
        )
        # Our master sends less often, so it meets each run of equal replies fewer times.
        replies = [reply] * min(int(row["repeats"]), 1 if reply in (None, EMPTY) else 4)
        rallying = master.status is Status.PLAYING and "master resets" not in seen
        if rallying:  # the captured master's match stands in for our game
            master.tell(paddle=6 - (word & 7))
            master.show(CourtState(7 - (word >> 3 & 7), 7 - (word >> 6 & 7), 0, word >> 9 & 3))
        sent = master.answer(*replies)
        if rallying:
            assert {ours & 0xFFFF for ours in sent} == {word & 0xFFFF}
            scores.append(sent[0] >> 9 & 3)
    master.answer_for(3, None)

    assert seen.keys() >= NOTED.keys()
    assert seen["paired: A is master"].role is Role.MASTER
    assert (seen["slave moves its paddle"].paddle, seen["master resets"].paddle) == (0, 3)
    assert list(dict.fromkeys(scores)) == [0, 1, 2, 3]
    sent = [word for _, word in master.log]
    assert [sent.count(word) for word in (words.START, 230 | words.LEAVE, words.DONE)] == [1, 1, 1]
    assert master.events == [LinkEvent.LINK_LOST]
