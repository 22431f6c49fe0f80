// The sticks and buttons on the page, under fingers or a mouse.

import { playerOf } from "./decks.js";
import { push } from "./hands.js";

export function listenToTouches(hands) {
  for (const control of document.querySelectorAll(".stick, [data-role]")) {
    const holder = (event) => `finger ${event.pointerId} `;
    const steer = (event) => {
      const { left, top, width } = control.getBoundingClientRect();
      const travel = (offset) => push((offset - width / 2) / (width * 0.4));
      hands.set(`${holder(event)}x`, "x", playerOf(control), travel(event.clientX - left));
      hands.set(`${holder(event)}y`, "y", playerOf(control), travel(event.clientY - top));
      if (event.type === "pointerdown") hands.report(); // or a quick tap could end before it was told
    };
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      if (control.dataset.role) hands.set(holder(event), control.dataset.role, playerOf(control), 1);
      else steer(event);
    });
    control.addEventListener("pointermove", (event) => {
      if (!control.dataset.role && control.hasPointerCapture(event.pointerId)) steer(event);
    });
    control.addEventListener("lostpointercapture", (event) => hands.letGo(holder(event)));
    control.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
