// A deck for each player: a stick and buttons, built from the cabinet's table of controls.

import { add, all } from "./elements.js";
import { HALVES } from "./keyboard.js";

const WAYS = { up: ["y", -1], left: ["x", -1], right: ["x", 1], down: ["y", 1] };

// The keyboard's two players always show. The others wait in the footer for a gamepad.
export function buildDecks(colours, buttons) {
  colours.forEach((colour, player) => {
    const deck = newDeck(buttons);
    deck.dataset.player = player;
    deck.ariaLabel = deck.querySelector("h2").textContent = `Player ${player + 1}`;
    paint(deck, colour);
    const half = HALVES[player];
    if (half) addKeys(deck, half, buttons);
    deck.hidden = !half;
    document.querySelector(half ? "main" : "#more").append(deck);
  });
}

// A guest has one deck, which works whichever player the cabinet gives it.
export function buildGuestDeck(buttons) {
  document.querySelector("main").append(newDeck(buttons));
}

function newDeck(buttons) {
  const deck = document.getElementById("deck").content.firstElementChild.cloneNode(true);
  for (const role of buttons) {
    const button = add(deck.querySelector(".buttons"), "button", role, role);
    button.dataset.role = role;
    button.tabIndex = -1;
  }
  return deck;
}

export function paint(element, [red, green, blue]) {
  element.style.setProperty("--colour", `rgb(${red} ${green} ${blue})`);
  element.style.setProperty("--label", green > 170 ? "#16122b" : "#fff");
}

export function showDecksOf(gamepadPlayers) {
  for (const deck of all("#more .player")) deck.hidden = !gamepadPlayers.includes(playerOf(deck));
}

export function showHeld(reports) {
  const value = (role, element) =>
    reports.find(([one, player]) => one === role && player === playerOf(element))?.[2] ?? 0;
  for (const deck of all(".player")) {
    deck.style.setProperty("--x", value("x", deck) || value("right", deck) - value("left", deck));
    deck.style.setProperty("--y", value("y", deck) || value("down", deck) - value("up", deck));
  }
  for (const arm of all("[data-way]")) {
    const [axis, way] = WAYS[arm.dataset.way];
    arm.classList.toggle("held", value(axis, arm) * way > 0);
  }
  for (const button of all("[data-role]")) button.classList.toggle("held", value(button.dataset.role, button) > 0);
}

export function playerOf(element) {
  return Number(element.closest(".player")?.dataset.player ?? 0);
}

function addKeys(deck, half, buttons) {
  for (const roles of [["up", "left", "down", "right"], [...buttons].reverse()]) {
    const row = add(deck, "p", "keys", "");
    for (const role of roles) add(row, "kbd", `for-${role}`, half[role].label);
  }
}
