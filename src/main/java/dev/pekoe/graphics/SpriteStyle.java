package dev.pekoe.graphics;

import dev.pekoe.ecs.Table;
import dev.pekoe.internal.Internal;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * How an optional component changes the look of a sprite. Each is a service provider, so that a
 * game which never uses the component carries neither it nor its storage.
 *
 * @hidden
 */
@Internal("its providers, in graphics.internal.styles, must be public")
public interface SpriteStyle {
  /** What changes the drawing state for a row, or null if the table lacks the component. */
  @Nullable IntConsumer forRows(Table table, Graphics graphics, double dt);
}
