package dev.pekoe.web.internal.render;

import dev.pekoe.app.Session;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Picture;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.dom.Dom;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** Small canvases in a card, on each of which a picture is drawn anew after every tick. */
public final class LivePictures {
  /** Pixels across. They are stretched to fit, and few cards are wider. */
  private static final int WIDTH = 400;

  private final HTMLCanvasElement scratch = Dom.canvas(1, 1);
  private final CanvasSurface surface;
  private final Graphics graphics;
  private final Session session;
  private final AssetCache library;

  /** All the pictures of one card share a surface, and so its caches. */
  public LivePictures(Session session, AssetCache library) {
    surface = new CanvasSurface(scratch, library);
    graphics =
        new Graphics(surface, session.world(), session.simulation().interpolation, actions -> "");
    this.session = session;
    this.library = library;
  }

  /** Adds a canvas for a picture, and returns what draws its next frame. */
  public Runnable add(HTMLElement parent, Picture picture) {
    int height = Math.max(1, Maths.round(WIDTH * picture.height() / picture.width()));
    Viewport viewport = new Viewport(picture.width(), picture.height(), WIDTH, height);
    HTMLCanvasElement canvas = Dom.canvas(WIDTH, height);
    canvas.setClassName("live");
    canvas.setAttribute("aria-hidden", "true");
    parent.appendChild(canvas);
    int[] drawnOnTick = {-1};
    return () -> {
      if (library.isWaiting() || drawnOnTick[0] == session.world().tick()) {
        return;
      }
      drawnOnTick[0] = session.world().tick();
      if (scratch.getWidth() != WIDTH || scratch.getHeight() != height) {
        scratch.setWidth(WIDTH);
        scratch.setHeight(height);
      }
      surface.startFrame(true);
      graphics.frame(viewport, session.info().background(), picture);
      Dom.context(canvas).drawImage(scratch, 0, 0);
    };
  }
}
