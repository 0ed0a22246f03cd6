package dev.pekoe.app.internal.listing;

import dev.pekoe.graphics.ScreenSize;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.math.Maths;

/**
 * A screen that takes the shape of its room.
 *
 * @param least what is scaled to fit the room, and then grows one way to fill it
 * @param most where it stops growing
 */
public record FlexibleScreen(ScreenSize least, ScreenSize most) {
  /** The canvas for a room of device pixels. Pixel art grows by whole units. */
  public Viewport fit(double roomWidth, double roomHeight, boolean pixelArt) {
    double wide = Math.max(1, roomWidth);
    double high = Math.max(1, roomHeight);
    double largest = Math.min(wide / least.width(), high / least.height());
    double scale = pixelArt && largest >= 1 ? Math.floor(largest) : largest;
    return Viewport.fit(
        Maths.clamp(units(wide / scale, pixelArt), least.width(), most.width()),
        Maths.clamp(units(high / scale, pixelArt), least.height(), most.height()),
        wide,
        high,
        pixelArt);
  }

  private static double units(double exact, boolean whole) {
    return whole ? Math.floor(exact) : exact;
  }
}
