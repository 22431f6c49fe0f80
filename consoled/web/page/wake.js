// Keeps the screen lit, where the browser allows it. The lock ends each time that the page is hidden.

export function keepAwake() {
  let lock = null;
  async function ask() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  }
  ask();
  document.addEventListener("visibilitychange", ask);
  addEventListener("pointerup", ask); // some browsers want a touch first
}
