// The house is painted as if by day. The game's lighting brings the night.
import { at, box, CREAM, disc, faded, GOLD, gradient, INK, inked, line, mirrored, oval, painted, panorama, plain, puff, shape, sheet, tile, times, tube, turned } from "./pen.js";
import { between, oneOf, seed } from "./random.js";

seed("manor");
const WALL = "#3f807c";
const OAK = "#96603f";
const DARK_OAK = "#74472f";
const SKIN = "#f3cba8";

const damask = (x, y) => at(x, y, 1, mirrored(shape("M0-26Q10-12 2-2Q16-16 20-2Q12-4 4 5Q14 6 12 16Q6 10 0 24Z", "#559690")));
const curtain = [painted("M-126-290H-34Q-44-120-100-40Q-84 40-88 112H-130Z", "#b8424e", line("M-60-290Q-66-130-108-44M-88-290Q-90-140-114-44M-112-30Q-104 40-108 112", "#8f2f43", 6)), box(-130, -48, 36, 10, GOLD, 5)];
const casement = (...sky) => [painted("M-88 84V-180A88 88 0 0 1 88-180V84Z", "url(#night)", times(26, () => disc(between(-84, 84), between(-260, 0), between(1, 2.2), "#fff")), sky,
  [-70, -10, 64].map((x) => shape(puff(x, 80, 50, between(30, 60), 10), "#4a64b4")), line("M0-270V84M-88-180H88M-88-92H88M-88-4H88", "#f3e9d6", 6)),
line("M-88 84V-180A88 88 0 0 1 88-180V84", "#f3e9d6", 9), box(-102, 82, 204, 13, "#f3e9d6"), mirrored(curtain), shape(`M-136-304H136V-276${"q-34 40-68 0".repeat(4)}Z`, "#a63748"), tube("M-144-304H144", GOLD, 6)];
const eyes = (y) => [mirrored(oval(8, y, 5, 4, "#fff")), plain(disc(-10, y, 2, INK), disc(6, y, 2, INK)), mirrored(line(`M3 ${y - 6}l11-3`))];
const colonel = [shape("M-48 76Q-46 26 0 24T48 76Z", "#c8423f"), tube("M-30 32 26 76", "#7fa8e0", 7), mirrored(oval(36, 36, 13, 6, GOLD)), oval(0, -6, 23, 30, SKIN), eyes(-12),
  mirrored(shape("M0 2Q16-4 34 4Q38-2 36-8Q48 16 20 16Q6 16 0 8Z", CREAM)), oval(0, -1, 5, 6, "#e58c80")];
const dowager = [shape("M-46 76Q-36 30 0 26T46 76Z", "#8a62b0"), shape(puff(0, -34, 28, 30, 10), "#e6e2ea"), oval(0, 0, 20, 27, SKIN), eyes(-6), line("M0-4-5 8H1M-6 17Q0 13 6 17"), times(7, (i) => disc(7 * i - 21, 42 - (i - 3) ** 2, 3.4, CREAM))];
const spaniel = [shape(puff(0, 50, 34, 16, 12), CREAM), oval(0, 4, 24, 28, "#f1dcc0"), mirrored(shape(puff(29, 10, 11, 28, 8), "#b5703f")), eyes(-4), oval(0, 11, 6, 4, INK), mirrored(line("M0 14Q2 24 11 20"))];
const portrait = (x, y, scale, round, sitter) => {
  const outline = round ? "M0-78A58 78 0 0 0 0 78A58 78 0 0 0 0-78Z" : "M-56-76H56V76H-56Z";
  return at(x, y, scale, line("M-30-70 0-124 30-70"), disc(0, -124, 4, GOLD), painted(outline, "#54486a", inked(INK, 1.6, sitter)), tube(outline, "#dfa83c", 12), line(outline, "#fbdc84", 2.5), shape(puff(0, -84, 16, 8, 7), "#dfa83c"));
};
const shelves = [box(-96, -250, 192, 640, DARK_OAK), mirrored(box(6, 116, 78, 200, OAK, 4), disc(18, 200, 4, GOLD)), shape("M-106-250V-264H-30L0-286 30-264H106V-250Z", OAK), times(5, (row) => [box(-84, -238 + 68 * row, 168, 58, "#46302c"),
  inked(INK, 1.2, times(12, (i) => {
    const high = between(36, 54);
    return [box(-83 + 13.9 * i, -180 + 68 * row - high, 13, high, oneOf("#b8424e", "#4c7ab0", "#d9b070", "#5c9468", "#8a5a8c")), line(`M${-80 + 13.9 * i} ${-172 + 68 * row - high}h7`, "#f5d98c", 2)];
  }))])];

panorama("manor-far", 780, gradient("night", "#5674e0", "#a9c6ff") + box(-40, 0, 1680, 780, WALL),
  times(16, (i) => box(100 * i + 47, 0, 6, 480, "#397672")), times(112, (i) => damask(100 * (i % 16), 80 + 64 * Math.floor(i / 16))),
  box(-1, -6, 1602, 46, "#d9c9a8"), times(50, (i) => box(32 * i, 22, 16, 12, "#b09c7c")), box(-1, 470, 1602, 320, OAK),
  inked("#45302f", 1.8, line("M0 40H1600"), times(32, (i) => [box(100 * (i % 16) + 12, 504 + 140 * Math.floor(i / 16), 76, 116, DARK_OAK, 3), plain(box(100 * (i % 16) + 22, 514 + 140 * Math.floor(i / 16), 56, 96, "#8a573a"))]),
    plain(box(-1, 466, 1602, 18, "#b47a4e")), line("M0 466H1600M0 484H1600"),
    at(220, 366, 1, casement(faded(0.3, disc(28, -150, 58, "#fff")), disc(28, -150, 38, "#fffff0"), disc(16, -158, 8, "#e6e9f2"), disc(40, -134, 5, "#e6e9f2"))), at(1020, 366, 1, casement()),
    portrait(520, 250, 1.1, false, colonel), portrait(720, 270, 0.9, true, dowager), portrait(1270, 240, 0.72, true, spaniel), at(1470, 400, 1, shelves)));

const STEEL = "#c5cfdc";
const prop = (width, height, ...parts) => [-width / 2, -height, width, height + 10, inked(INK, 2, parts)];
const stand = [mirrored(tube("M0-22Q14-18 20 3", OAK, 4)), tube("M0-20V-62", OAK, 6), box(-30, -68, 60, 8, OAK, 3)];

sheet("manor", 720, 1, {
  0: prop(84, 236, box(-28, -34, 56, 40, OAK), box(-21, -150, 42, 118, OAK), box(-12, -138, 24, 92, "#46302c", 10), line("M0-136 3-70", GOLD), disc(3, -64, 8, GOLD), shape("M-30-148V-204Q-14-204 0-220Q14-204 30-204V-148Z", DARK_OAK),
    disc(0, -226, 5, GOLD), disc(0, -178, 21, CREAM), line("M0-194V-178L-6-188")),
  1: prop(100, 216, tube("M36 4V-190", OAK, 2.5), shape("M36-212 40-190Q50-196 47-170Q42-178 32-176V-190Z", STEEL), mirrored(tube("M10-70 12-6", STEEL, 12), shape("M4 5V-6H18L28 5Z", STEEL), disc(11, -38, 7, STEEL)),
    tube("M-24-120-30-76M24-120 30-96 36-104", STEEL, 9), shape("M-17-86-22-66H22L17-86Z", STEEL), painted("M-22-128H22Q24-98 14-84H-14Q-24-98-22-128Z", STEEL, box(0, -130, 30, 50, "#9ba8bd")), mirrored(oval(24, -123, 11, 8, STEEL)),
    shape("M0-164C0-190-30-190-30-160Q-18-176-4-162Z", "#d9484e"), box(-14, -166, 28, 37, STEEL, 12), box(-11, -154, 22, 6, INK, 2), line("M-5-142v6M0-142v7M5-142v6", INK, 1.3)),
  2: prop(140, 176, stand, at(0, -94, 1, [-66, 64, -40, 38, -14, 12].map((degrees) => turned(degrees, shape("M0 0Q-20-44 0-72Q18-44 0 0Z", "#4f9c62"), line("M0-4V-56", "#2f6b48", 1.3)))),
    painted("M-20-100H20Q26-74 11-68H-11Q-26-74-20-100Z", CREAM, line("M-24-86q6-8 12 0t12 0t12 0t12 0", "#3d62b4", 3))),
  3: prop(124, 134, mirrored(tube("M34-16 38 3", DARK_OAK, 5)), shape("M-38-40C-56-140 56-140 38-40Z", "#c8525c"), plain(times(3, (i) => disc(18 * i - 18, -92, 2.2, "#8f2f43"))), box(-42, -42, 84, 28, "#d8666c", 7), mirrored(box(34, -64, 20, 48, "#c8525c", 10)),
    tube("M24-46Q34-30 22-18", "#f0a04c", 5), oval(4, -53, 26, 14, "#f0a04c"), shape("M-30-56-29-74-21-67H-15L-7-74-6-56Q-18-42-30-56Z", "#f0a04c"), line("M-26-59q2 3 5 0M-15-59q2 3 5 0M6-66v8M14-65v8", INK, 1.4)),
  4: prop(80, 170, box(-22, -8, 44, 14, "#e3dccb"), box(-15, -88, 30, 80, "#efe8d6"), line("M-7-80V-16M0-80V-16M7-80V-16", "#b9ae9c", 1.5), box(-21, -96, 42, 9, "#e3dccb"), shape("M-8-96-26-116Q0-132 26-116L8-96Z", CREAM),
    shape("M10-124Q22-150 4-160Q-14-162-14-146L-22-136-14-134Q-16-120 0-124Z", CREAM), shape(puff(7, -150, 10, 10, 7), "#e3dccb"), line("M-11-145h5", INK, 1.5)),
  
  shade: [-48, -40, 96, 76, inked(INK, 2, line(times(13, (i) => `M${6.5 * i - 39} 18v12`), "#f6b850", 2.4), painted(`M-20-32H20Q24-4 42 16${"q-10.5 10-21 0".repeat(4)}Q-24-4-20-32Z`, "#ffd884", oval(0, 4, 22, 30, "#fff5cc"), line("M-10-32Q-12-4-21 16M0-32V16M10-32Q12-4 21 16", "#e8a648", 1.4)))],
  tuft: prop(56, 26, line("M10 0Q26 2 24-12", "#e8a0a0", 1.8), shape("M-18 1Q-6-18 6-14Q14-10 12 1Z", "#b9aeb0"), disc(-6, -14, 5, "#e8b8b8"), plain(disc(-11, -5, 1.3, INK), disc(-18, 0, 2, "#e07880"))),
  sprig: prop(56, 36, box(-22, -8, 44, 11, "#4c7ab0", 2), box(-17, -18, 38, 10, "#b8424e", 2), box(-19, -27, 32, 9, "#d9b070", 2)),
});

tile("manor-ground", 192, "#3c2a30", times(6, (row) => times(4, (i) => box(64 * i - 32 * (row % 2) + 2, 32 * row + 2, 60, 28, ["#63403e", "#583a3c", "#6c4640"][(i + row * row) % 3], 4))));
