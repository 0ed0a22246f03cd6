package dev.pekoe.arcade.toybox.scenes;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.RigidBody;
import java.util.ArrayList;
import java.util.List;

/**
 * What an entity of a scene is, for drawing and sound. Its collider gives its outline.
 *
 * @param variety any number from 0, which picks its colour and its markings
 */
public record Toy(Kind kind, int variety) implements Component {
  /** The kinds of toy. */
  public enum Kind {
    BLOCK,
    BRICK,
    BEAD,
    BALL,
    DRUM,
    HEAD,
    SHIRT,
    SLEEVE,
    HAND,
    TROUSERS,
    SHOE,
    TRUCK,
    WHEEL,
    PLANK,
    STOREY,
    ROOF,
    LINK,
    WRECKER,
    HILL
  }

  /** Spawns this toy as a body at rest, with a collider and any other components. */
  public Entity spawn(
      World world, double x, double y, double angle, double density, Component... more) {
    List<Component> all = new ArrayList<>(List.of(more));
    all.addAll(
        List.of(this, new Position(x, y), new Rotation(angle), new Velocity(0, 0), new Spin(0)));
    all.add(new RigidBody().withDensity(density));
    return world.spawn(all.toArray(new Component[0]));
  }
}
