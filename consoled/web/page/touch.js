// The sticks and buttons on the page, under fingers or a mouse.

import { playerOf } from "./decks.js";
import { all } from "./elements.js";
import { push } from "./held.js";

// A D-pad's arms are wider than its diagonals, so that a thumb a little off still means one way.
function directions(travel) {
  const least = Math.max(0.25, 0.7 * Math.max(...travel.map(Math.abs)));
  return travel.map((part) => (Math.abs(part) < least ? 0 : Math.sign(part)));
}

export function listenToTouches(controls) {
  for (const control of all(".stick, [data-role]")) {
    const holder = (event) => `finger ${event.pointerId} `;
    const steer = (event) => {
      const { left, top, width } = control.getBoundingClientRect();
      const travel = [event.clientX - left, event.clientY - top].map((offset) => (offset - width / 2) / (width * 0.4));
      const dpad = control.closest(".dpad");
      const [x, y] = dpad ? directions(travel) : travel.map(push);
      controls.set(`${holder(event)}x`, "x", playerOf(control), x);
      controls.set(`${holder(event)}y`, "y", playerOf(control), y);
      if (dpad || event.type === "pointerdown") controls.report(); // or a quick tap could end before it was told
    };
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      if (control.dataset.role) controls.set(holder(event), control.dataset.role, playerOf(control), 1);
      else steer(event);
    });
    control.addEventListener("pointermove", (event) => {
      if (!control.dataset.role && control.hasPointerCapture(event.pointerId)) steer(event);
    });
    control.addEventListener("lostpointercapture", (event) => controls.letGo(holder(event)));
    control.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
