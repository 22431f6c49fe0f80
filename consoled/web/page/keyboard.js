// Keys are found by their place, so W, A, S and D are the same four on any layout.
// The cabinet decides which player each half works.

const key = (label, ...codes) => ({ label, codes });
export const HALVES = [
  {
    up: key("W", "KeyW"),
    left: key("A", "KeyA"),
    down: key("S", "KeyS"),
    right: key("D", "KeyD"),
    fire: key("Space", "Space"),
    action: key("E", "KeyE"),
  },
  {
    up: key("↑", "ArrowUp"),
    left: key("←", "ArrowLeft"),
    down: key("↓", "ArrowDown"),
    right: key("→", "ArrowRight"),
    fire: key("Enter", "Enter", "NumpadEnter"),
    action: key("/", "Slash"),
  },
];
const CONTROLS = { Escape: ["pause", 0], KeyP: ["pause", 0], Backspace: ["reset", 0] };
HALVES.forEach((keys, half) => {
  for (const [role, { codes }] of Object.entries(keys)) for (const code of codes) CONTROLS[code] = [role, half];
});

export function listenToKeys(controls, toggleSound) {
  addEventListener("keydown", (event) => {
    // macOS reports no key's release while Command is down.
    if (event.metaKey) controls.letGo("key");
    if (event.metaKey || event.ctrlKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const letter = event.key === "Backspace" ? "\b" : event.key.toUpperCase();
    if (controls.typing && /^[-0-9A-Z\b]$/.test(letter)) {
      event.preventDefault();
      if (!event.repeat) controls.send(letter);
      return;
    }
    if (event.key.toLowerCase() === "m" && !event.repeat) toggleSound();
    const control = CONTROLS[event.code];
    if (!control) return;
    event.preventDefault();
    if (!event.repeat) controls.set(`key ${event.code}`, ...control, 1, "key");
  });
  addEventListener("keyup", (event) => controls.set(`key ${event.code}`, null, null, 0));
}
