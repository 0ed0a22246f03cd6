// Pieces of SVG. Each call returns text, and a list of them may stand wherever one may.
import { writeFileSync } from "node:fs";
import { argv } from "node:process";
import { between } from "./random.js";

export const INK = "#33263a";
export const CREAM = "#fffaf0";
export const GOLD = "#efb83e";
export const COBALT = "#24469c";

const join = (parts) => parts.flat(Infinity).join("");
const rounded = (svg) => svg.replace(/-?\d+\.\d{3,}(e-\d+)?/g, (number) => String(Number(Number(number).toFixed(Math.abs(number) < 2 ? 3 : 1))));

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
export const line = (d, color, width) => `<path d="${[d].flat(Infinity).join("")}" fill="none"${color ? ` stroke="${color}"` : ""}${width ? ` stroke-width="${width}"` : ""}/>`;
export const oval = (x, y, across, down, fill) => `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="${fill}"/>`;
export const disc = (x, y, radius, fill) => oval(x, y, radius, radius, fill);
export const box = (left, top, width, height, fill, corner = 0) => `<rect x="${left}" y="${top}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`;
export const at = (x, y, scale, ...parts) => `<g transform="translate(${x} ${y}) scale(${scale})">${join(parts)}</g>`;
export const turned = (degrees, ...parts) => `<g transform="rotate(${degrees})">${join(parts)}</g>`;
export const faded = (opacity, ...parts) => `<g opacity="${opacity}">${join(parts)}</g>`;
export const inked = (color, width, ...parts) => `<g stroke="${color}" stroke-width="${width}">${join(parts)}</g>`;
export const plain = (...parts) => `<g stroke="none">${join(parts)}</g>`;
export const mirrored = (...parts) => join([parts, at(0, 0, "-1 1", parts)]);

/** A coloured line with an outline. */
export const tube = (d, color, width, edge = INK) => line(d, edge, width + 3.4) + line(d, color, width);

let clips = 0;

/** A filled outline, with a pattern that stays inside it. */
export function painted(d, fill, ...pattern) {
  const id = `c${clips++}`;
  return `<clipPath id="${id}"><path d="${d}"/></clipPath>${plain(shape(d, fill))}<g clip-path="url(#${id})" stroke="none">${join(pattern)}</g>${line(d)}`;
}

/** The outline of a cloud or a bush: an oval with a scalloped edge. */
export function puff(x, y, across, down, bumps) {
  const points = times(bumps, (i) => {
    const angle = (2 * Math.PI * (i + between(-0.25, 0.25))) / bumps;
    return [x + across * Math.cos(angle) * between(0.93, 1.05), y + down * Math.sin(angle) * between(0.93, 1.05)];
  });
  return `M${points.at(-1)}${points.map((point, i) => {
    const radius = 0.6 * Math.hypot(point[0] - points.at(i - 1)[0], point[1] - points.at(i - 1)[1]);
    return `A${radius} ${radius} 0 0 1 ${point}`;
  }).join("")}Z`;
}

/** So many things, strewn over an oval. */
export const strewn = (count, x, y, across, down, make) => times(count, (i) => {
  const reach = Math.sqrt((i + 0.5) / count);
  const angle = 2.4 * i + between(-0.3, 0.3);
  return make(x + across * reach * Math.cos(angle), y + down * reach * Math.sin(angle), i);
});

/** Foliage, lit from the top left, in a shadow, a body colour and a highlight. */
export function foliage(x, y, across, down, [dark, middle, light]) {
  const bumps = Math.round(7 + (across + down) / 11);
  return [painted(puff(x, y, across, down, bumps), dark,
    shape(puff(x - across * 0.16, y - down * 0.22, across * 0.92, down * 0.86, bumps), middle),
    shape(puff(x - across * 0.32, y - down * 0.48, across * 0.5, down * 0.4, 8), light)),
  line(strewn(Math.round((across * down) / 130), x, y, across * 0.8, down * 0.8, (a, b) => `M${a - 4} ${b}q4 5 8 0`), dark, 1.5)];
}

export const gradient = (id, ...colors) => `<linearGradient id="${id}" x2="0" y2="1">${
  join(colors.map((color, i) => `<stop offset="${i / (colors.length - 1)}" stop-color="${color}"/>`))}</linearGradient>`;

export const svg = (left, top, width, height, ...parts) => rounded(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">${join(parts)}</svg>\n`);

export const save = (name, text) => writeFileSync(`../../elevenses/${name}`, text);

/**
 * Packs drawings into a sprite sheet. Each is [left, top, width, height, ...parts], and its pivot is (0, 0).
 * Returns a function from a name to its parts.
 */
export function sheet(name, width, scale, drawings) {
  let [x, y, bottom] = [0, 0, 0];
  const frames = [];
  const parts = Object.entries(drawings).sort((a, b) => b[1][3] - a[1][3]).map(([key, [left, top, across, down, ...drawing]]) => {
    const [w, h] = [Math.ceil(across * scale), Math.ceil(down * scale)];
    if (x + w > width) [x, y] = [0, bottom + 2];
    frames.push(`"${key}":${JSON.stringify({ frame: { x, y, w, h }, pivot: { x: (-left * scale) / w, y: (-top * scale) / h } })}`);
    const placed = at(x - left * scale, y - top * scale, scale, drawing);
    [x, bottom] = [x + w + 2, Math.max(bottom, y + h)];
    return placed;
  });
  save(`${name}.svg`, svg(0, 0, width, bottom, parts));
  save(`${name}.json`, rounded(`{"frames":{\n${frames.join(",\n")}\n},"meta":{"image":"${name}.svg","scale":${scale}}}\n`));
  return (key) => drawings[key].slice(4);
}

export const PANORAMA = 1600;

/**
 * A strip that repeats sideways, for `render` to turn into a bitmap, less a margin of 40 at each side. The filter makes it a
 * watercolour: lines wander, washes pool at their edges, and the pigment is uneven.
 */
export function panorama(name, height, behind, ...parts) {
  const repeated = (part, i) => `<g id="p${i}">${join([part])}</g><use href="#p${i}" x="${-PANORAMA}"/><use href="#p${i}" x="${PANORAMA}"/>`;
  const noise = (frequency, octaves) => `<feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="${octaves}" stitchTiles="stitch" x="0" y="0" width="${PANORAMA}" height="${height}"/><feTile/>`;
  writeFileSync(`${argv[2]}/${name}.svg`, svg(-40, 0, PANORAMA + 80, height,
    `<filter id="wash" filterUnits="userSpaceOnUse" x="-40" y="0" width="${PANORAMA + 80}" height="${height}" color-interpolation-filters="sRGB">
    ${noise(0.04, 1)}<feDisplacementMap in="SourceGraphic" scale="4" xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation="0.45" result="wet"/>
    <feGaussianBlur stdDeviation="3"/><feComposite in="wet" operator="arithmetic" k2="1.22" k3="-0.22" result="pooled"/>
    ${noise(0.015, 5)}<feColorMatrix values="1 0 0 0 0 0.8 0 0 0 0.12 0.4 0 0 0 0.36 0 0 0 0 1"/>
    <feComposite in2="pooled" operator="arithmetic" k1="0.13" k3="0.94"/></filter>`,
    behind, `<g filter="url(#wash)">${behind}${join(parts.map(repeated))}</g>`));
}

/** A square of ground that repeats both ways. */
export const tile = (name, size, fill, ...parts) => save(`${name}.svg`, svg(0, 0, size, size, box(0, 0, size, size, fill), parts));
