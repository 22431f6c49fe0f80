// Joins the page's parts, and shows what the cabinet says.

import { Connection } from "./connection.js";
import { buildDecks, buildGuestDeck } from "./decks.js";
import { Display } from "./displays.js";
import { $, add } from "./elements.js";
import { listenToGamepads } from "./gamepads.js";
import { HeldControls } from "./held.js";
import { listenToKeys } from "./keyboard.js";
import { Party } from "./party.js";
import { listenToSheets, showCode, showTables } from "./sheets.js";
import { Speaker } from "./speaker.js";
import { recall, remember } from "./storage.js";
import { listenToTouches } from "./touch.js";
import { keepAwake } from "./wake.js";

const speaker = new Speaker();
let displays = [];

const SHOW = {
  fittings({ displays: fitted, lamps, players, buttons }) {
    if (!document.querySelector(".player")) {
      party.colours = players;
      if (connection.guest) buildGuestDeck(buttons);
      else buildDecks(players, buttons);
      listenToTouches(controls);
      listenToGamepads(controls, players.length, buttons);
    }
    document.body.classList.remove("lost");
    $("stage").replaceChildren();
    $("sides").replaceChildren();
    displays = fitted.map((one, number) => new Display(number ? add($("sides"), "div") : $("stage"), one));
    $("lamps").hidden = !lamps;
    const aspect = fitted[0].width / fitted[0].height + (fitted.length > 1 ? 0.3 : 0);
    document.body.style.setProperty("--breadth", 0.1 + 0.7 * aspect);
  },
  party: (view) => party.show(view),
  tables: showTables,
  code: showCode,
  buttons: (count) => (document.body.dataset.buttons = count),
  dpad: (suits) => document.body.classList.toggle("dpad", connection.guest && suits),
  asleep: (asleep) => ($("asleep").hidden = !asleep),
  lamps(lit) {
    [...$("lamps").children].forEach((lamp, number) => lamp.classList.toggle("lit", number < lit));
  },
  brightness: (percent) => $("bezel").style.setProperty("--light", 0.4 + 0.006 * percent),
  private: (hidden) => veil(connection.guest && hidden ? "The owner is in the service screens. One moment…" : ""),
  trouble(text) {
    $("trouble").textContent = text;
    $("trouble").hidden = !text;
  },
  typing: (typing) => (controls.typing = typing),
  volume: (volume) => speaker.set({ volume }),
  music: (sound) => speaker.loop(sound),
  effects: (sounds) => sounds.forEach((sound) => speaker.play(sound)),
};

function veil(reason) {
  $("notice").textContent = reason;
  $("bezel").classList.toggle("veiled", Boolean(reason));
}

function mute(muted = !speaker.muted) {
  speaker.set({ muted });
  remember("muted", muted);
  for (const id of ["sound", "phone-sound"]) $(id).setAttribute("aria-pressed", !muted);
}

const send = (text) => connection.send(text);
const connection = new Connection({
  onWords: (words) => Object.entries(words).forEach(([name, value]) => SHOW[name]?.(value)),
  onPicture: (number, bytes) => displays[number].show(bytes),
  onLost(reason) {
    veil(reason);
    document.body.classList.add("lost");
    speaker.loop(null);
    party.lose();
  },
});
const controls = new HeldControls(send, connection.guest);
const party = new Party(send, speaker);

listenToKeys(controls, mute);
listenToSheets(send);
if (connection.guest) keepAwake();
addEventListener("blur", () => controls.letGo());
document.addEventListener("visibilitychange", () => {
  controls.letGo();
  speaker.set({});
});
for (const gesture of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
  addEventListener(gesture, () => speaker.wake());
}
addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault()); // no focus
$("sound").onclick = $("phone-sound").onclick = () => mute();

document.body.classList.add(connection.guest ? "guest" : "owner");
mute(JSON.parse(recall("muted")) ?? connection.guest); // beside a phone, the cabinet has a speaker of its own
