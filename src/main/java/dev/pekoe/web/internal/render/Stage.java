package dev.pekoe.web.internal.render;

import dev.pekoe.app.GameInfo;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.web.internal.assets.Library;
import dev.pekoe.web.internal.dom.Dom;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** The canvas, kept as large as fits, in proportion, and with one pixel for each device pixel. */
public final class Stage {
  /** The height of the page's line of keys, in CSS pixels. */
  private static final int LINE_OF_KEYS = 30;

  public final HTMLElement element;
  public final HTMLCanvasElement canvas;
  public final CanvasSurface surface;
  private Viewport viewport = new Viewport(1, 1, 1, 1);
  private double laidOutRoomWidth;
  private double laidOutRoomHeight;
  private double laidOutDensity;

  public Stage(HTMLElement parent, Library library) {
    element = Dom.add(parent, "main", "#stage");
    canvas = (HTMLCanvasElement) Dom.add(element, "canvas", "");
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", "The game");
    surface = new CanvasSurface(canvas, library);
  }

  /** Checked every frame, since a change of pixel density sends no event of its own. */
  public Viewport startFrame(GameInfo game) {
    double density = Window.current().getDevicePixelRatio();
    double roomWidth = Math.floor(element.getClientWidth() * density);
    double roomHeight = Math.floor(element.getClientHeight() * density);
    if (roomWidth != laidOutRoomWidth
        || roomHeight != laidOutRoomHeight
        || density != laidOutDensity
        || game.width() != viewport.width()
        || game.height() != viewport.height()
        || game.isPixelArt() != viewport.pixelArt()) {
      laidOutRoomWidth = roomWidth;
      laidOutRoomHeight = roomHeight;
      laidOutDensity = density;
      viewport =
          Viewport.fit(game.width(), game.height(), roomWidth, roomHeight, game.isPixelArt());
      canvas.setWidth(viewport.pixelWidth());
      canvas.setHeight(viewport.pixelHeight());
      setLength(canvas, "left", Math.floor((roomWidth - viewport.pixelWidth()) / 2) / density);
      setLength(canvas, "top", Math.floor((roomHeight - viewport.pixelHeight()) / 2) / density);
      setLength(canvas, "width", viewport.pixelWidth() / density);
      setLength(canvas, "height", viewport.pixelHeight() / density);
      boolean bordered = roomHeight - viewport.pixelHeight() >= 2 * LINE_OF_KEYS * density;
      element.setClassName(bordered ? "" : "filled");
    }
    surface.startFrame(!viewport.pixelArt());
    return viewport;
  }

  @JSBody(
      params = {"element", "name", "pixels"},
      script = "element.style[name] = pixels + 'px';")
  private static native void setLength(HTMLElement element, String name, double pixels);
}
