// Keys are found by their place, so W, A, S and D are the same four on any layout.

const LETTERS = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };
const ARROWS = { ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right" };
const BUTTONS = {
  Space: ["fire", 0],
  Enter: ["fire", 1],
  NumpadEnter: ["fire", 1],
  Escape: ["pause", 0],
  KeyP: ["pause", 0],
  Backspace: ["reset", 0],
};
const TWO_PLAYERS_FOR = 60_000; // milliseconds after the letters last steered

export function listenToKeys(hands, toggleSound) {
  // Someone alone often steers with the arrows and fires with Space, so the arrows follow the last fire key.
  let firedLast = 1;
  let lettersUsedAt = -Infinity;

  function controlOf({ code, timeStamp }) {
    if (code in ARROWS) return [ARROWS[code], timeStamp - lettersUsedAt < TWO_PLAYERS_FOR ? 1 : firedLast];
    if (code in LETTERS) {
      lettersUsedAt = timeStamp;
      return [LETTERS[code], 0];
    }
    if (BUTTONS[code]?.[0] === "fire") firedLast = BUTTONS[code][1];
    return BUTTONS[code];
  }

  addEventListener("keydown", (event) => {
    // macOS reports no key's release while Command is down.
    if (event.metaKey) hands.letGo("key");
    if (event.metaKey || event.ctrlKey || event.altKey) return;
    const letter = event.key === "Backspace" ? "\b" : event.key.toUpperCase();
    if (hands.typing && /^[-0-9A-Z\b]$/.test(letter)) {
      event.preventDefault();
      if (!event.repeat) hands.send(letter);
      return;
    }
    if (event.key.toLowerCase() === "m" && !event.repeat) toggleSound();
    const control = controlOf(event);
    if (!control) return;
    event.preventDefault();
    if (!event.repeat) hands.set(`key ${event.code}`, ...control, 1);
  });
  addEventListener("keyup", (event) => hands.set(`key ${event.code}`, null, null, 0));
}
