// The race to draw a scrolling view of three layers of tiles. MapGame.java is Pekoe's side.
import Phaser from "phaser";
import { race } from "./race.js";

const WIDTH = 1280;
const HEIGHT = 720;
const SIDE = 100;
const FRAME_MS = 1000 / 60;

/** Frames are timed in batches, so that those which paint new parts of the map count too. */
const BATCH = 30;

/** @type {((x: number, y: number) => number)[]} */
const LAYERS = [(x, y) => (x * 7 + y * 13) % 4, (x, y) => ((x + y * 2) % 3 === 0 ? 4 + (x % 2) : -1), (x, y) => ((x * 3 + y) % 7 === 0 ? 6 + (y % 2) : -1)];

/** @type {(travelled: number, length: number) => number} */
const toAndFro = (travelled, length) => length - Math.abs((travelled % (2 * length)) - length);

/** @type {(canvas: HTMLCanvasElement, width: number, height: number) => Uint8ClampedArray} */
export const pixelsOf = (canvas, width, height) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(0, 0, width, height).data;

/** @type {(image: HTMLImageElement) => Promise<import("./sprites.js").Painter>} */
const phaser = (image) =>
  new Promise((resolve) => {
    const game = new Phaser.Game({
      type: Phaser.CANVAS,
      width: WIDTH,
      height: HEIGHT,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      scene: {
        /** @this {Phaser.Scene} */
        create() {
          this.textures.addImage("tiles", image);
          for (const tileAt of LAYERS) {
            const data = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => tileAt(x, y)));
            const map = this.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
            map.createLayer(0, /** @type {Phaser.Tilemaps.Tileset} */ (map.addTilesetImage("tiles")));
          }
          let tick = 0;
          const frame = () => {
            tick++;
            this.cameras.main.setScroll(toAndFro(tick * 3, 320), toAndFro(tick * 5, 880));
            game.step(tick * FRAME_MS, FRAME_MS);
          };
          setTimeout(() => {
            game.loop.sleep();
            resolve({ canvas: game.canvas, frame });
          });
        },
      },
    });
  });

/** @type {(frame: any) => import("./sprites.js").Painter} */
export function painterOf(frame) {
  // Only the frames that are timed may be drawn, and the canvas must have the whole frame to itself.
  frame.requestAnimationFrame = () => {};
  frame.document.querySelector("#hints").hidden = true;
  return { canvas: frame.document.querySelector("#stage canvas"), frame: () => frame.pekoe.step(1) };
}

/** @type {(frames: Record<string, any>, turns: number) => Promise<object>} */
export async function raceMaps(frames, turns) {
  const image = new Image();
  image.src = frames.Wasm.pekoeSite.manifest.assets["assets/tiles.png"].file;
  await image.decode();
  /** @type {Record<string, import("./sprites.js").Painter>} */
  const painters = { Phaser: await phaser(image) };
  for (const [name, frame] of Object.entries(frames)) painters[name] = painterOf(frame);
  const pictures = Object.entries(painters).map(([name, { canvas, frame }]) => {
    Array.from({ length: 5 }, frame);
    return { name, bytes: pixelsOf(canvas, WIDTH, HEIGHT) };
  });
  for (const { name, bytes } of pictures) {
    const agreement = bytes.filter((value, i) => value === pictures[0].bytes[i]).length / bytes.length;
    if (agreement < 0.99) throw new Error(`${name} and Phaser agree on only ${agreement} of their pixels`);
  }
  // Reading a pixel makes the browser finish drawing.
  const contenders = Object.entries(painters).map(([name, { canvas, frame }]) => [name, { batch: BATCH, run: () => Array.from({ length: BATCH }, () => (frame(), pixelsOf(canvas, 1, 1))) }]);
  return race(Object.fromEntries(contenders), turns);
}
