// The race to move and draw sprites on a 2D canvas. SpritesGame.java is Pekoe's side.
import * as kontra from "kontra";
import * as little from "littlejsengine";
import Phaser from "phaser";
import { race } from "./race.js";

const WIDTH = 1280;
const HEIGHT = 720;
const DT = 1 / 60;
const SIDE = 16;

/** @typedef {{x: number, y: number, dx: number, dy: number, angle: number, spin: number, tint?: number}} Mover */
/** @typedef {{frame: () => void, canvas: HTMLCanvasElement}} Painter */
/** @typedef {(movers: Mover[], image: HTMLImageElement, turned: boolean) => Promise<Painter>} Setup */

const newCanvas = () => Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });

/** @param {Mover} mover */
function move(mover) {
  mover.x += mover.dx * DT;
  mover.y += mover.dy * DT;
  mover.angle += mover.spin * DT;
  if (mover.x <= 0 || mover.x >= WIDTH) [mover.x, mover.dx] = [mover.x <= 0 ? 0 : WIDTH, -mover.dx];
  if (mover.y <= 0 || mover.y >= HEIGHT) [mover.y, mover.dy] = [mover.y <= 0 ? 0 : HEIGHT, -mover.dy];
}

/** @param {number} color */
const channels = (color) => [16, 8, 0].map((shift) => ((color >> shift) & 255) / 255);

/**
 * Each mover's image, made ahead of time. Those of one tint share it.
 * @param {HTMLImageElement} image
 * @param {Mover[]} movers
 */
async function tintedCopies(image, movers) {
  const copies = new Map();
  for (const tint of new Set(movers.map((mover) => mover.tint))) {
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(SIDE, SIDE).getContext("2d"));
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, SIDE, SIDE);
    const shares = [...channels(tint ?? 0xffffff), 1];
    pixels.data.set(pixels.data.map((value, i) => value * shares[i % 4]));
    copies.set(tint, await createImageBitmap(tint === undefined ? image : pixels));
  }
  return movers.map((mover) => copies.get(mover.tint));
}

/** @type {Record<string, Setup>} */
const PAINTERS = {
  async limit(movers, image, turned) {
    const canvas = newCanvas();
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    const bitmaps = await tintedCopies(image, movers);
    const frame = () => {
      context.resetTransform();
      context.fillRect(0, 0, WIDTH, HEIGHT);
      for (let i = 0; i < movers.length; i++) {
        const [mover, bitmap] = [movers[i], bitmaps[i]];
        move(mover);
        if (turned) {
          const [cos, sin] = [Math.cos(mover.angle), Math.sin(mover.angle)];
          context.setTransform(cos, sin, -sin, cos, mover.x, mover.y);
          context.drawImage(bitmap, -SIDE / 2, -SIDE / 2);
        } else {
          context.drawImage(bitmap, Math.round(mover.x - SIDE / 2), Math.round(mover.y - SIDE / 2));
        }
      }
    };
    return { canvas, frame };
  },

  Phaser: (movers, image) =>
    new Promise((resolve) => {
      /** @type {Phaser.GameObjects.Image[]} */
      let sprites = [];
      let time = 0;
      const game = new Phaser.Game({
        type: Phaser.CANVAS,
        width: WIDTH,
        height: HEIGHT,
        roundPixels: true,
        banner: false,
        audio: { noAudio: true },
        scene: {
          /** @this {Phaser.Scene} */
          create() {
            this.textures.addImage("sprite", image);
            sprites = movers.map((mover) => this.add.image(mover.x, mover.y, "sprite"));
            setTimeout(() => {
              game.loop.sleep();
              resolve({ canvas: game.canvas, frame });
            });
          },
        },
      });
      const frame = () => {
        movers.forEach((mover, i) => {
          move(mover);
          sprites[i].setPosition(mover.x, mover.y).setRotation(mover.angle);
        });
        game.step((time += 1000 * DT), 1000 * DT);
      };
    }),

  async Kontra(movers, image) {
    const { canvas, context } = kontra.init(newCanvas());
    const sprites = movers.map(() => kontra.Sprite({ image, anchor: { x: 0.5, y: 0.5 } }));
    const frame = () => {
      context.clearRect(0, 0, WIDTH, HEIGHT);
      movers.forEach((mover, i) => {
        move(mover);
        const sprite = sprites[i];
        sprite.x = Math.round(mover.x);
        sprite.y = Math.round(mover.y);
        sprite.rotation = mover.angle;
        sprite.render();
      });
    };
    return { canvas, frame };
  },

  async LittleJS(movers, image) {
    little.setGLEnable(false);
    little.setDebugWatermark(false);
    little.setEngineManualStep(true);
    little.setCanvasFixedSize(little.vec2(WIDTH, HEIGHT));
    little.setCameraScale(1);
    little.setCameraPos(little.vec2(WIDTH / 2, -HEIGHT / 2));
    const [place, size] = [little.vec2(), little.vec2(SIDE)];
    const colors = movers.map(({ tint }) => (tint === undefined ? undefined : little.rgb(...channels(tint))));
    const render = () => {
      const tile = little.tile(0, SIDE);
      movers.forEach((mover, i) => little.drawTile(place.set(Math.round(mover.x), -Math.round(mover.y)), size, tile, colors[i], mover.angle));
    };
    await little.engineInit(undefined, undefined, undefined, render, undefined, [image.src], document.body.appendChild(document.createElement("div")));
    return { canvas: little.mainCanvas, frame: () => (movers.forEach(move), little.engineStep(1)) };
  },
};

/** Which pixels a sprite covers. Reading them also makes the browser finish drawing. */
function coverage(/** @type {HTMLCanvasElement} */ canvas, width = WIDTH, height = HEIGHT) {
  const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(0, 0, width, height);
  return Array.from({ length: width * height }, (_, i) => data[4 * i + 2] * data[4 * i + 3] > 128 * 255);
}

/** @type {(frames: Record<string, any>, peers: string[], turned: boolean) => Promise<Record<string, Painter>>} */
async function setUpPainters(frames, peers, turned) {
  const image = new Image();
  image.src = frames.Wasm.pekoeSite.manifest.assets["assets/sprite.png"].file;
  await image.decode();
  /** @type {Mover[]} */
  const start = frames.Wasm.pekoe.entities().map((/** @type {any} */ e) => ({ ...e.Position, ...e.Velocity, angle: e.Rotation?.angle ?? 0, spin: e.Spin?.rate ?? 0, tint: e.Tint?.color }));
  /** @type {Record<string, Painter>} */
  const painters = {};
  for (const [name, frame] of Object.entries(frames)) {
    // Only the frames that are timed may be drawn, and the canvas must have the whole frame to itself.
    frame.requestAnimationFrame = () => {};
    frame.document.querySelector("#hints").hidden = true;
    painters[name] = { canvas: frame.document.querySelector("#stage canvas"), frame: () => frame.pekoe.step(1) };
  }
  for (const name of peers) painters[name] = await PAINTERS[name](start.map((mover) => ({ ...mover })), image, turned);
  return painters;
}

/** @type {(painters: Record<string, Painter>, turns: number) => Promise<object>} */
function racePainters(painters, turns) {
  const contenders = Object.entries(painters).map(([name, { canvas, frame }]) => [name, { run: () => (frame(), coverage(canvas, 1, 1)) }]);
  return race(Object.fromEntries(contenders), turns);
}

/** @type {(frames: Record<string, any>, turned: boolean, turns: number) => Promise<object>} */
export async function raceSprites(frames, turned, turns) {
  const painters = await setUpPainters(frames, Object.keys(PAINTERS), turned);
  const pictures = Object.entries(painters).map(([name, { canvas, frame }]) => {
    Array.from({ length: 5 }, frame);
    return { name, covered: coverage(canvas) };
  });
  for (const { name, covered } of pictures) {
    // Edges differ by up to half a pixel. Unrelated pictures would agree on about half of their pixels.
    const agreement = covered.filter((on, i) => on === pictures[0].covered[i]).length / covered.length;
    if (agreement < 0.85) throw new Error(`${name} and Pekoe agree on only ${agreement} of their pixels`);
  }
  return racePainters(painters, turns);
}

/** A picture's red, green and blue after a few frames, as they would be over black. */
function colorsOf(/** @type {Painter} */ { canvas, frame }) {
  Array.from({ length: 5 }, frame);
  const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(0, 0, WIDTH, HEIGHT);
  return data.map((value, i) => (value * data[i | 3]) / 255);
}

/**
 * Phaser tints only with WebGL, and Kontra not at all.
 * @type {(frames: Record<string, any>, turns: number) => Promise<object>}
 */
export async function raceTints(frames, turns) {
  const painters = await setUpPainters(frames, ["limit", "LittleJS"], false);
  const expected = colorsOf(painters.limit);
  for (const name of ["Wasm", "JS", "LittleJS", "plain Wasm"]) {
    const colors = colorsOf(painters[name]);
    let agreeing = 0;
    for (let at = 0; at < colors.length; at += 4) agreeing += Number([0, 1, 2].every((i) => Math.abs(colors[at + i] - expected[at + i]) <= 4));
    const agreement = agreeing / (WIDTH * HEIGHT);
    // The untinted picture shows that the check can fail.
    if (agreement >= 0.99 === name.startsWith("plain")) throw new Error(`${name} agrees with the limit on ${agreement} of its pixels`);
  }
  return racePainters(painters, turns);
}
