// The peers that bring no types, as far as the benchmark uses them.
declare module "box-intersect" {
  export default function boxIntersect(boxes: number[][], visit: (a: number, b: number) => void): void;
}

declare module "*/RTree.js" {
  type Box = { minX: number; minY: number; maxX: number; maxY: number };
  export default class RTree<Body> {
    constructor(maxEntries: number);
    clear(): void;
    load(bodies: Body[]): void;
    search(box: Box): Body[];
  }
}
