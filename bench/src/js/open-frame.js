/**
 * Opens the site in a frame of this page.
 * @param {Record<string, string>} query
 * @param {string} global What the frame defines once it is ready.
 * @returns {Promise<any>} Its window.
 */
export async function openFrame(query, global) {
  const frame = Object.assign(document.createElement("iframe"), { src: `index.html?${new URLSearchParams(query)}`, width: 1280, height: 720 });
  document.body.append(frame);
  while (!(global in (frame.contentWindow ?? {}))) await new Promise((resolve) => setTimeout(resolve, 20));
  return frame.contentWindow;
}
