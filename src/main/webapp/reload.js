// Only in development builds: reloads the page after each build, and shows what the compiler says.
"use strict";

(() => {
  const RECORDING = `pekoe/dev${location.pathname}`;
  let afresh = false;
  let taken = false;

  /** @param {string} id @param {string} style */
  function panel(id, style) {
    const element = document.body.appendChild(document.createElement("pre"));
    element.id = id;
    element.hidden = true;
    element.setAttribute("role", "status");
    element.style.cssText = `position:fixed;z-index:9;left:12px;margin:0;padding:10px 16px;border-radius:10px;
      max-width:calc(100% - 24px);max-height:60%;overflow:auto;white-space:pre-wrap;font:14px/1.5 var(--mono);${style}`;
    return element;
  }

  const errors = panel("dev-error", "top:12px;right:12px;border:2px solid var(--danger);background:#2a0b18;color:#fff");
  const note = panel("dev-note", "bottom:44px;background:var(--raised);pointer-events:none");

  /** @param {HTMLElement} element @param {string} text */
  function show(element, text) {
    element.textContent = text;
    element.hidden = !text;
  }

  Object.assign(window, {
    pekoeDev: {
      /** It belongs to one address, and is used once. */
      takeRecording() {
        try {
          const kept = taken ? null : sessionStorage.getItem(RECORDING);
          taken = true;
          return kept?.startsWith(`${location.search}\n`) ? kept.slice(location.search.length + 1) : null;
        } catch {
          return null;
        }
      },

      /** @param {string} text */
      keepRecording(text) {
        try {
          if (!afresh) sessionStorage.setItem(RECORDING, `${location.search}\n${text}`);
        } catch {
          console.warn("The inputs could not be kept, so the game starts afresh.");
        }
      },

      /** @param {string} text */
      announce: (text) => show(note, text),

      /** @param {Error | null} error */
      async trace(error) {
        const response = await fetch(`dev/trace.txt?${encodeURIComponent(error?.stack ?? "")}`);
        const lines = await response.text();
        console.error(error, lines);
        document.querySelector(".cause")?.append(lines.split("\n").slice(0, 7).join("\n"));
      },
    },
  });

  // Not on taking it: a page that the next build reloads while it still loads gets no pagehide, and
  // so keeps no recording of its own. This listener runs before the game's, which keeps the new one.
  addEventListener("pagehide", () => {
    if (taken) sessionStorage.removeItem(RECORDING);
  });

  Object.assign(Error, { stackTraceLimit: 30 });

  addEventListener("keydown", (event) => {
    show(note, "");
    if (event.code === "F2") {
      afresh = true;
      location.reload();
    }
  });

  async function follow() {
    for (let seen = ""; ; ) {
      try {
        /** @type {{news: number, build: string, error: string}} */
        const status = await (await fetch(`dev/status.json?${seen}`)).json();
        if (status.build !== document.documentElement.dataset.build) return location.reload();
        show(errors, status.error);
        seen = String(status.news);
      } catch {
        // The server has stopped, and may come back.
        seen = "";
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    }
  }

  follow();
})();
