"""Six phone-sized pages in Chromium play an evening. Nobody touches the cabinet."""

import io

import pytest
from PIL import Image

from consoled.engine import PLAYER_COLOURS, Cartridge, Computer, Game
from tests.support.browser import PHONE, SET_HIDDEN
from tests.support.web_cabinet import scan
from tests.support.web_relay import WiFi

NAMES = ["ADA", "BOB", "CAT", "DAN", "EVE", "FAY"]
RECORD_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes;"


class Race(Game):
    """The first to press fire three times wins."""

    seats, holds_fire = 4, True
    computer = Computer

    def update(self, controls):
        for seat, pad in enumerate(controls.players):
            self.scores[seat] += pad.fire.pressed
            if self.scores[seat] == 3:
                self.finish(seat)

    def draw(self, canvas):
        for seat, score in enumerate(self.scores):
            canvas.rect(0, 16 * seat, 4 + 20 * score, 12, PLAYER_COLOURS[seat])


class Evening:
    """The guests go by what their pages show. The cabinet's time passes only while they wait."""

    def __init__(self, lan, visit):
        self.lan, self._visit = lan, visit
        self.pages = {}

    def join(self, name, address):
        page = self.pages[name] = self._visit(address, PHONE, RECORD_BUZZES)
        self.see(name, "#name", "add initials")
        page.locator("#name").tap()
        page.locator("#initials").fill(name.lower())
        page.get_by_text("Save").tap()
        self.see(name, "#name", name)

    def see(self, name, selector, text):
        part = self.pages[name].locator(selector)
        self.lan.until(lambda: text in part.text_content() and part.is_visible())

    def tap(self, name, *selectors):
        for selector in selectors:
            self.pages[name].locator(f"{selector}:visible").last.tap()

    def code_from(self, name):
        self.tap(name, "[data-sheet=you]", "[data-sheet=invite]")
        self.see(name, "#invite-news", "can scan")
        picture = self.pages[name].locator("#code").screenshot()
        self.tap(name, "#close")
        return scan(Image.open(io.BytesIO(picture)))

    def names(self, people):
        return [person.name for person in people]

    @property
    def line(self):
        return self.lan.web.phones.party.line

    def answer_calls(self):
        """Returns who was called."""
        self.lan.tick()
        called = [person for person in self.line.seated if person.called]
        for person in called:
            self.see(person.name, "#status", "Your turn!")
            self.tap(person.name, "#ready")
            self.see(person.name, "#status", "Player")
        return self.names(called)

    def score(self, name, points):
        game = self.lan.game
        self.lan.wait(0.5)
        for _ in range(points):
            before = sum(game.scores)
            self.tap(name, ".fire")
            self.lan.until(lambda before=before: sum(game.scores) > before)

    def next_match(self, call="Lobby", play="PartyPlay"):
        self.lan.wait_for(call, longest=90)
        called = self.answer_calls()
        self.lan.wait_for(play)
        return called


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_an_evening(lan, visit):
    lan.shell.set_games([Cartridge("race", Race)])
    evening = Evening(lan, visit)
    see, tap, pages, line = evening.see, evening.tap, evening.pages, evening.line

    # The first finds the code in attract mode, and passes it on.
    evening.join("ADA", lan.until(lambda: lan.tick(60) or scan(lan.frame.image())))
    code = evening.code_from("ADA")
    with WiFi(code) as wifi:
        for name in NAMES[1:]:
            evening.join(name, wifi.address if name == "DAN" else code)
        for number, name in enumerate(NAMES[:4], 1):
            see(name, "#status", f"Player {number}")
        see("EVE", "#place", "Next")
        see("FAY", "#place", "2nd")

        # Four play. The winner stays on, and two give way.
        lan.wait_for("Menu")
        tap("ADA", ".fire")
        lan.until(lambda: lan.screen == "Lobby")
        evening.next_match()
        for name in NAMES[1:4]:
            evening.score(name, 1)
        evening.score("ADA", 3)
        assert evening.next_match() == ["EVE", "FAY"]
        assert pages["EVE"].evaluate("buzzes") == 1
        assert evening.names(line.seated) == ["ADA", "DAN", "EVE", "FAY"]
        see("BOB", "#place", "Next")
        tap("BOB", "[data-sheet=scores]")
        see("BOB", "#scores", "ADA3")
        tap("BOB", "#close")

        # A phone sleeps, and wakes in time.
        pages["EVE"].evaluate(SET_HIDDEN, True)
        see("BOB", "#message", "lost EVE's phone")
        assert lan.screen == "PhoneLost"
        pages["EVE"].evaluate(SET_HIDDEN, False)
        lan.until(lambda: lan.screen == "PartyPlay")
        lan.wait(4)
        see("EVE", "#status", "Player")

        # One drops silently, and stays away. It comes back to the end of the line.
        wifi.up = False
        see("DAN", "#notice", "not answering")
        see("BOB", "#message", "lost DAN's phone")
        lan.wait_for("PartyPlay")
        assert [lan.game.is_human(seat) for seat in range(4)] == [True, True, True, False]
        wifi.up = True
        pages["DAN"].locator("#notice").wait_for(state="hidden")
        see("DAN", "#place", "3rd")

        # One leaves in mid-match.
        tap("FAY", "[data-sheet=you]", "#leave")
        see("FAY", "#notice", "You have left")
        lan.until(lambda: len(line.seated) == 2)
        lan.wait(4)

        # The other five play a cup, which CAT wins.
        for name in NAMES[:5]:
            tap(name, "[data-sheet=you]", "[data-sheet=cup]", "#enter")
            see(name, "#enter", "Leave the cup")
            tap(name, "#close")
        evening.score("EVE", 3)
        lan.wait_for("CupSignUp", longest=90)
        matches = 0
        while lan.screen != "CupChampion":
            up = evening.next_match("CupCall", "CupPlay")
            evening.score("CAT" if "CAT" in up else up[0], 3)
            matches += 1
            lan.until(lambda: lan.screen in ("CupStandings", "CupChampion"))
        assert (lan.shell.top.name, matches) == ("CAT", 5)
        tap("BOB", "[data-sheet=you]", "[data-sheet=cup]")
        see("BOB", "#standings li:first-child", "CAT")
        lan.wait_for("Menu")
    assert not lan.inputs.used_at_cabinet
