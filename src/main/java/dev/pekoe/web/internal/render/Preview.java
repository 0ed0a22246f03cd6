package dev.pekoe.web.internal.render;

import dev.pekoe.app.GameInfo;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.dom.Dom;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The small canvas on a game's card in the menu. It outlasts the card, which is built anew. */
public final class Preview implements GameCanvas {
  /** In pixels. Several are drawn at once, perhaps on a phone. */
  private static final double WIDEST = 640;

  private final HTMLCanvasElement canvas = Dom.canvas(16, 9);
  private final CanvasSurface surface;
  private final String game;

  public Preview(String game, AssetCache library) {
    this.game = game;
    surface = new CanvasSurface(canvas, library);
    canvas.setAttribute("aria-hidden", "true");
  }

  /** Goes into its card, if that is up. Returns whether any of it is in view. */
  public boolean place() {
    HTMLElement frame = HTMLDocument.current().querySelector("[data-game='" + game + "'] .preview");
    if (frame != null && frame.getFirstChild() == null) {
      frame.appendChild(canvas);
    }
    return frame != null && isInView(frame);
  }

  @Override
  public HTMLCanvasElement canvas() {
    return canvas;
  }

  @Override
  public CanvasSurface surface() {
    return surface;
  }

  @Override
  public Viewport startFrame(GameInfo info) {
    double wide =
        Math.min(WIDEST, canvas.getClientWidth() * Window.current().getDevicePixelRatio());
    // Pixel art is drawn at a whole scale, and the browser shrinks that smoothly.
    double room = info.isPixelArt() ? Math.ceil(wide / info.width()) * info.width() : wide;
    Viewport viewport = Viewport.fit(info.width(), info.height(), room, room, info.isPixelArt());
    if (canvas.getWidth() != viewport.pixelWidth()) {
      canvas.setWidth(viewport.pixelWidth());
      canvas.setHeight(viewport.pixelHeight());
    }
    surface.startFrame(!info.isPixelArt());
    return viewport;
  }

  @JSBody(
      params = "element",
      script =
          "var box = element.getBoundingClientRect(); return box.bottom > 0 && box.top <"
              + " innerHeight;")
  private static native boolean isInView(HTMLElement element);
}
