package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Arrivals.Hostile;
import dev.pekoe.arcade.shardstorm.Bosses.Boss;
import dev.pekoe.arcade.shardstorm.Bosses.Move;
import dev.pekoe.arcade.shardstorm.Flock.Mite;
import dev.pekoe.arcade.shardstorm.Foes.Aim;
import dev.pekoe.arcade.shardstorm.Foes.Foe;
import dev.pekoe.arcade.shardstorm.Foes.Fuse;
import dev.pekoe.arcade.shardstorm.Rocks.Rock;
import dev.pekoe.arcade.shardstorm.Shards.Shard;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.List;

/** What a bot saw at one moment. It acts on this only later, as a person would. */
record Sighting(List<Seen> things, int shield) {
  private static final double MITES_NOTICED_WITHIN = 420;
  private static final int MITES_NOTICED = 24;

  enum Role {
    ROCK,
    FOE,
    MITE,
    HAZARD,
    SHARD
  }

  record Seen(Role role, Position at, Velocity velocity, double radius) {
    /** Where it will be, if only walls turn it. */
    Seen after(double seconds) {
      double x = at.x() + velocity.dx() * seconds;
      double y = at.y() + velocity.dy() * seconds;
      return new Seen(
          role,
          role == Role.HAZARD
              ? new Position(x, y)
              : new Position(folded(x, Arena.WIDTH), folded(y, Arena.HEIGHT)),
          velocity,
          radius);
    }

    private double folded(double place, double length) {
      return place < radius
          ? 2 * radius - place
          : place > length - radius ? 2 * (length - radius) - place : place;
    }
  }

  static Sighting of(World world) {
    List<Seen> things = new ArrayList<>();
    Velocity still = new Velocity(0, 0);
    world
        .query(Position.class, Velocity.class, CircleCollider.class)
        .with(Hostile.class)
        .without(Mite.class)
        .forEach(
            (entity, at, velocity, circle) -> {
              things.add(
                  new Seen(
                      world.has(entity, Rock.class)
                          ? Role.ROCK
                          : world.has(entity, Foe.class) ? Role.FOE : Role.HAZARD,
                      at,
                      velocity,
                      circle.radius()));
              if (world.has(entity, Fuse.class)) {
                things.add(new Seen(Role.HAZARD, at, still, Foes.MINE_HARM_RADIUS));
              } else if (world.has(entity, Boss.class)) {
                addWarnings(world, entity, at, things);
              }
            });
    world
        .query(Position.class)
        .with(Shard.class)
        .forEach((entity, at) -> things.add(new Seen(Role.SHARD, at, still, 0)));
    addMites(world, things);
    return new Sighting(things, Harm.hull(world).shield());
  }

  /**
   * The lane of a charge and the line of a beam, as the part of each that is nearest to the ship.
   */
  private static void addWarnings(World world, Entity boss, Position at, List<Seen> things) {
    Move move = Bosses.move(world, boss);
    double direction = world.get(boss, Aim.class).direction();
    double distance = Arena.distance(at, Flight.position(world));
    for (int step = -3; step <= 3; step++) {
      if (move == Move.TAKE_AIM || move == Move.CHARGE) {
        things.add(
            new Seen(
                Role.HAZARD,
                Arena.ahead(at, direction, Math.max(0, distance + 120 * step)),
                new Velocity(0, 0),
                Kind.ANVIL.radius));
      } else if (move == Move.WARN || move == Move.BEAM) {
        double along = Math.max(0, distance + 70 * step);
        things.add(
            new Seen(
                Role.HAZARD,
                Arena.ahead(at, direction, along),
                Velocity.towards(
                    direction + Math.PI / 2, move == Move.BEAM ? Bosses.BEAM_SWEEP * along : 0),
                40));
      }
    }
  }

  /** Nobody counts mites: a few of the near ones stand for their crowd. */
  private static void addMites(World world, List<Seen> things) {
    Position ship = Flight.position(world);
    for (Table table : world.query(Mite.class, Position.class, Velocity.class).tables()) {
      PositionColumns position = PositionColumns.of(table);
      int stride = 1 + table.size() / (4 * MITES_NOTICED);
      for (int row = 0; row < table.size(); row += stride) {
        if (Arena.distance(ship, position.get(row)) < MITES_NOTICED_WITHIN) {
          things.add(
              new Seen(Role.MITE, position.get(row), VelocityColumns.of(table).get(row), 12));
        }
      }
    }
  }
}
