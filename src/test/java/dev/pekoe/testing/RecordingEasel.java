package dev.pekoe.testing;

import dev.pekoe.graphics.internal.Easel;
import dev.pekoe.graphics.internal.Patch;
import java.util.ArrayList;
import java.util.List;

/** Notes where each patch ends up on the screen, whether it is drawn there or kept and shown. */
public final class RecordingEasel implements Easel {
  public record Drawn(
      Patch patch, int flips, double left, double top, double width, int tint, double opacity) {}

  public List<Drawn> shown = new ArrayList<>();
  public int calls;
  public int kept;
  private int tint;
  private double opacity;

  @Override
  public void shade(int tint, double opacity) {
    this.tint = tint;
    this.opacity = opacity;
  }

  @Override
  public boolean draw(
      Patch patch, int flips, double x, double y, double width, double height, double angle) {
    calls++;
    return shown.add(new Drawn(patch, flips, x - width / 2, y - height / 2, width, tint, opacity));
  }

  @Override
  public Kept keep(int side, Runnable drawing) {
    List<Drawn> screen = shown;
    List<Drawn> held = new ArrayList<>();
    shown = held;
    drawing.run();
    shown = screen;
    kept++;
    return new Kept() {
      @Override
      public void show(double left, double top) {
        calls++;
        for (Drawn one : held) {
          if (one.left() < side && one.top() < side && one.left() + one.width() > 0) {
            shown.add(
                new Drawn(
                    one.patch(),
                    one.flips(),
                    left + one.left(),
                    top + one.top(),
                    one.width(),
                    one.tint(),
                    one.opacity()));
          }
        }
      }

      @Override
      public void drop() {
        kept--;
      }
    };
  }
}
