package dev.pekoe.web.internal.assets;

import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLDocument;

/**
 * Notices when the browser has lost its graphics context, which empties every canvas and bitmap on
 * the GPU.
 *
 * <p>A canvas in the page says so. But there is none while the assets load, a hidden tab's may have
 * left the GPU, and not every browser has the event. So a bitmap is kept as a sentinel, and looked
 * at after those times.
 */
final class ContextLoss {
  private final Runnable remake;
  private CanvasImageSource sentinel = firstSentinel();
  private boolean due;

  ContextLoss(Runnable remake) {
    this.remake = remake;
    // The event does not bubble.
    Window.current().addEventListener("contextrestored", event -> recover(), true);
    Dom.on(HTMLDocument.current(), "visibilitychange", this::check);
  }

  /** Reading a pixel back waits for the GPU, so this is not for every frame. */
  void check() {
    if (!Browser.isHidden()) {
      CanvasRenderingContext2D context = Dom.context(Dom.canvas(1, 1));
      context.drawImage(sentinel, 0, 0);
      if (context.getImageData(0, 0, 1, 1).getData().get(3) == 0) {
        recover();
      }
    }
  }

  /** Once for all the canvases that report the same loss. */
  private void recover() {
    if (!due) {
      due = true;
      Browser.requestFrame(
          nowMs -> {
            due = false;
            sentinel = newSentinel();
            remake.run();
          });
    }
  }

  /** The loader made this one before it decoded any image. */
  @JSBody(script = "return window.pekoeSite.firstSentinel();")
  private static native CanvasImageSource firstSentinel();

  @JSBody(script = "return window.pekoeSite.newSentinel();")
  private static native CanvasImageSource newSentinel();
}
