package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.graphics.internal.Viewport;
import org.jspecify.annotations.Nullable;

/**
 * A frame's background. It is painted as late as can be, since a large swarm that comes first
 * paints both at once.
 */
final class Background {
  private final Surface surface;
  private final DrawState state;
  private Viewport screen = new Viewport(1, 1, 1, 1);
  private int color;
  private DrawState.@Nullable Clip view;
  private boolean painted;
  boolean due;

  /** Whether anything may have been drawn since this was last cleared. */
  boolean touched;

  @Nullable String backdrop;

  Background(Surface surface, DrawState state) {
    this.surface = surface;
    this.state = state;
  }

  void startFrame(Viewport screen, int color) {
    this.screen = screen;
    this.color = color;
    backdrop = null;
    view = null;
    painted = false;
    due = true;
  }

  /** Has it painted again, in a view's clip. If that is still bare, only a backdrop is. */
  void startView(DrawState.Clip clip, boolean bare) {
    painted = bare;
    view = clip;
    due = true;
  }

  /** Paints it, unless that has been done. */
  void paint() {
    touched = true;
    if (due) {
      due = false;
      state.push();
      state.reset(screen.pixelWidth(), screen.pixelHeight());
      state.clip = view == null ? state.clip : view;
      if ((backdrop == null || !surface.backdrop(backdrop)) && !painted) {
        surface.rectangle(0, 0, screen.pixelWidth(), screen.pixelHeight(), color);
      }
      state.pop();
    }
  }

  /** Draws a swarm, with the background under it. */
  void paintWith(Swarm swarm) {
    touched = true;
    boolean plain =
        state.alpha == 1 && state.blend.equals(DrawState.NORMAL) && !state.clip.narrowed();
    if (due && plain && !swarm.isFew()) {
      due = false;
      swarm.drawAsPixels(surface, 0xff000000 | color, backdrop);
      return;
    }
    paint();
    if (swarm.isFew()) {
      swarm.drawOneByOne(surface, state);
    } else {
      swarm.drawAsPixels(surface, 0, null);
    }
  }
}
