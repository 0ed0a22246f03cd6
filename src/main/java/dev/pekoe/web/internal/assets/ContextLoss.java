package dev.pekoe.web.internal.assets;

import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/**
 * Notices when the browser has lost its graphics context, which empties every canvas and bitmap on
 * the GPU.
 *
 * <p>A canvas in the page says so. But there is none while the assets load, a hidden tab's may have
 * left the GPU, and not every browser has the event. So a bitmap is kept as a witness, and looked
 * at after those times.
 */
final class ContextLoss {
  /** A browser may keep a smaller canvas off the GPU. */
  private static final int WITNESS_PIXELS = 160;

  private final Runnable remake;
  private CanvasImageSource witness = newWitness();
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
      context.drawImage(witness, 0, 0);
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
            witness = newWitness();
            remake.run();
          });
    }
  }

  private static CanvasImageSource newWitness() {
    HTMLCanvasElement canvas = Bitmaps.scratch(WITNESS_PIXELS, WITNESS_PIXELS);
    Dom.context(canvas).fillRect(0, 0, WITNESS_PIXELS, WITNESS_PIXELS);
    return Bitmaps.finish(canvas);
  }
}
