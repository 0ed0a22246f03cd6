package dev.pekoe.graphics.internal.styles;

import dev.pekoe.ecs.Table;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.SpriteStyle;
import dev.pekoe.graphics.Tint;
import dev.pekoe.graphics.TintColumns;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.internal.InstalledBy;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Multiplies a sprite's {@link Tint} into the tint that all the sprites are drawn with. */
@InstalledBy(Tint.class)
public final class TintStyle implements SpriteStyle {

  @Override
  public @Nullable IntConsumer forRows(Table table, Graphics graphics, double dt) {
    if (!table.has(Tint.class)) {
      return null;
    }
    TintColumns columns = TintColumns.of(table);
    DrawState state = graphics.drawState();
    return row -> graphics.tint(multiply(state.tint, columns.color[row]));
  }

  private static int multiply(int one, int other) {
    int product = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int channel = (((one >> shift) & 255) * ((other >> shift) & 255) + 127) / 255;
      product |= channel << shift;
    }
    return product;
  }
}
