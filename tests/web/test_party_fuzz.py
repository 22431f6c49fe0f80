"""A party's phones, which say anything in any order, followed up to the screens."""

import json
from contextlib import suppress
from random import Random
from types import SimpleNamespace

from msgspec import DecodeError
from msgspec.json import encode

from consoled.engine.controls import PLAYERS
from consoled.party.person import INITIALS_ALPHABET
from consoled.web.controls import PageControls
from consoled.web.phone import Phone
from tests.support.fuzzing import mistyped, tries
from tests.support.party_arcade import PartyArcade

REQUESTS = ["ready", "ready", "ready", "cup", "no cup", "no cup", "scores", "code"]
SLIPS = [*'{}":\\\0ßﷺİ♥é🎉', "", "\\ud800", "null", "x" * 200]


def any_message(random):
    report = json.dumps([random.choice([*["fire", "left"] * 20, "down", "pause"]), 0, random.randrange(2)])
    initials = mistyped('{"initials":"Al B"}', SLIPS, random)
    return random.choice([report, report, report, initials, random.choice(REQUESTS)])


def test_whatever_phones_say_each_player_has_one_phone_at_most(caplog):
    random, arcade, phones, screens = Random(1), PartyArcade(), {}, set()
    guests = arcade.cabinet.phones
    for step in tries(1500):
        if step % 500 == 100 and not guests.party.standings:
            arcade.shell.play(random.choice(arcade.shell.games), [0])
        if (place := random.randrange(6)) not in phones:
            if guests.admit(ticket := guests.ticket_for()):
                visit = SimpleNamespace(controls=PageControls(arcade.inputs, True))
                visit.tell, visit.refuse = lambda **words: encode(words), lambda reason: None
                phones[place] = Phone(visit, guests, ticket)
        elif random.random() < 0.02:
            (phone := phones.pop(place)).visit.controls.let_go()
            phone.hear("leave") if random.random() < 0.7 else phone.on_hang_up()
        else:
            with suppress(DecodeError):
                phones[place].hear(any_message(random))
        arcade.tick(random.choice((1, 6)))
        for phone in phones.values():
            phone.follow_party()
        views = guests.party.views.values()
        players = [view.player for view in views if view.player is not None]
        assert len(players) == len(set(players) & set(range(PLAYERS)))
        assert all(len(view.initials) <= 3 and {*view.initials} <= {*INITIALS_ALPHABET} for view in views)
        screens.add(arcade.screen)
    assert not caplog.records and screens >= {"Lobby", "PartyPlay"}
