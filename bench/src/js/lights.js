// The race to draw 20 moving lights with shadows on a tile map. LightsGame.java is Pekoe's side.
import { painterOf, pixelsOf } from "./maps.js";
import { race } from "./race.js";

const WIDTH = 1280;
const HEIGHT = 720;
const RADIUS = 200;
const COLORS = ["255 144 64", "64 144 255", "96 224 112", "224 96 208"];

/** Of 255, on average. Pekoe's shadows have soft edges, and these have hard ones. */
const MOST_DIFFERENCE = 3;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
const sheet = (width, height) => /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));

/**
 * The usual way: each light is a gradient with its shadows cut out, added to a sheet that then multiplies the scene.
 * The map is drawn only once, and a pillar is one box, not four tiles.
 * @param {HTMLImageElement} tiles
 * @returns {import("./sprites.js").Painter}
 */
function byHand(tiles) {
  const [screen, map, light, lamp] = [sheet(WIDTH, HEIGHT), sheet(WIDTH, HEIGHT), sheet(WIDTH, HEIGHT), sheet(2 * RADIUS, 2 * RADIUS)];
  /** @type {number[][]} */
  const pillars = [];
  for (let y = 0; y < 45; y++) {
    for (let x = 0; x < 80; x++) {
      const ids = x % 8 >= 6 && y % 6 >= 4 ? [(x + y) % 2, 4] : [(x + y) % 2];
      for (const id of ids) map.drawImage(tiles, 16 * id, 0, 16, 16, 16 * x, 16 * y, 16, 16);
      if (x % 8 === 6 && y % 6 === 4) pillars.push([16 * x, 16 * y]);
    }
  }
  const glows = COLORS.map((color) => {
    const glow = lamp.createRadialGradient(RADIUS, RADIUS, 0, RADIUS, RADIUS, RADIUS);
    for (let at = 0; at <= 1; at += 1 / 8) glow.addColorStop(at, `rgb(${color} / ${(1 - at * at) ** 2})`);
    return glow;
  });

  /** @type {(left: number, top: number) => void} From the light. */
  function traceShadow(left, top) {
    const corners = [[left, top], [left + 32, top], [left + 32, top + 32], [left, top + 32]];
    corners.forEach(([ax, ay], i) => {
      const [bx, by] = corners[(i + 1) % 4];
      if (ax * by >= ay * bx) return;
      const far = (2 * RADIUS) / Math.min(Math.hypot(ax, ay), Math.hypot(bx, by));
      lamp.moveTo(RADIUS + ax, RADIUS + ay);
      lamp.lineTo(RADIUS + bx, RADIUS + by);
      lamp.lineTo(RADIUS + bx * far, RADIUS + by * far);
      lamp.lineTo(RADIUS + ax * far, RADIUS + ay * far);
    });
  }

  let tick = 0;
  function frame() {
    tick++;
    Object.assign(light, { globalCompositeOperation: "source-over", fillStyle: "#202030" }).fillRect(0, 0, WIDTH, HEIGHT);
    light.globalCompositeOperation = "screen";
    for (let i = 0; i < 20; i++) {
      const row = Math.floor(i / 5);
      const x = Math.round(48 + 256 * (i % 5) + 128 * (row % 2) + 40 * Math.cos(tick / 20 + i));
      const y = Math.round(32 + 192 * row + 28 * Math.sin(tick / 20 + i));
      Object.assign(lamp, { globalCompositeOperation: "copy", fillStyle: glows[i % 4] }).fillRect(0, 0, 2 * RADIUS, 2 * RADIUS);
      Object.assign(lamp, { globalCompositeOperation: "destination-out", fillStyle: "#000" }).beginPath();
      for (const [left, top] of pillars) {
        if (Math.hypot(left + 16 - x, top + 16 - y) < RADIUS + 23) traceShadow(left - x, top - y);
      }
      lamp.fill();
      light.drawImage(lamp.canvas, x - RADIUS, y - RADIUS);
    }
    Object.assign(screen, { globalCompositeOperation: "source-over" }).drawImage(map.canvas, 0, 0);
    Object.assign(screen, { globalCompositeOperation: "multiply" }).drawImage(light.canvas, 0, 0);
  }
  return { canvas: screen.canvas, frame };
}

/** @type {(frames: Record<string, any>, turns: number) => Promise<object>} */
export async function raceLights(frames, turns) {
  const image = new Image();
  image.src = frames.Wasm.pekoeSite.manifest.assets["assets/tiles.png"].file;
  await image.decode();
  /** @type {Record<string, import("./sprites.js").Painter>} */
  const painters = { "By hand": byHand(image) };
  for (const [name, frame] of Object.entries(frames)) painters[name] = painterOf(frame);
  const [wanted, ...others] = ["By hand", "Wasm", "JS"].map((name) => {
    Array.from({ length: 5 }, painters[name].frame);
    return { name, bytes: pixelsOf(painters[name].canvas, WIDTH, HEIGHT) };
  });
  for (const { name, bytes } of others) {
    const difference = bytes.reduce((sum, value, i) => sum + Math.abs(value - wanted.bytes[i]), 0) / (3 * WIDTH * HEIGHT);
    if (!(difference < MOST_DIFFERENCE)) throw new Error(`${name} differs from the picture by hand by ${difference} of 255`);
  }
  // Reading a pixel makes the browser finish drawing.
  const contenders = Object.entries(painters).map(([name, { canvas, frame }]) => [name, { run: () => (frame(), pixelsOf(canvas, 1, 1)) }]);
  return race(Object.fromEntries(contenders), turns);
}
