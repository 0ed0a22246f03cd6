package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.BounceColumns;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.OneWayColumns;
import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Table;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import org.jspecify.annotations.Nullable;

/** The columns of one table that response reads, looked up once instead of for each body. */
final class BodyColumns {
  final Table table;
  final PositionColumns position;
  final @Nullable VelocityColumns velocity;
  final @Nullable OneWayColumns oneWay;
  final @Nullable BounceColumns bounce;
  final boolean walks;
  final boolean slides;
  final boolean confined;

  BodyColumns(Table table) {
    this.table = table;
    position = PositionColumns.of(table);
    velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    oneWay = table.has(OneWay.class) ? OneWayColumns.of(table) : null;
    bounce = table.has(Bounce.class) ? BounceColumns.of(table) : null;
    walks = table.has(Footing.class);
    slides = table.has(Slide.class);
    confined = table.has(Confined.class);
  }
}
