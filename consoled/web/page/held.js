// Merges keys, touches and gamepads into one value for each control, and reports it as [role, player, value].

import { showHeld } from "./decks.js";

const REPEAT = 250; // milliseconds; the cabinet lets go of what a silent page held
const AXIS_GAP = 16; // milliseconds between reports of one moving stick

export class HeldControls {
  holds = new Map(); // by what is holding: a key, a finger, or a gamepad's button
  sent = new Map();
  axesSentAt = 0;
  typing = false; // the cabinet is asking for initials or a code

  constructor(send, guest) {
    this.guest = guest; // all of whose controls work one player
    this.send = (report) => send(JSON.stringify(report));
    setInterval(() => this.sent.forEach(this.send), REPEAT);
  }

  set(holder, role, player, value, ...by) {
    if (value === (this.holds.get(holder)?.[2] ?? 0)) return;
    if (this.guest) player = 0;
    if (value) this.holds.set(holder, [role, player, value, ...by]);
    else this.holds.delete(holder);
    const wait = this.axesSentAt + AXIS_GAP - performance.now();
    if (role !== "x" && role !== "y") this.report();
    else this.timer ??= setTimeout(() => this.reportAxes(), wait);
  }

  letGo(prefix = "") {
    for (const holder of this.holds.keys()) if (holder.startsWith(prefix)) this.holds.delete(holder);
    this.report();
  }

  reportAxes() {
    this.timer = null;
    this.axesSentAt = performance.now();
    this.report();
  }

  report() {
    const held = new Map([...this.holds.values()].map((report) => [`${report[0]} ${report[1]} ${report[3]}`, report]));
    for (const [control, [role, player, , ...by]] of this.sent) {
      if (!held.has(control)) this.send([role, player, 0, ...by]);
    }
    for (const [control, report] of held) if (this.sent.get(control)?.[2] !== report[2]) this.send(report);
    this.sent = held;
    showHeld([...held.values()]);
  }
}

// A stick's push from -1 to 1, with a dead zone in the middle and full speed short of the rim.
export function push(travel) {
  const share = Math.min(1, Math.max(0, (Math.abs(travel) - 0.18) / 0.67));
  return (Math.sign(travel) * Math.round(share * 32)) / 32;
}
