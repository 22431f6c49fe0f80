// A guest's place in the party: watching, in line, called or playing.

import { paint } from "./decks.js";
import { $ } from "./elements.js";
import { closeSheets, openSheet, showCup } from "./sheets.js";
import { recall, remember } from "./storage.js";

const NO_SEAT = [148, 144, 184];
const BUZZ = [300, 120, 300, 120, 300]; // milliseconds on and off
const CHIME = { wave: "triangle", notes: [[784, 120], [988, 120], [1319, 300]], backing: [] };
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinal = (number) => number + ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(number)];

// For each status: the badge, the large word, the advice under it, and the button.
const WORDS = {
  watching: () => ["Watching", "", "You are not in the line.", "Join the line"],
  "in line": ({ place }) => ["In line", place === 1 ? "Next" : ordinal(place), "Keep this page open. It calls you when it is your turn.", ""],
  called: ({ seconds }) => ["Your turn!", seconds, "", "Ready"],
  playing: ({ seat }) => [`Player ${seat + 1}`, "", "", ""],
};

export class Party {
  colours = [];
  view = null; // until the cabinet has answered

  constructor(send, speaker) {
    Object.assign(this, { send, speaker });
    $("ready").onclick = () => send("ready");
    $("enter").onclick = () => send(this.view?.in_cup ? "no cup" : "cup");
    $("leave").onclick = () => send("leave");
    $("name").onclick = () => openSheet("you");
    $("initials").form.onsubmit = (event) => {
      event.preventDefault();
      this.sendInitials($("initials").value);
      closeSheets();
    };
  }

  show(view) {
    const before = this.view;
    this.view = view;
    if (!before && !view.initials && recall("initials")) this.sendInitials(recall("initials"));
    if (view.initials !== before?.initials) $("initials").value = view.initials;
    if (view.status === "called" && before?.status !== "called") this.call();

    const [status, place, advice, button] = WORDS[view.status](view);
    const name = view.initials || `${view.name} · add initials`;
    for (const [id, text] of Object.entries({ status, place, advice, name, ready: button, message: view.message })) {
      if ($(id).textContent !== String(text)) $(id).textContent = text; // or a screen reader would say it again
    }
    $("ready").hidden = !button;
    document.body.dataset.status = view.status;
    paint(document.body, this.colours[view.seat] ?? NO_SEAT);
    showCup(view);
  }

  lose() {
    this.view = null;
    closeSheets();
    delete document.body.dataset.status;
    for (const id of ["status", "name", "message", "place", "advice"]) $(id).textContent = "";
    $("ready").hidden = true;
    paint(document.body, NO_SEAT);
  }

  call() {
    closeSheets();
    navigator.vibrate?.(BUZZ);
    this.speaker.alert(CHIME);
  }

  sendInitials(initials) {
    remember("initials", initials);
    this.send(JSON.stringify({ initials }));
  }
}
