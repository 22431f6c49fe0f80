"""The page itself, in real headless Chromium."""

import io

import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from consoled.engine import PLAYER_COLOURS, Cartridge, Cue, Music
from consoled.web import guests
from consoled.web.guests import TOKEN_LASTS
from consoled.web.snapshot import notes
from tests.support.browser import DESKTOP, PHONE
from tests.support.pi import Daemon
from tests.support.quartet import Quartet, lamps
from tests.support.score_games import GAMES, end_with, leaders
from tests.support.waiting import wait_for
from tests.support.web_cabinet import WebCabinet, scan
from tests.support.web_client import address_of
from tests.support.web_relay import WiFi

expect.set_options(timeout=20_000)
RECORD_TONES = """
window.tones = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { tones.push(this.frequency.value); start.call(this, when); };
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) window.master = this;
  return connect.call(this, to);
};
"""
RECORD_STARTS = """
window.starts = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  starts.push([when, this.type, this.frequency.value]);
  start.call(this, when);
};
"""
LOOP_ONCE = """async (sound) => {
  const speaker = new (await import("./speaker.js")).Speaker();
  await speaker.audio.resume();
  speaker.loop(sound);
}"""
PLUG_IN_PADS = """(length) => {
  const buttons = () => Array.from({ length: 16 }, () => ({ pressed: false }));
  window.pads = Array.from({ length }, (_, index) => ({ index, axes: [0, 0], buttons: buttons() }));
  navigator.getGamepads = () => pads;
  for (const gamepad of pads) dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
}"""
RECORD_WAKE_LOCKS = "window.locks = []; navigator.wakeLock.request = async (kind) => (locks.push(kind), {});"
# By the page's own timers, which a busy machine cannot stretch.
COUNT_SILENCE = """
window.silentFor = 0;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  if (text === "here") silentFor += 500;
  this.addEventListener("message", () => (silentFor = 500), { once: true });
  send.call(this, text);
};
"""
PIXEL = """([x, y]) => [...document.querySelector("#stage .pixels").getContext("2d").getImageData(x, y, 1, 1).data]"""


@pytest.fixture
def run(tmp_path):
    daemons = []

    def run(*arguments):
        daemons.append(Daemon(tmp_path, "--virtual", "--port", 0, *arguments))
        daemons[-1].wait_for_line(") has ")
        return daemons[-1]

    yield run
    for daemon in daemons:
        assert daemon.stop() == 0
        assert not daemon.lines("error")


def connected(page):
    expect(page.locator("#notice")).to_be_hidden()
    return page


def photograph(page):
    """From far enough away that the LED dots run together."""
    return Image.open(io.BytesIO(page.screenshot())).filter(ImageFilter.GaussianBlur(3))


def touch(page, *fingers):
    """Puts fingers down, each on (selector, how far across it), or with none lifts them all."""
    if not hasattr(page, "touches"):
        page.touches = page.context.new_cdp_session(page)
    points = []
    for selector, across in fingers:
        box = page.locator(f"{selector}:visible").bounding_box()
        points.append({"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2})
    page.touches.send(
        "Input.dispatchTouchEvent", {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
    )


def test_from_the_menu_to_a_goal(cabinet, visit):
    cabinet.wait_for("Menu")
    page = connected(visit(cabinet.address, DESKTOP, RECORD_TONES))
    watcher = cabinet.client()
    page.keyboard.press("Space")
    assert cabinet.until(lambda: watcher.state.get("music"))["key"].startswith("soccer-pong/")
    page.keyboard.press("Enter")
    page.keyboard.down("a")  # both keepers leave their goals
    page.keyboard.down("ArrowLeft")
    cabinet.until(lambda: [pad.x for pad in cabinet.pads[:2]] == [-1, -1])
    cabinet.until(lambda: "soccer-pong/goal" in cabinet.heard, 60)
    goal = wait_for(lambda: [one for one in watcher.effects if one["key"].endswith("/goal")])
    wait_for(lambda: pytest.approx(goal[0]["notes"][-1][0]) in page.evaluate("tones"))
    red, green, blue, _ = page.evaluate(PIXEL, [60, 20])
    assert green > max(red, blue)  # the pitch


def test_three_voices_loop_together(cabinet, visit):
    page = connected(visit(cabinet.address, DESKTOP, RECORD_STARTS))
    page.keyboard.press("q")
    tune = Music("tune", "701:100 - 702", "triangle 703:150", "sine -:200 704:100")
    page.evaluate(LOOP_ONCE, notes(Cue("tune", tune)))
    heard = [start for start in page.evaluate("starts") if 700 < start[2] < 705]
    assert [(round((when - heard[0][0]) * 1000), wave, hertz) for when, wave, hertz in heard[:7]] == [
        (0, "square", 701),
        (0, "triangle", 703),
        (150, "triangle", 703),
        (200, "square", 702),
        (200, "sine", 704),
        (300, "square", 701),
        (300, "triangle", 703),
    ]


def test_initials_are_typed_and_rubbed_out(cabinet, visit):
    page = connected(visit(cabinet.address, DESKTOP))
    cabinet.shell.play(GAMES[0], [0])
    end_with(cabinet, 9)
    cabinet.wait_for("Initials")
    cabinet.until(lambda: page.keyboard.press("z") or cabinet.shell.top.dialled)
    for key in ("Backspace", "Backspace", "Backspace", "w", "m", "x", "Backspace", "p"):
        page.keyboard.press(key)
    cabinet.until(lambda: cabinet.shell.top.letters == list("WMP"))
    page.keyboard.press("Enter")
    cabinet.until(lambda: cabinet.screen == "ScoreScreen")
    assert leaders(cabinet) == [("WMP", 9)]


def test_keys_gamepads_and_sound(cabinet, visit):
    cabinet.play_probe()
    page = connected(visit(cabinet.address, DESKTOP, RECORD_TONES))
    one, two = cabinet.pads[:2]

    page.keyboard.press("Space")
    page.keyboard.down("ArrowLeft")
    cabinet.until(lambda: (one.x, two.x) == (-1, 0))  # alone, with arrows and Space
    page.keyboard.up("ArrowLeft")
    page.keyboard.press("Enter")
    page.keyboard.down("w")
    page.keyboard.down("ArrowDown")
    cabinet.until(lambda: (one.x, one.y, two.y) == (0, -1, 1))
    page.evaluate("dispatchEvent(new Event('blur'))")
    cabinet.until(lambda: (one.y, two.y) == (0, 0))

    page.evaluate(PLUG_IN_PADS, 2)
    page.evaluate("pads[0].axes = [1, 0.1]; pads[1].axes = [0, -1]")
    cabinet.until(lambda: (one.x, one.y, two.y) == (1, 0, -1))
    cabinet.until(
        lambda: page.evaluate("tones.filter((hertz) => Math.round(hertz) === 262).length") >= 2
    )  # it loops

    assert page.evaluate("master.gain.value") == pytest.approx(0.49)
    cabinet.shell.preferences.volume = 20
    cabinet.store.remember("console", "volume", "20%")
    cabinet.until(lambda: page.evaluate("master.gain.value") == pytest.approx(0.04))
    page.keyboard.press("m")
    cabinet.until(lambda: page.evaluate("master.gain.value") == 0)


def test_four_gamepads_join_and_steer_with_both_buttons(cabinet, visit):
    cabinet.shell.set_games([Cartridge("quartet", Quartet)])
    cabinet.wait_for("Menu")
    page = connected(visit(cabinet.address, DESKTOP))
    expect(page.locator(".player:visible")).to_have_count(2)
    expect(page.locator(".action:visible")).to_have_count(0)
    page.evaluate(PLUG_IN_PADS, 4)
    expect(page.locator(".player:visible")).to_have_count(4)

    def hold(player, x=0, fire=False, action=False):
        page.evaluate(
            "([n, x, ...down]) => { pads[n].axes[0] = x; down.forEach((on, i) => (pads[n].buttons[i].pressed = on)) }",
            [player, x, fire, action],
        )

    for player, pad in enumerate(cabinet.pads):
        hold(player, fire=True)
        cabinet.until(lambda pad=pad: pad.fire)
        hold(player)
    assert cabinet.screen == "Gathering"
    expected = ["human"] * 4
    cabinet.until(lambda: lamps(cabinet.frame.image()) == expected)
    expect(page.locator(".action:visible")).to_have_count(4)
    for player in range(4):
        for way, x, button in (("left", -1, "fire"), ("right", 1, "action")):
            hold(player, x, **{button: True})
            expected[player] = f"human {way} {button}"
            cabinet.until(lambda: lamps(cabinet.frame.image()) == expected)


def test_a_phone_takes_its_colour_and_the_controls_that_the_game_uses(lan, visit):
    invitation = lan.invitation()
    for _ in range(3):
        lan.client(invitation)
    phone = connected(visit(invitation, PHONE, RECORD_WAKE_LOCKS))
    lan.until(phone.locator("[data-way=up]").is_visible)  # a D-pad, for the menus
    expect(phone.locator("#status")).to_have_text("Player 4")
    expect(phone.locator("#badge")).to_have_css("background-color", f"rgb{PLAYER_COLOURS[3]}")
    expect(phone.locator(".action")).to_be_hidden()
    assert phone.evaluate("locks") == ["screen"]
    touch(phone, (".stick", 0.7))
    lan.until(lambda: (lan.pads[3].x, lan.pads[3].y) == (1, 0))
    touch(phone)

    lan.start(Cartridge("quartet", Quartet))
    expect(phone.locator(".action")).to_be_visible()
    expect(phone.locator("[data-way=up]")).to_be_hidden()
    touch(phone, (".stick", 0.3), (".fire", 0.5), (".action", 0.5))
    lan.until(lambda: lamps(lan.frame.image())[3] == "human left fire action")
    assert -1 < lan.pads[3].x < 0


def test_a_refused_phone_has_no_controls_until_there_is_room(lan, visit, monkeypatch):
    monkeypatch.setattr(guests, "MOST_GUESTS", 1)
    invitation = lan.invitation()
    first = lan.client(invitation)
    phone = visit(invitation, PHONE)
    expect(phone.locator("#notice")).to_contain_text("it joins when one leaves")
    expect(phone.locator(".fire:visible, #ready:visible")).to_have_count(0)
    first.socket.send("leave")
    lan.until(phone.locator(".fire").is_visible)


@pytest.mark.slow
def test_a_page_says_that_the_wifi_has_dropped_and_comes_back(lan, visit):
    with WiFi(lan.invitation()) as wifi:
        phone = connected(visit(wifi.address, PHONE, COUNT_SILENCE))
        lan.until(phone.locator(".fire").is_visible)
        wifi.up = False
        expect(phone.locator("#notice")).to_contain_text("not answering")
        assert phone.evaluate("silentFor") < 3000
        lan.now += TOKEN_LASTS
        wifi.up = True
        connected(phone).reload()
        lan.until(connected(phone).locator(".fire").is_visible)
    assert len(lan.web.phones.party.guests) == 1


def test_a_page_stays_muted_and_says_that_the_cabinet_sleeps(cabinet, visit):
    page = connected(visit(cabinet.address, DESKTOP))
    page.keyboard.press("m")
    cabinet.shell.sleep()
    cabinet.tick()
    page.reload()
    expect(page.locator("#asleep")).to_be_visible()
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("Space")
    cabinet.until(page.locator("#asleep").is_hidden)


def test_an_error_is_shown_as_text_and_the_page_outlives_the_cabinet(cabinet, visit):
    page = connected(visit(cabinet.address, DESKTOP))
    cabinet.output.trouble = 'File "<b>snake.py</b>", line 3\n<img src=x>'
    cabinet.web.present(cabinet.output)
    expect(page.locator("#trouble")).to_have_text(cabinet.output.trouble)
    assert page.locator("#trouble *").count() == 0

    port = cabinet.web.server.port
    cabinet.web.close()
    expect(page.locator("#notice")).to_contain_text("not answering")
    with WebCabinet(port=port) as again:
        connected(page).keyboard.down("d")
        again.until(lambda: again.pads[0].x == 1)
        expect(page.locator("#trouble")).to_be_hidden()


def test_the_page_shows_the_displays_and_lamps_of_a_config(run, visit, tmp_path):
    config = tmp_path / "console.toml"
    config.write_text(EVERY_DISPLAY)
    page = connected(visit(address_of(run("--config", config, "--game", "probe")), DESKTOP))
    for display in ("#stage .leds", "#sides .mono-leds", "#sides .mono-lcd", "#sides .lcd.round"):
        expect(page.locator(display)).to_be_visible()
    page.keyboard.press("Space")
    expect(page.locator("#lamps .lit")).to_have_count(1)


def test_the_code_can_be_scanned_from_the_owners_page(lan, visit):
    invitation = lan.invitation()
    desk = connected(visit(lan.address, DESKTOP))
    lan.until(lambda: scan(photograph(desk)) == invitation)


EVERY_DISPLAY = """
[console]
display = "hub75"
[hub75]
mapping = "regular"
[max7221]
spi = "1.2"
cs = "gpio6"
[pcd8544]
spi = "1.0"
cs = "gpio16"
dc = "gpio12"
reset = "gpio13"
[st7789]
spi = "1.1"
cs = "gpio5"
dc = "gpio26"
[lamps]
pins = ["gpio2", "gpio3", "gpio14"]
"""
