// The websocket to the cabinet, which comes back by itself.

import { recall, remember } from "./storage.js";

const REFUSED = 4000;
const FULL = 4001;
const BEAT = 500; // milliseconds between each `here`, and before another try
const MISSED_BEATS = 5; // counted, not timed, so that a page that has stalled does not blame the cabinet
const SCAN_AGAIN = "The cabinet no longer knows this phone. Scan its code again, or a friend's.";

export class Connection {
  guest = location.pathname !== "/";

  constructor({ onWords, onPicture, onLost }) {
    Object.assign(this, { onWords, onPicture, onLost });
    // A page that nobody can see needs no pictures, and the cabinet should know at once that a phone sleeps.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.connect();
      else if (this.hangUp()) this.onLost("Connecting…");
    });
    setInterval(() => this.beat(), BEAT);
    this.connect();
  }

  connect() {
    if (this.socket || document.hidden) return;
    // With its last ticket, a phone that scans the code again gets its own place back.
    const query = this.guest ? `?${recall("ticket") ?? ""}` : "";
    const socket = (this.socket = new WebSocket(`ws://${location.host}${location.pathname}socket${query}`));
    socket.binaryType = "arraybuffer";
    this.missed = 0;
    socket.onmessage = ({ data }) => {
      this.missed = 0;
      if (typeof data === "string") return this.hear(JSON.parse(data));
      this.send("seen");
      this.onPicture(new Uint8Array(data, 0, 1)[0], new Uint8Array(data, 1));
    };
    socket.onclose = ({ code, reason }) => {
      this.socket = null;
      if (code === REFUSED || code === FULL) this.onLost(reason);
      else this.retry();
      if (code === FULL) this.later(() => this.connect(), 3 * BEAT);
    };
  }

  // Wi-Fi that drops closes nothing, so only the cabinet's silence tells of it.
  beat() {
    if (++this.missed < MISSED_BEATS) this.send("here");
    else if (this.hangUp()) this.retry();
  }

  async retry() {
    this.onLost("The cabinet is not answering. This page will come back when it does.");
    // A browser does not say why a websocket was refused, but it does for the page.
    const page = await fetch("./", { signal: AbortSignal.timeout(3000) }).catch(() => null);
    if (this.socket) return;
    if (page?.status === 403) this.onLost(SCAN_AGAIN);
    else this.later(() => (page ? this.connect() : this.retry()));
  }

  later(action, wait = BEAT) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.socket || action(), wait);
  }

  hear(words) {
    if (words.ticket) {
      history.replaceState(null, "", `/${words.ticket}/`); // a reload then outlives the code's token
      remember("ticket", words.ticket);
    }
    this.onWords(words);
  }

  hangUp() {
    if (!this.socket) return false;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
    return true;
  }

  send(text) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
  }
}
