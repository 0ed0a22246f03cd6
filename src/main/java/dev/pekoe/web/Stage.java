package dev.pekoe.web;

import dev.pekoe.app.GameInfo;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.internal.Viewport;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** The canvas, kept as large as fits, in proportion, and with one pixel for each device pixel. */
final class Stage {
  final HTMLElement element;
  final HTMLCanvasElement canvas;
  final CanvasSurface surface;
  private Viewport viewport = new Viewport(1, 1, 1, 1);
  private double laidOutRoomWidth;
  private double laidOutRoomHeight;
  private double laidOutDensity;

  Stage(HTMLElement parent, Library library) {
    element = Dom.add(parent, "main", "#stage");
    canvas = (HTMLCanvasElement) Dom.add(element, "canvas", "");
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", "The game");
    surface = new CanvasSurface(canvas, library);
  }

  /** Checked every frame, since a change of pixel density sends no event of its own. */
  Viewport startFrame(GameInfo game) {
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
    }
    surface.startFrame(!viewport.pixelArt());
    return viewport;
  }

  double worldX(MouseEvent event, Camera camera) {
    return viewport.worldX(camera, Dom.shareAcross(event, canvas));
  }

  double worldY(MouseEvent event, Camera camera) {
    return viewport.worldY(camera, Dom.shareDown(event, canvas));
  }

  @JSBody(
      params = {"element", "name", "pixels"},
      script = "element.style[name] = pixels + 'px';")
  private static native void setLength(HTMLElement element, String name, double pixels);
}
