// The sheets that a guest opens over the picture: scores, the cup, the code for a friend, and their own choices.

import { $, add, all } from "./elements.js";

const ASKS = { scores: "scores", invite: "code" }; // what each needs from the cabinet, while it is open
const ASK_EVERY = 1000; // milliseconds
const MARGIN = 4; // light modules round a QR code
const dialog = document.querySelector("dialog");
let shown = null;

export function listenToSheets(send) {
  const ask = () => dialog.open && ASKS[shown] && send(ASKS[shown]);
  setInterval(ask, ASK_EVERY);
  for (const button of all("[data-sheet]")) {
    button.onclick = () => {
      openSheet(button.dataset.sheet);
      ask();
    };
  }
  $("close").onclick = closeSheets;
  dialog.addEventListener("click", (event) => event.target === dialog && closeSheets());
}

export function openSheet(name) {
  shown = name;
  for (const sheet of all("dialog section")) sheet.hidden = sheet.id !== name;
  for (const tab of all("#tabs [data-sheet]")) tab.classList.toggle("chosen", tab.dataset.sheet === name);
  if (!dialog.open) dialog.showModal();
  $("tabs").querySelector(".chosen").focus();
}

export function closeSheets() {
  dialog.close();
}

export function showTables(tables) {
  $("scores").replaceChildren();
  if (!tables.length) add($("scores"), "p", "", "No scores yet. Be the first!");
  for (const [game, variant, rows] of tables) {
    add(add($("scores"), "h4", "", game), "small", "", variant);
    addRanking($("scores"), rows);
  }
}

export function showCup({ standings, in_cup: entered, cup_wanted: wanted }) {
  $("cup-news").textContent = standings.length
    ? "A cup is under way."
    : `A cup is a short series of matches. It begins once three players want one. So far: ${wanted}.`;
  $("standings").replaceChildren();
  addRanking($("standings"), standings);
  $("enter").textContent = entered ? "Leave the cup" : "Play in a cup";
  $("enter").hidden = standings.length > 0 && !entered;
}

export function showCode(rows) {
  $("invite-news").textContent = rows.length ? "A friend on the same Wi-Fi can scan this." : "Waiting for a code…";
  $("code").hidden = !rows.length;
  $("code").width = $("code").height = rows.length + 2 * MARGIN;
  const pen = $("code").getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.fillStyle = "#000";
  rows.forEach((row, y) => row.forEach((dark, x) => dark && pen.fillRect(MARGIN + x, MARGIN + y, 1, 1)));
}

function addRanking(parent, rows) {
  const list = add(parent, "ol");
  for (const [name, result] of rows) add(add(list, "li", "", name), "b", "", result);
}
