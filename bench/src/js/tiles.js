// 1,000 boxes that run, turn at walls and hop among tiles. TileScene is Pekoe's side, with the same map and rules.
import Phaser from "phaser";
import { race } from "./race.js";

const BODIES = 1000;
const SIDE = 100;
const CELL = 16;

/** @type {(column: number, row: number) => boolean} */
const isWall = (column, row) => column % 99 === 0 || row % 99 === 0 || (row % 5 === 4 && (column + 3 * row) % 11 < 7) || (row % 5 === 3 && (column + row) % 23 === 0);

/** @returns {Promise<{tick: () => void, held: () => number}>} */
function phaserScene() {
  return new Promise((resolve) => {
    /** @this {Phaser.Scene} */
    function create() {
      const data = Array.from({ length: SIDE }, (_, row) => Array.from({ length: SIDE }, (_, column) => (isWall(column, row) ? 0 : -1)));
      const map = this.make.tilemap({ data, tileWidth: CELL, tileHeight: CELL });
      const layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(0, []));
      layer.setCollision(0);
      const boxes = Array.from({ length: BODIES }, (_, i) => this.physics.add.existing(this.add.zone(40 + 30 * (i % 50), 24 + 80 * Math.floor(i / 50), 12, 12)));
      const bodies = boxes.map((box, i) => /** @type {Phaser.Physics.Arcade.Body} */ (box.body).setVelocityX(i % 2 ? 90 : -90));
      const { world } = this.physics;
      this.physics.add.collider(boxes, layer);
      // Only bodies that meet each other need the tree.
      world.useTree = false;
      this.game.loop.sleep();
      let ticks = 0;
      resolve({
        tick() {
          ticks++;
          for (let i = 0; i < BODIES; i++) {
            const { blocked, velocity } = bodies[i];
            velocity.x = blocked.left ? 90 : blocked.right ? -90 : velocity.x;
            if (blocked.down && (ticks + i) % 60 === 0) velocity.y = -400;
          }
          world.update(0, 1000 / 60);
          world.postUpdate();
        },
        held: () => boxes.filter(({ x, y }) => Math.min(x, y) > CELL && Math.max(x, y) < (SIDE - 1) * CELL).length,
      });
    }
    const physics = { default: "arcade", arcade: { gravity: { x: 0, y: 900 }, fixedStep: false } };
    new Phaser.Game({ type: Phaser.CANVAS, width: 16, height: 16, banner: false, audio: { noAudio: true }, physics, scene: { create } });
  });
}

/**
 * @param {import("./race.js").Builds} builds
 * @param {number} turns
 */
export async function raceTiles(builds, turns) {
  /** @type {Record<string, {tick: () => void, held: () => number}>} */
  const scenes = { "Phaser Arcade": await phaserScene() };
  for (const [name, build] of Object.entries(builds)) {
    scenes[name] = build.tiles(SIDE);
    scenes[`${name} on the large map`] = build.tiles(2000);
  }
  const times = await race(Object.fromEntries(Object.entries(scenes).map(([name, { tick }]) => [name, { run: tick }])), turns);
  for (const [name, { held }] of Object.entries(scenes)) {
    // This shows that the tiles collide at all. Only Pekoe promises that no body passes a wall.
    if (held() < (name === "Phaser Arcade" ? BODIES / 2 : BODIES)) throw new Error(`${name} kept only ${held()} bodies inside the walls`);
  }
  return times;
}
