// The websocket to the cabinet, which comes back by itself.

const REFUSED = 4000;
const RETRY = 500; // milliseconds
const SCAN_AGAIN = "This phone's seat has gone. Choose Phones on the cabinet, and scan its code.";

export class Line {
  guest = location.pathname !== "/";

  constructor({ onWords, onPicture, onLost }) {
    Object.assign(this, { onWords, onPicture, onLost });
    // A page that nobody can see needs no pictures, and a sleeping phone should free its seat.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.hangUp() : this.connect()));
    this.connect();
  }

  connect() {
    if (this.socket || document.hidden) return;
    // With its last ticket, a phone that scans the code again gets its own seat back.
    const query = this.guest ? `?${stored(() => localStorage.ticket) ?? ""}` : "";
    const socket = (this.socket = new WebSocket(`ws://${location.host}${location.pathname}socket${query}`));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      if (typeof data === "string") return this.hear(JSON.parse(data));
      this.send("seen");
      this.onPicture(new Uint8Array(data, 0, 1)[0], new Uint8Array(data, 1));
    };
    socket.onclose = ({ code, reason }) => {
      this.socket = null;
      if (code === REFUSED) this.onLost(reason);
      else this.retry();
    };
  }

  async retry() {
    this.onLost("The cabinet is not answering. This page will come back when it does.");
    // A browser does not say why a websocket was refused, but it does for the page.
    const page = await fetch("./", { signal: AbortSignal.timeout(3000) }).catch(() => null);
    if (page?.status === 403) this.onLost(SCAN_AGAIN);
    else this.later(() => (page ? this.connect() : this.retry()));
  }

  later(action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.socket || action(), RETRY);
  }

  hear(words) {
    if (words.ticket) {
      history.replaceState(null, "", `/${words.ticket}/`); // a reload then outlives the code's token
      stored(() => (localStorage.ticket = words.ticket));
    }
    this.onWords(words);
  }

  hangUp() {
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
    this.onLost("Connecting…");
  }

  send(text) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
  }
}

// Storage throws where the user has blocked it.
function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
