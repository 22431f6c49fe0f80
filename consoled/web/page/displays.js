// Draws frames. A display is its pixels, a grille over them, and for LEDs a blurred copy as their glow.

import { add } from "./elements.js";

const LOOKS = {
  leds: { unlit: "#101016", gap: "#030308", dot: 0.43, glows: true },
  "mono-leds": { lit: "#ff3018", unlit: "#241416", gap: "#030308", dot: 0.38, glows: true },
  "mono-lcd": { lit: "#1b2a1c", unlit: "#9fbd90", gap: "#a9c79a" },
  lcd: {},
};

export class Display {
  constructor(parent, { name, look, width, height, round }) {
    this.look = LOOKS[look];
    this.box = add(parent, "div", `display ${look} ${round ? "round" : ""}`);
    this.box.setAttribute("role", "img");
    this.box.setAttribute("aria-label", `The ${name} display`);
    this.box.style.setProperty("--aspect", width / height);
    this.box.style.setProperty("--rows", Math.max(width, height));
    this.image = new ImageData(width, height);
    this.words = new Uint32Array(this.image.data.buffer);
    this.pixels = this.layer("pixels", width, height);
    if (this.look.gap) {
      const grille = this.layer("grille", 1, 1);
      new ResizeObserver(() => this.drawGrille(grille)).observe(this.box);
    }
    if (this.look.glows) this.glow = this.layer("glow", width, height);
    this.inks = this.look.lit && [this.look.unlit, this.look.lit].map(packed);
    this.waiting = null;
  }

  // Frames come faster than most screens refresh, so only the newest is drawn.
  show(bytes) {
    if (!this.waiting) requestAnimationFrame(() => this.draw());
    this.waiting = bytes;
  }

  draw() {
    const { image, words, inks, pixels, glow, look } = this;
    image.data.set(this.waiting);
    this.waiting = null;
    for (let n = 0; n < words.length; n++) {
      words[n] = inks ? inks[words[n] & 1] : words[n] | 0xff000000;
    }
    glow?.putImageData(image, 0, 0);
    pixels.putImageData(image, 0, 0);
    if (look.unlit && !inks) {
      pixels.globalCompositeOperation = "lighten";
      pixels.fillStyle = look.unlit;
      pixels.fillRect(0, 0, image.width, image.height);
    }
  }

  layer(name, width, height) {
    return Object.assign(add(this.box, "canvas", name), { width, height }).getContext("2d");
  }

  // Drawn at the screen's own resolution, since a scaled grille shows moiré.
  drawGrille(pen) {
    const { width, height } = this.image;
    const { gap, dot } = this.look;
    pen.canvas.width = Math.round(this.box.clientWidth * devicePixelRatio);
    pen.canvas.height = Math.round(this.box.clientHeight * devicePixelRatio);
    pen.scale(pen.canvas.width / width, pen.canvas.height / height);
    pen.fillStyle = gap;
    pen.globalAlpha = Math.min(1, pen.canvas.width / width / 8); // small dots would be all gap
    pen.fillRect(0, 0, width, height);
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = "destination-out";
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        pen.beginPath();
        if (dot) pen.arc(x + 0.5, y + 0.5, dot, 0, 2 * Math.PI);
        else pen.rect(x + 0.06, y + 0.06, 0.88, 0.88);
        pen.fill();
      }
    }
  }
}

function packed(colour) {
  const bytes = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(new Uint8Array([...bytes, 255]).buffer)[0];
}
