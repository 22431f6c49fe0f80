// Gamepads, in the browser's standard layout. Each keeps its player for as long as it is plugged in.

import { push } from "./hands.js";

const BUTTONS = { fire: [0, 1, 2, 3], reset: [8], pause: [9], up: [12], down: [13], left: [14], right: [15] };
const POLL = 4; // milliseconds

export function listenToGamepads(hands) {
  const players = new Map();
  let timer = null;

  function poll() {
    for (const pad of navigator.getGamepads()) {
      if (!pad || !players.has(pad.index) || document.hidden) continue;
      const set = (role, player, value) => hands.set(`pad ${pad.index} ${role}`, role, player, value);
      const player = players.get(pad.index);
      set("x", player, push(pad.axes[0] ?? 0));
      set("y", player, push(pad.axes[1] ?? 0));
      for (const [role, numbers] of Object.entries(BUTTONS)) {
        const pressed = numbers.some((number) => pad.buttons[number]?.pressed);
        set(role, role === "pause" || role === "reset" ? 0 : player, Number(pressed));
      }
    }
  }

  addEventListener("gamepadconnected", ({ gamepad }) => {
    players.set(gamepad.index, Number([...players.values()].includes(0)));
    timer ??= setInterval(poll, POLL);
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    players.delete(gamepad.index);
    hands.letGo(`pad ${gamepad.index} `);
  });
}
