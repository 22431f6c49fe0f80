// Gamepads, in the browser's standard layout. Each keeps its player for as long as it is plugged in.

import { showDecksOf } from "./decks.js";
import { push } from "./held.js";

const FACE_BUTTONS = [0, 1, 2, 3];
const OTHERS = { reset: [8], pause: [9], up: [12], down: [13], left: [14], right: [15] };
const POLL = 4; // milliseconds

export function listenToGamepads(controls, playerCount, buttons) {
  const layout = { ...OTHERS };
  for (const number of FACE_BUTTONS) (layout[buttons[number] ?? "fire"] ??= []).push(number);
  const players = new Map();
  let timer = null;

  function poll() {
    for (const pad of navigator.getGamepads()) {
      if (!pad || !players.has(pad.index) || document.hidden) continue;
      const set = (role, player, value) => controls.set(`pad ${pad.index} ${role}`, role, player, value);
      const player = players.get(pad.index);
      set("x", player, push(pad.axes[0] ?? 0));
      set("y", player, push(pad.axes[1] ?? 0));
      for (const [role, numbers] of Object.entries(layout)) {
        const pressed = numbers.some((number) => pad.buttons[number]?.pressed);
        set(role, role === "pause" || role === "reset" ? 0 : player, Number(pressed));
      }
    }
  }

  function welcome(gamepad) {
    if (!gamepad || players.has(gamepad.index)) return;
    const free = [...Array(playerCount).keys()].find((player) => ![...players.values()].includes(player));
    players.set(gamepad.index, free ?? 0);
    showDecksOf([...players.values()]);
    timer ??= setInterval(poll, POLL);
  }

  // Some may have come before the cabinet answered. Over plain HTTP, a phone's browser may offer none.
  for (const gamepad of navigator.getGamepads?.() ?? []) welcome(gamepad);
  addEventListener("gamepadconnected", ({ gamepad }) => welcome(gamepad));
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    players.delete(gamepad.index);
    showDecksOf([...players.values()]);
    controls.letGo(`pad ${gamepad.index} `);
  });
}
