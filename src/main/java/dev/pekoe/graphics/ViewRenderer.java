package dev.pekoe.graphics;

import static dev.pekoe.graphics.internal.Projection.snap;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Draws views, and remembers those of the frame. Only a game that draws one has this. */
final class ViewRenderer {
  final List<ShownView> shown = new ArrayList<>();

  private final Graphics graphics;
  private final Pane screen;
  private final Background background;
  private final Effects effects;

  /** Whether the frame has drawn nothing so far but its background and views. */
  private boolean onlyViews;

  ViewRenderer(Graphics graphics, Pane screen, Background background, Effects effects) {
    this.graphics = graphics;
    this.screen = screen;
    this.background = background;
    this.effects = effects;
  }

  void startFrame() {
    shown.clear();
  }

  void draw(View view, Camera camera, Supplier<Camera> latest, Runnable scene) {
    if (!graphics.pane.equals(screen)) {
      throw new IllegalStateException(
          "View " + view.id() + " is drawn inside another view or a picture. Draw it afterwards.");
    }
    onlyViews = background.due || (onlyViews && !background.touched && screen.marksDrawn);
    settleScreenEffects(view);
    Effects own = effects.in(view);
    Pane pane = paneOf(view);
    pane.start(camera, view.showsEffects ? List.of(effects, own) : List.of(own));
    String backdrop = background.backdrop;
    if (view.hasBackground) {
      background.startView(pane.clip, onlyViews && !overlapsAnother(pane.clip));
    }
    shown.add(new ShownView(view, pane, latest));
    drawIn(pane, scene);
    background.paint();
    background.backdrop = backdrop;
    background.touched = false;
  }

  private boolean overlapsAnother(DrawState.Clip box) {
    for (ShownView other : shown) {
      if (box.overlaps(other.pane.clip)) {
        return true;
      }
    }
    return false;
  }

  /** Draws again through each camera that the pointer can pick through. */
  void drawOver(Runnable marks) {
    double covered = 0;
    for (ShownView one : shown) {
      covered += one.view.width() * one.view.height();
    }
    Viewport canvas = graphics.drawState().transform.viewport;
    // A screen that is mostly views has no scene of its own.
    if (covered < canvas.width() * canvas.height() / 2) {
      marks.run();
    }
    for (ShownView one : shown) {
      if (one.view.takesPointer) {
        drawIn(one.pane, marks);
      }
    }
  }

  /**
   * The screen's effects belong under a view. If the frame starts with a view that shows them, the
   * screen has no scene of its own for them.
   */
  private void settleScreenEffects(View view) {
    if (!background.due && !screen.marksDrawn) {
      graphics.drawState().push();
      graphics.effects();
      graphics.drawState().pop();
    } else if (background.due && view.showsEffects) {
      screen.particlesDrawn = true;
      screen.marksDrawn = true;
    }
    background.paint();
  }

  /**
   * Its edges are whole pixels, so neighbours leave no gap. It stays inside the game's own clip.
   */
  private Pane paneOf(View view) {
    DrawState state = graphics.drawState();
    Viewport canvas = state.transform.viewport;
    double across = canvas.pixelWidth() / canvas.width();
    double down = canvas.pixelHeight() / canvas.height();
    double left = snap(view.left() * across);
    double top = snap(view.top() * down);
    double right = snap((view.left() + view.width()) * across);
    double bottom = snap((view.top() + view.height()) * down);
    Pane pane = new Pane();
    pane.place(view.width(), view.height(), (left + right) / 2, (top + bottom) / 2);
    state.push();
    state.clipTo(left, top, right, bottom);
    pane.clip = state.clip;
    state.pop();
    return pane;
  }

  private void drawIn(Pane pane, Runnable scene) {
    DrawState state = graphics.drawState();
    state.push();
    graphics.pane = pane;
    graphics.reset();
    scene.run();
    graphics.effects();
    graphics.pane = screen;
    state.pop();
  }
}
