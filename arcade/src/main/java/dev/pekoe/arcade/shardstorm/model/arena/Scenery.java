package dev.pekoe.arcade.shardstorm.model.arena;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/** The layout that stands in the arena, and for how many ticks it has. */
public record Scenery(Layout layout, int ticks) implements State {
  /** The obstacles as they are now. */
  public static List<Obstacle> obstacles(World world) {
    if (world.hasState(Fixtures.class)) {
      List<Obstacle> standing = new ArrayList<>();
      world.state(Fixtures.class).pieces().forEach(piece -> standing.add(piece.standing()));
      return standing;
    }
    Scenery scenery = world.state(Scenery.class);
    return scenery.after(scenery.ticks * world.dt());
  }

  public List<Obstacle> after(double seconds) {
    List<Obstacle> obstacles = new ArrayList<>();
    for (Piece piece : layout.pieces()) {
      obstacles.add(piece.after(seconds));
    }
    return obstacles;
  }
}
