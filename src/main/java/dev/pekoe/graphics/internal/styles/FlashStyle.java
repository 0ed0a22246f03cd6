package dev.pekoe.graphics.internal.styles;

import dev.pekoe.ecs.Table;
import dev.pekoe.graphics.Flash;
import dev.pekoe.graphics.FlashColumns;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.SpriteStyle;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.internal.InstalledBy;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Whitens a sprite by the age of its {@link Flash}. */
@InstalledBy(Flash.class)
public final class FlashStyle implements SpriteStyle {
  /** Under reduced motion a hit must still show, but need not dazzle. */
  private static final double GENTLE = 0.4;

  @Override
  public @Nullable IntConsumer forRows(Table table, Graphics graphics, double dt) {
    if (!table.has(Flash.class)) {
      return null;
    }
    FlashColumns columns = FlashColumns.of(table);
    DrawState state = graphics.drawState();
    double now = graphics.seconds();
    double strongest = graphics.display().reducedMotion() ? GENTLE : 1;
    return row -> {
      double age = now - columns.startTick[row] * dt;
      double seconds = columns.seconds[row];
      // A frame lags the world by up to a tick, and the flash shows from its first.
      if (age > -1.5 * dt && age < seconds && seconds > 0) {
        graphics.flash(Math.max(state.flash, strongest * Math.min(1, 2 * (1 - age / seconds))));
      }
    };
  }
}
