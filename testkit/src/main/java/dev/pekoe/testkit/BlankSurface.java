package dev.pekoe.testkit;

import dev.pekoe.app.Session;
import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Brush;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.ImagePart;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.graphics.internal.Viewport;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.function.BiConsumer;

/** Lets a game draw where there is no screen. */
final class BlankSurface {
  /** As a share of its height. There are no fonts to measure. */
  private static final double LETTER_WIDTH = 0.55;

  private BlankSurface() {}

  /** Draws a frame, and tells {@code uses} the key and the kind of each asset in it. */
  static void draw(Session session, BiConsumer<String, String> uses) {
    DrawState[] state = {new DrawState()};
    InvocationHandler calls =
        (proxy, method, arguments) -> {
          switch (method.getName()) {
            case "image", "backdrop", "backdropPixels" ->
                uses.accept((String) arguments[0], Kinds.IMAGE);
            case "path" -> {
              if (arguments[2] instanceof Brush.Pattern pattern) {
                uses.accept(pattern.key(), Kinds.IMAGE);
              }
            }
            case "part" -> uses.accept(((ImagePart) arguments[0]).image(), Kinds.IMAGE);
            case "use" -> state[0] = (DrawState) arguments[0];
            case "text", "textWidth" -> uses.accept(state[0].font, Kinds.FONT);
            default -> {}
          }
          if (method.getName().equals("textWidth")) {
            return LETTER_WIDTH * ((String) arguments[0]).length() * (double) arguments[1];
          }
          return method.getReturnType() == boolean.class ? true : null;
        };
    Surface blank =
        (Surface)
            Proxy.newProxyInstance(
                Surface.class.getClassLoader(), new Class<?>[] {Surface.class}, calls);
    session.draw(
        new Graphics(blank, session.world(), session.simulation().interpolation, actions -> "Key"),
        Viewport.fit(session.info().width(), session.info().height(), 320, 320),
        0.5);
  }
}
