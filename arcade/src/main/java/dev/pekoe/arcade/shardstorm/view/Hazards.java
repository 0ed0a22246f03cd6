package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Piece;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.hazards.Portal;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.hazards.Strike;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.ui.HelpEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the hazards that are in the arena. It goes by the things themselves, never by the wave. */
public final class Hazards {
  /** The current has no body, so its label points at this place in it. */
  private static final Position IN_CURRENT = new Position(530, 720);

  /** One thing of a kind. The id tells it from the others of that kind. */
  record Sighting(Hazard hazard, int id, Position at, double radius) {}

  private Hazards() {}

  /** What the player is meeting now, for their logbook. */
  public static Logbook seenIn(World world) {
    int met = 0;
    for (Sighting sighting : in(world)) {
      met |= sighting.hazard().bit();
    }
    return new Logbook(List.of(), met);
  }

  public static List<HelpEntry> help(Logbook logbook) {
    List<HelpEntry> entries = new ArrayList<>();
    for (Hazard hazard : Hazard.values()) {
      if (hazard.isIn(logbook)) {
        entries.add(0, new HelpEntry(hazard.title, hazard.advice + ".", hazard.icon));
      }
    }
    return entries;
  }

  static List<Sighting> in(World world) {
    List<Sighting> found = new ArrayList<>();
    world
        .query(Position.class)
        .with(Hostile.class)
        .without(Mite.class)
        .forEach(
            (entity, at) -> {
              Hazard hazard = of(world, entity);
              if (hazard != null) {
                boolean solid = world.has(entity, CircleCollider.class);
                found.add(
                    new Sighting(
                        hazard,
                        entity.index(),
                        at,
                        solid
                            ? world.get(entity, CircleCollider.class).radius()
                            : Kind.NEST.radius));
              }
            });
    for (Table mites : world.query(Mite.class, Position.class).tables()) {
      if (mites.size() > 0) {
        found.add(new Sighting(Hazard.SWARM, mites.index(0), PositionColumns.of(mites).get(0), 30));
      }
    }
    List<Obstacle> obstacles = Scenery.obstacles(world);
    for (int i = 0; i < obstacles.size(); i++) {
      Obstacle obstacle = obstacles.get(i);
      Hazard hazard = of(obstacle);
      if (hazard != null) {
        found.add(new Sighting(hazard, i, obstacle.centre(), obstacle.radius()));
      }
    }
    if (Waves.hasCurrent(world) && Phase.in(world) == Phase.FIGHT) {
      found.add(new Sighting(Hazard.CURRENT, 0, IN_CURRENT, 40));
    }
    return found;
  }

  private static @Nullable Hazard of(Obstacle obstacle) {
    if (obstacle.shape() == Piece.Shape.BUMPER) {
      return Hazard.BUMPER;
    }
    return obstacle.spin() != 0
        ? Hazard.TURBINE
        : obstacle.velocity().speed() > 0 ? Hazard.FLOE : null;
  }

  private static @Nullable Hazard of(World world, Entity entity) {
    if (world.has(entity, Foe.class)) {
      Kind kind = world.get(entity, Foe.class).kind();
      return switch (kind) {
        case ANVIL -> Hazard.ANVIL;
        case HIVE -> Hazard.HIVE;
        case EYE -> Hazard.EYE;
        case MINE -> Hazard.MINE;
        case HUNTER -> Hazard.HUNTER;
        case WARDEN -> Difficulty.in(world).armours(kind) ? Hazard.ARMOURED : Hazard.WARDEN;
        default -> Hazard.DRIFTER;
      };
    } else if (world.has(entity, Rock.class) && !world.has(entity, Hot.class)) {
      return switch (world.get(entity, Rock.class).material()) {
        case VOLATILE -> Hazard.VOLATILE;
        case ICE -> world.get(entity, Rock.class).size() == Size.SMALL ? null : Hazard.ICE;
        case CORE -> Hazard.CORE;
        default -> null;
      };
    } else if (world.has(entity, Portal.class)) {
      // A comet is gone too soon to be read about, so its label is on its warning.
      return world.get(entity, Portal.class).kind() == Kind.COMET ? Hazard.COMET : null;
    }
    return world.has(entity, Strike.class) ? Hazard.LIGHTNING : null;
  }
}
