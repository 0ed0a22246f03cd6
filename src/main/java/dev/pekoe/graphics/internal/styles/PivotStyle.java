package dev.pekoe.graphics.internal.styles;

import dev.pekoe.ecs.Table;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Pivot;
import dev.pekoe.graphics.PivotColumns;
import dev.pekoe.graphics.SpriteStyle;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.internal.InstalledBy;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Has a sprite drawn about its {@link Pivot}. */
@InstalledBy(Pivot.class)
public final class PivotStyle implements SpriteStyle {

  @Override
  public @Nullable IntConsumer forRows(Table table, Graphics graphics, double dt) {
    if (!table.has(Pivot.class)) {
      return null;
    }
    PivotColumns columns = PivotColumns.of(table);
    DrawState state = graphics.drawState();
    return row -> {
      state.pivotX = columns.x[row];
      state.pivotY = columns.y[row];
    };
  }
}
