package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.dom.Dom;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws small pictures of one size, each on a canvas of its own. */
public final class Thumbnails {
  private static final int PIXELS_PER_UNIT = 2;

  public final CanvasSurface surface;

  private final Viewport viewport;
  private final HTMLCanvasElement canvas;

  public Thumbnails(int width, int height, AssetCache library) {
    viewport = new Viewport(width, height, PIXELS_PER_UNIT * width, PIXELS_PER_UNIT * height);
    canvas = Dom.canvas(viewport.pixelWidth(), viewport.pixelHeight());
    surface = new CanvasSurface(canvas, library);
  }

  /** The graphics must be those of {@link #surface}. */
  public HTMLCanvasElement draw(Graphics graphics, int background, Consumer<Graphics> drawing) {
    surface.startFrame(true);
    Camera camera = new Camera(viewport.width() / 2, viewport.height() / 2, 1);
    graphics.frame(viewport, camera, background, () -> drawing.accept(graphics));
    HTMLCanvasElement copy = Dom.canvas(canvas.getWidth(), canvas.getHeight());
    Dom.context(copy).drawImage(canvas, 0, 0);
    return copy;
  }
}
