// A meter for whether a page keeps up. It is put into the arcade too.

/**
 * The frames and the ticks of each second, after a second to settle.
 * @param {() => number} ticks
 * @param {number} seconds
 */
async function watchFrames(ticks, seconds) {
  /** @param {number} ms */
  async function watch(ms) {
    const [start, first] = [await new Promise(requestAnimationFrame), ticks()];
    let [now, frames] = [start, 0];
    for (; now - start < ms; frames++) now = await new Promise(requestAnimationFrame);
    return { fps: (1000 * frames) / (now - start), ticks: (1000 * (ticks() - first)) / (now - start) };
  }
  await watch(1000);
  return watch(1000 * seconds);
}

Object.assign(window, { watchFrames });

export {};
