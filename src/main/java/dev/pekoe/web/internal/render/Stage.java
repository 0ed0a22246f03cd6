package dev.pekoe.web.internal.render;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.FlexibleScreen;
import dev.pekoe.collision.Bounds;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.dom.Dom;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** The canvas, kept as large as fits, in proportion, and with one pixel for each device pixel. */
public final class Stage implements GameCanvas {
  /** The height of the page's line of keys, in CSS pixels. */
  private static final int LINE_OF_KEYS = 30;

  /** Controls that share the stage with the picture. Lengths are in CSS pixels. */
  public interface Surround {
    /**
     * Places them in a room, and returns what is left for the picture. {@code pictureWidth} gives
     * the width that the picture would have in some width and height.
     */
    Bounds place(double width, double height, DoubleBinaryOperator pictureWidth);
  }

  public final HTMLElement element;
  public final HTMLCanvasElement canvas;
  public final CanvasSurface surface;
  private Viewport viewport = new Viewport(1, 1, 1, 1);
  private @Nullable Surround surround;
  private double laidOutRoomWidth;
  private double laidOutRoomHeight;
  private double laidOutDensity;
  private @Nullable FlexibleScreen laidOutFlexible;

  public Stage(HTMLElement parent, AssetCache library) {
    element = Dom.add(parent, "main", "#stage");
    canvas = (HTMLCanvasElement) Dom.add(element, "canvas", "");
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", "The game");
    surface = new CanvasSurface(canvas, library);
  }

  /** Has the picture keep clear of some controls, or with null fill the stage again. */
  public void share(@Nullable Surround controls) {
    surround = controls;
    laidOutDensity = 0;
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
  public Viewport startFrame(GameInfo game) {
    layOut(game);
    surface.startFrame(!viewport.pixelArt());
    return viewport;
  }

  /** Checked every frame, since a change of pixel density sends no event of its own. */
  public Viewport layOut(GameInfo game) {
    double density = Window.current().getDevicePixelRatio();
    double width = element.getClientWidth();
    double height = element.getClientHeight();
    if (width != laidOutRoomWidth
        || height != laidOutRoomHeight
        || density != laidOutDensity
        || !isLaidOutFor(game)
        || game.isPixelArt() != viewport.pixelArt()) {
      laidOutRoomWidth = width;
      laidOutRoomHeight = height;
      laidOutDensity = density;
      laidOutFlexible = game.listing().flexibleScreen;
      Bounds room =
          surround == null
              ? new Bounds(0, 0, width, height)
              : surround.place(
                  width,
                  height,
                  (wide, high) -> pixelsAcross(game, wide * density, high * density) / density);
      placeCanvas(game, room, density);
    }
    return viewport;
  }

  private boolean isLaidOutFor(GameInfo game) {
    return laidOutFlexible != null
        ? laidOutFlexible.equals(game.listing().flexibleScreen)
        : game.listing().flexibleScreen == null
            && game.width() == viewport.width()
            && game.height() == viewport.height();
  }

  /** Of the game's usual width. A flexible screen that only shows more is no larger. */
  private static double pixelsAcross(GameInfo game, double pixelsWide, double pixelsHigh) {
    Viewport fitted = fit(game, pixelsWide, pixelsHigh);
    return fitted.pixelWidth() * (game.width() / fitted.width());
  }

  private static Viewport fit(GameInfo game, double pixelsWide, double pixelsHigh) {
    FlexibleScreen flexible = game.listing().flexibleScreen;
    if (flexible != null) {
      return flexible.fit(Math.floor(pixelsWide), Math.floor(pixelsHigh), game.isPixelArt());
    }
    return Viewport.fit(
        game.width(),
        game.height(),
        Math.floor(pixelsWide),
        Math.floor(pixelsHigh),
        game.isPixelArt());
  }

  /** Its edges lie on the device's pixels, or the browser would blur it. */
  private void placeCanvas(GameInfo game, Bounds room, double density) {
    double wide = (room.right() - room.left()) * density;
    double high = (room.bottom() - room.top()) * density;
    viewport = fit(game, wide, high);
    // Setting a size wipes the canvas, even if it is the same.
    if (canvas.getWidth() != viewport.pixelWidth()
        || canvas.getHeight() != viewport.pixelHeight()) {
      canvas.setWidth(viewport.pixelWidth());
      canvas.setHeight(viewport.pixelHeight());
    }
    setBox(
        canvas,
        Math.floor(room.left() * density + (wide - viewport.pixelWidth()) / 2) / density,
        Math.floor(room.top() * density + (high - viewport.pixelHeight()) / 2) / density,
        viewport.pixelWidth() / density,
        viewport.pixelHeight() / density);
    boolean bordered = high - viewport.pixelHeight() >= 2 * LINE_OF_KEYS * density;
    element.setClassName(bordered ? "" : "filled");
  }

  /** Places something on the stage, in CSS pixels. */
  public static void setBox(
      HTMLElement part, double left, double top, double width, double height) {
    setLength(part, "left", left);
    setLength(part, "top", top);
    setLength(part, "width", width);
    setLength(part, "height", height);
  }

  @JSBody(
      params = {"element", "name", "pixels"},
      script = "element.style[name] = pixels + 'px';")
  private static native void setLength(HTMLElement element, String name, double pixels);
}
