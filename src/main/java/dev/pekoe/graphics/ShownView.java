package dev.pekoe.graphics;

import dev.pekoe.internal.Internal;
import dev.pekoe.motion.Position;
import java.util.function.Supplier;

/**
 * A view as the last frame drew it, which is what the pointer is over.
 *
 * @hidden
 */
@Internal("the simulation, in app, maps the pointer through it")
public final class ShownView {
  final View view;
  final Pane pane;
  private final Supplier<Camera> camera;

  ShownView(View view, Pane pane, Supplier<Camera> camera) {
    this.view = view;
    this.pane = pane;
    this.camera = camera;
  }

  /** The view's id. */
  public int id() {
    return view.id();
  }

  /** Its camera as it is now, since ticks may have run since the frame. */
  public Camera camera() {
    return camera.get();
  }

  /** Whether it takes the pointer at a place on the screen. */
  public boolean contains(double x, double y) {
    return view.takesPointer
        && x >= view.left()
        && y >= view.top()
        && x <= view.left() + view.width()
        && y <= view.top() + view.height();
  }

  /** The place in the world at a place on the screen. */
  public Position placeAt(double x, double y) {
    return camera().toWorld(x - view.left() - view.width() / 2, y - view.top() - view.height() / 2);
  }
}
