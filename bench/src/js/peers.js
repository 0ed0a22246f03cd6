// The peers, each used as its own documentation shows.
import RAPIER from "@dimforge/rapier2d-compat";
import boxIntersect from "box-intersect";
import Flatbush from "flatbush";
import RTree from "../../../node_modules/phaser/src/structs/RTree.js";

/** @typedef {import("./scenes.js").Frame} Frame */
/** @typedef {(a: number, b: number) => void} Visit */

/**
 * @typedef {object} Finder
 * @property {(frame: Frame) => void} move Puts the boxes in place. Not timed.
 * @property {(visit: Visit) => void} find Finds the pairs. Timed.
 * @property {(visit: Visit) => void} [list] Reads the pairs out, if find leaves them in the engine.
 * @property {() => void} [free]
 */

export const peersReady = RAPIER.init();

/** @type {Record<string, (first: Frame) => Finder>} */
export const PEERS = {
  flatbush(first) {
    let boxes = first;
    const n = first.length / 4;
    return {
      move: (frame) => (boxes = frame),
      find(visit) {
        const index = new Flatbush(n);
        for (let at = 0; at < 4 * n; at += 4) index.add(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
        index.finish();
        for (let i = 0, at = 0; i < n; i++, at += 4) {
          for (const j of index.search(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3])) {
            if (j > i) visit(i, j);
          }
        }
      },
    };
  },

  "box-intersect"(first) {
    const boxes = Array.from({ length: first.length / 4 }, () => [0.5, 0.5, 0.5, 0.5]);
    return {
      move: (frame) => boxes.forEach((box, i) => box.forEach((_, side) => (box[side] = frame[4 * i + side]))),
      find: (visit) => boxIntersect(boxes, (a, b) => void visit(a, b)),
    };
  },

  // Arcade Physics clears and reloads this tree on every step, then searches it for each body.
  "Phaser Arcade"(first) {
    const bodies = Array.from({ length: first.length / 4 }, (_, id) => ({ id, left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 }));
    /** @type {RTree<(typeof bodies)[number]>} */
    const tree = new RTree(16);
    return {
      move(frame) {
        for (const body of bodies) {
          [body.left, body.top, body.right, body.bottom] = frame.subarray(4 * body.id, 4 * body.id + 4);
        }
      },
      find(visit) {
        tree.clear();
        tree.load(bodies);
        for (const body of bodies) {
          for (const other of tree.search({ minX: body.left, minY: body.top, maxX: body.right, maxY: body.bottom })) {
            if (other.id > body.id) visit(body.id, other.id);
          }
        }
      },
    };
  },

  Rapier(first) {
    const world = new RAPIER.World({ x: 0, y: 0 });
    /** @type {(frame: Frame, i: number) => {x: number, y: number}} */
    const centre = (frame, i) => ({ x: (frame[4 * i] + frame[4 * i + 2]) / 2, y: (frame[4 * i + 1] + frame[4 * i + 3]) / 2 });
    const sensors = Array.from({ length: first.length / 4 }, (_, i) => {
      const { x, y } = centre(first, i);
      const shape = RAPIER.ColliderDesc.cuboid(x - first[4 * i], y - first[4 * i + 1]);
      // Colliders without a body are fixed, and are never paired with each other.
      const body = world.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y));
      return world.createCollider(shape.setSensor(true).setActiveCollisionTypes(RAPIER.ActiveCollisionTypes.ALL), body);
    });
    const numbers = new Map(sensors.map((sensor, i) => [sensor, i]));
    return {
      move: (frame) => sensors.forEach((sensor, i) => sensor.parent()?.setTranslation(centre(frame, i), true)),
      find: () => world.step(),
      list(visit) {
        sensors.forEach((sensor, i) =>
          world.intersectionPairsWith(sensor, (other) => {
            const j = numbers.get(other) ?? -1;
            if (j > i && world.intersectionPair(sensor, other)) visit(i, j);
          }),
        );
      },
      free: () => world.free(),
    };
  },
};
