let state = 1;

/** Starts the numbers afresh, so that each picture and sound is the same on every run. */
export function seed(text) {
  state = [...text].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 2147483646, 7) + 1;
}

export function between(least, most) {
  state = (state * 48271) % 2147483647;
  return least + ((most - least) * state) / 2147483647;
}

export const oneOf = (...choices) => choices[Math.floor(between(0, choices.length))];
