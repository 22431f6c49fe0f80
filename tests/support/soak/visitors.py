"""Who comes to the cabinet. Each goes somewhere on purpose, and the random hands take over from there."""

from datetime import datetime
from functools import partial

from consoled.hal.controls.debounce import JAMMED_AFTER
from consoled.party import Event
from consoled.shell.listing import is_hidden, set_hidden
from consoled.teleball import Role

from .belongings import GAME, SCENE
from .hands import Hands
from .household import Household
from .parties import Parties
from .sights import FATES

_GUARDED = ("calibrate", "map a gamepad", "delete a score", "clear scores", "factory reset")
_LONGEST_IDLE = 600  # seconds, of any screen
_PLAN = {
    "rest after": "2 min",
    "rest": "scenes",
    "dark hours": "on",
    "dark from": "00:00",
    "dark until": "07:00",
}


class Visitors:
    def __init__(self, cabinet, checks, random, brief):
        self._cabinet, self._checks, self._random = cabinet, checks, random
        self._hands = Hands(cabinet, random, brief)
        self._parties = Parties(cabinet, self._hands, random, brief)
        self._household = Household(cabinet, checks, self._hands, random, brief)

    def come(self, longest_night, share):
        """That share of them, in any order. It ends at the menu, with every part plugged in."""
        random = self._random
        visits = [partial(self._player, game.title) for game in self._cabinet.shell.games]
        visits += [self._toddler, self._finisher, self._guests, self._tinkerer, self._engineer, self._caller]
        visits += [self._party, self._browser, self._contenders, self._caretaker]
        parties, household = self._parties, self._household
        visits += [parties.four_friends, parties.queue, parties.finalists]
        visits += [self._admirer, self._planner, household.gazer, household.listener]
        visits += [partial(household.author, title, fate) for title in (GAME, SCENE) for fate in FATES]
        visits += [
            partial(self._duellist, *way) for way in zip(Role, random.sample([True, False], 2), strict=True)
        ]
        visits += [partial(self._owner, job) for job in (*_GUARDED[:2], random.choice(_GUARDED[2:]))]
        visits = random.sample(visits, round(len(visits) * share))
        visits.insert(0, self._builder)
        last_of_the_day = random.choice(visits)
        for visit in visits:
            self._go_home()
            visit()
            if visit is last_of_the_day:
                self._night(random.uniform(0, longest_night))
            self._send_rival_away()
        self._plug_in(*self._cabinet.parts)
        self._go_home()

    def _player(self, title):
        self._cabinet.open(title)
        self._hands.play_out("Gathering")
        self._cabinet.press("pause", "pause")
        self._hands.mash(self._random.uniform(5, 25))
        self._hands.mash(5, buttons=5)

    def _browser(self):
        self._cabinet.press("up")
        self._hands.mash(self._random.uniform(2, 6), buttons=0.5)

    def _admirer(self):
        """Looks through the scenes, and picks one."""
        self._cabinet.open("Scenes")
        for _ in range(self._random.randrange(12)):
            self._cabinet.press("right")
            self._cabinet.wait(self._random.uniform(0, 0.6))
        self._cabinet.press("fire")
        self._cabinet.wait(2)
        self._hands.mash(2)

    def _planner(self):
        for labels in (["day plan"], ["day plan", "scenes"]):
            self._go_home()
            self._open_settings(*labels)
            self._hands.mash(3)

    def _builder(self):
        """Plugs the encoder in. The first time, that leaves the offer of a lesson to chance."""
        self._cabinet.plug(self._cabinet.encoder, True)
        self._cabinet.wait(1.7)
        self._hands.mash(3, wires=0)

    def _toddler(self):
        self._hands.mash(self._random.uniform(10, 40), buttons=3, wires=3)

    def _finisher(self):
        """Stays to the end of a match, and through what follows it."""
        cabinet = self._cabinet
        cabinet.open("BreakOut")
        self._hands.play_out("Play")
        self._stay_for("GameOver")
        self._hands.mash(3)

    def _stay_for(self, screen):
        cabinet = self._cabinet
        self._hands.let_go()
        for _ in range(12):
            if cabinet.screen not in (screen, "GameOver"):
                cabinet.wait(1)
                cabinet.press("fire")

    def _party(self):
        """Some gather, and stay for the results."""
        cabinet, random = self._cabinet, self._random
        cabinet.open("Party", random.randrange(4))
        self._hands.play_out("Gathering")
        self._hands.play_out("Play")
        self._stay_for("Initials")
        self._hands.mash(random.uniform(3, 10), buttons=1)

    def _guests(self):
        cabinet = self._cabinet
        cabinet.open("Phones")
        for phone in cabinet.phones:
            cabinet.wait(self._random.uniform(0, 0.5))
            phone.say(Event.JOINED)
        first = cabinet.phones[0]
        first.press("fire")
        first.open("Tennis")
        cabinet.wait_for("PartyPlay")
        first.press("pause", "pause")
        first.say(Event.LOST)
        self._hands.chatter(20)

    def _contenders(self):
        """A cup of phones, from which everyone walks off in the end."""
        cabinet = self._cabinet
        for phone in cabinet.phones[:3]:
            phone.say(Event.JOINED)
            phone.say(Event.CUP)
        cabinet.wait_for("CupSignUp", 1)
        cabinet.choose("start")
        for phone in cabinet.phones:
            phone.say(Event.READY)
        cabinet.wait_for("CupPlay")
        cabinet.wait(1)
        cabinet.shell.home()
        cabinet.wait(0.5)
        self._hands.chatter(3)

    def _send_guests_away(self):
        cabinet = self._cabinet
        for phone in cabinet.phones:
            phone.say(Event.LEFT)
        self._cabinet.until(lambda: not cabinet.cabinet.phones.party.standings, 600)

    def _tinkerer(self):
        """Changes the console's settings and a game's."""
        self._open_settings()
        self._hands.mash(3)
        self._go_home()
        self._open_settings()
        self._cabinet.choose("games", self._random.choice(self._cabinet.shell.games).title)
        self._hands.mash(5)

    def _engineer(self):
        """Leaves each service page open in turn, where mashing could do the most harm."""
        self._open_settings("service")
        for row in self._cabinet.shell.top.rows:
            self._go_home()
            self._open_settings("service", row.label)
            self._hands.mash(self._random.uniform(1, 6), buttons=0.5)

    def _owner(self, job):
        """Is interrupted at the last step of a job, and then sees it through."""
        cabinet = self._cabinet
        self._plug_in(cabinet.adc, cabinet.encoder)
        cabinet.store.add_score("tennis", "", 1, "OLD")
        self._ask_for(job)
        self._hands.mash(1.5, wires=0)  # any longer, and chance could make the hold
        self._go_home()
        self._ask_for(job)
        with self._checks.owners_act(job):
            cabinet.hold("fire", 2.1)
            if job == "calibrate":
                for end in (self._random.randrange(50), 1023 - self._random.randrange(50)):
                    cabinet.adc.levels[:3] = [end] * 3
                    cabinet.wait(0.1)
                self._hands.play_out("Calibrate")
            self._hands.tap_every_button(cabinet.encoder, "GamepadMapping")
        cabinet.store.add_score("tennis", "", 1, "OLD")  # so that there is always one to lose

    def _caretaker(self):
        """Reads About and asks for a shutdown, which never comes, so the cabinet must carry on."""
        cabinet = self._cabinet
        self._open_settings("about")
        self._hands.mash(2, buttons=0.5)
        self._go_home()
        self._open_settings("power", self._random.choice(["power off", "restart"]))
        cabinet.hold("fire", 2.1)
        self._hands.mash(5, buttons=3)

    def _caller(self):
        """An invitation that is left to chance."""
        inviter, _ = self._meet(self._random.choice(list(Role)), self._random.random() < 0.5)
        inviter.wait(self._random.choice([0, 0, 0, 29]))  # the last is just short of its time limit
        self._hands.mash(10, buttons=3, wires=3)

    def _duellist(self, role, inviting):
        cabinet = self._cabinet
        _, guest = self._meet(role, inviting)
        guest.wait_for("Invitation")
        guest.wait(0.6)
        guest.press("fire")
        cabinet.wait_for("RadioPlay")
        cabinet.press("pause", "pause")
        self._hands.play_out("RadioPlay")
        self._hands.mash(1, wires=0)
        cabinet.press("reset")  # a rematch, if they are still linked
        cabinet.wait(1)
        cabinet.press("pause")
        self._hands.mash(self._random.uniform(5, 25), buttons=3, wires=3)

    def _night(self, length):
        """Whatever was left on the screen gives way, the cabinet rests and goes dark, and a press wakes it."""
        cabinet = self._cabinet
        self._hands.let_go()
        self._send_guests_away()
        for key, word in _PLAN.items():
            cabinet.store.remember("console", key, word)
        for scene in cabinet.shell.scenes:
            set_hidden(cabinet.store, scene, False)
        cabinet.set_clock(datetime(2030, 1, 1, 22))
        self._cabinet.until(lambda: cabinet.screen in ("Attract", "SceneShow"), _LONGEST_IDLE + 60)
        cabinet.wait_for("SceneShow", 180)
        cabinet.switch_rival(False)
        cabinet.leave_alone(20)
        cabinet.set_clock(datetime(2030, 1, 1, 23, 59, 55))
        self._cabinet.until(lambda: cabinet.screen == "Sleep", 150)
        for _ in range(1 + int(length / 120)):
            cabinet.leave_alone(120)
            self._hands.wire()
        cabinet.press("reset")
        assert cabinet.screen == "Menu", f"a press left it on {cabinet.screen}"

    def _go_home(self):
        cabinet = self._cabinet
        self._hands.let_go()
        self._send_guests_away()
        self._cabinet.until(lambda: not cabinet.shell.top.final, 40)
        # A converter that came off while it read nearly zero takes as long to be missed as a jam.
        self._cabinet.until(
            lambda: not any(pad.fire.held or pad.y**2 > 0.1 for pad in cabinet.inputs.controls.players),
            int(JAMMED_AFTER) + 2,
        )
        cabinet.hold("reset", 1.1)  # long enough for a part that has just come back to be opened
        self._wait_out_offers()
        assert cabinet.screen == "Menu", f"holding reset left it on {cabinet.screen}"
        for game in cabinet.shell.games:
            if is_hidden(cabinet.store, game):  # by chance, and the next visitor may want it
                set_hidden(cabinet.store, game, False)

    def _plug_in(self, *parts):
        for part in parts:
            self._cabinet.plug(part, True)
        self._cabinet.wait(1.1)
        self._wait_out_offers()

    def _wait_out_offers(self):
        """The encoder is offered a lesson again after a factory reset."""
        self._cabinet.wait(0.5)
        while self._cabinet.screen == "LessonOffer":
            self._cabinet.tick()

    def _open_settings(self, *labels):
        cabinet = self._cabinet
        cabinet.open("Settings")
        if cabinet.shell.code:
            cabinet.dial(cabinet.shell.code)
        cabinet.choose(*labels)

    def _ask_for(self, job):
        """As far as the hold that confirms it."""
        cabinet = self._cabinet
        self._open_settings("service", job)
        if job == "delete a score":
            cabinet.press("fire", "fire")
        cabinet.wait_for("Confirm")
        cabinet.dial(cabinet.shell.top.detail[-4:])

    def _meet(self, role, inviting):
        """Returns the cabinet that has just invited, and the other."""
        cabinet, line = self._cabinet, self._cabinet.radio.line
        self._plug_in(cabinet.radio)
        cabinet.air.loss = self._random.choice([0, 0.1, 0.2])
        for _ in range(40):  # roles fall by chance
            self._send_rival_away()
            cabinet.switch_rival(True)
            cabinet.rival.hold("reset", 0.9)  # both are now at the menu, and awake
            cabinet.press("reset")
            self._cabinet.until(lambda: line.remote.role and cabinet.rival.cabinet.line.remote.role, 20)
            if line.remote.role is role:
                break
        inviter, guest = (cabinet, cabinet.rival) if inviting else (cabinet.rival, cabinet)
        inviter.store.remember("game/tennis", "speed", "blur")
        inviter.open("Tennis")
        inviter.choose("invite rival")
        return inviter, guest

    def _send_rival_away(self):
        self._cabinet.switch_rival(False)
        self._cabinet.until(lambda: not self._cabinet.radio.line.remote.role, 10)
