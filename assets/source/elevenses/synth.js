// A sound is a function from seconds to a level. Those with a memory must be called once for each sample, in order.
import { Buffer } from "node:buffer";
import { writeFileSync } from "node:fs";
import { between, seed } from "./random.js";

const RATE = 22050;
export const TURN = 2 * Math.PI;

export const noise = () => between(-1, 1);
export const mix = (...sounds) => (t) => sounds.reduce((sum, sound) => sum + sound(t), 0);
export const shaped = (sound, gain) => (t) => sound(t) * (typeof gain === "number" ? gain : gain(t));
export const after = (start, sound) => (t) => (t < start ? 0 : sound(t - start));
export const decay = (seconds, gain = 1) => (t) => gain * Math.exp(-t / seconds);
export const swell = (rise, hold, fall) => (t) => Math.min(1, t / rise) * Math.exp(-Math.max(0, t - hold) / fall);
export const glide = (from, to, seconds) => (t) => from * (to / from) ** Math.min(1, t / seconds);
export const vibrato = (hertz, depth) => (t) => hertz * (1 + depth * Math.min(1, 4 * t) * Math.sin(TURN * 5.5 * t));

/** Something struck. Each mode is [a multiple of the pitch, its level, the seconds in which it dies away]. */
export const struck = (hertz, modes) => (t) =>
  modes.reduce((sum, [times, level, seconds]) =>
    hertz * times > 0.46 * RATE ? sum : sum + level * Math.exp(-t / seconds) * Math.sin(TURN * hertz * times * t), 0);

/** Something blown or bowed, with a level for each harmonic. */
export function tone(pitch, levels) {
  let phase = 0;
  return (t) => {
    phase += (TURN * pitch(t)) / RATE;
    return levels.reduce((sum, level, i) => sum + level * Math.sin((i + 1) * phase), 0);
  };
}

/** A string, plucked at a share of its length. Higher harmonics die sooner. */
export const plucked = (hertz, share, seconds, slope) =>
  struck(hertz, Array.from({ length: 16 }, (_, i) => i + 1).map((n) =>
    [n * (1 + 0.0002 * n * n), Math.sin(Math.PI * n * share) / n ** slope, seconds / n ** 0.7]));

/** A band-pass filter, whose middle may move. */
export function band(sound, middle, sharpness) {
  let [x1, x2, y1, y2] = [0, 0, 0, 0];
  return (t) => {
    const angle = (TURN * (typeof middle === "number" ? middle : middle(t))) / RATE;
    const width = Math.sin(angle) / (2 * sharpness);
    const x = sound(t);
    const y = (width * (x - x2) + 2 * Math.cos(angle) * y1 - (1 - width) * y2) / (1 + width);
    [x2, x1, y2, y1] = [x1, x, y1, y];
    return y;
  };
}

/** A vowel: a buzz through the mouth's first three resonances. */
export function voice(pitch, first, second) {
  const buzz = () => mix(tone(pitch, Array.from({ length: 20 }, (_, i) => 1 / (i + 1))), shaped(noise, 0.12));
  return mix(band(buzz(), first, 5), shaped(band(buzz(), second, 7), 0.7), shaped(band(buzz(), 2500, 9), 0.25));
}

/** Writes a WAV file with its peak at so many decibels. Both ends fade, so that neither clicks. */
export function record(name, decibels, seconds, make) {
  seed(name);
  const sound = make();
  const levels = Array.from({ length: Math.round(seconds * RATE) }, (_, i) =>
    sound(i / RATE) * Math.min(1, i / 12, (1 - i / RATE / seconds) * 4));
  const gain = (32767 * 10 ** (decibels / 20)) / levels.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
  const file = Buffer.alloc(44 + 2 * levels.length);
  file.write("RIFF....WAVEfmt ");
  file.write("data", 36);
  const header = { 4: file.length - 8, 16: 16, 20: 0x10001, 24: RATE, 28: 2 * RATE, 32: 0x100002, 40: 2 * levels.length };
  Object.entries(header).forEach(([at, value]) => file.writeUInt32LE(value, Number(at)));
  levels.forEach((level, i) => file.writeInt16LE(Math.round(gain * level), 44 + 2 * i));
  writeFileSync(`../../elevenses/sounds/${name}.wav`, file);
}
