package dev.pekoe.arcade.shardstorm.bot;

import dev.pekoe.arcade.shardstorm.bot.Seen.Role;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.hazards.Aim;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.FoeTuning;
import dev.pekoe.arcade.shardstorm.model.hazards.Fuse;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.hazards.Move;
import dev.pekoe.arcade.shardstorm.model.hazards.Portal;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Strike;
import dev.pekoe.arcade.shardstorm.model.ship.Shard;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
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
  private static final Velocity STILL = new Velocity(0, 0);

  static Sighting of(World world, Ship ship) {
    List<Seen> things = new ArrayList<>();
    world
        .query(Position.class, Velocity.class, CircleCollider.class)
        .with(Hostile.class)
        .without(Mite.class)
        .forEach(
            (entity, at, velocity, circle) -> {
              things.add(new Seen(roleOf(world, entity), at, velocity, circle.radius()));
              if (world.has(entity, Fuse.class)) {
                things.add(new Seen(Role.HAZARD, at, STILL, FoeTuning.MINE_HARM_RADIUS));
              } else if (world.has(entity, Boss.class)) {
                addWarnings(world, entity, at, ship.distanceTo(at), things);
              }
            });
    world
        .query(Position.class)
        .with(Shard.class)
        .forEach((entity, at) -> things.add(new Seen(Role.SHARD, at, STILL, 0)));
    world
        .query(Portal.class, Position.class, Aim.class)
        .forEach(
            (entity, portal, at, aim) -> {
              if (portal.kind() == Kind.COMET) {
                addLane(at, aim.direction(), ship.distanceTo(at), Kind.COMET, things);
              }
            });
    world
        .query(Strike.class, Position.class)
        .forEach(
            (entity, strike, at) -> things.add(new Seen(Role.HAZARD, at, STILL, strike.radius())));
    addMites(world, ship.at(), things);
    return new Sighting(things, ship.hull().shield());
  }

  private static Role roleOf(World world, Entity entity) {
    if (world.has(entity, Rock.class)) {
      return Role.ROCK;
    }
    return world.has(entity, Foe.class) ? Role.FOE : Role.HAZARD;
  }

  /** The lane of a charge or a comet, as a row of circles along the part by the ship. */
  private static void addLane(
      Position from, double direction, double distance, Kind kind, List<Seen> things) {
    for (int step = -3; step <= 3; step++) {
      Position place = Geometry.ahead(from, direction, Math.max(0, distance + 120 * step));
      things.add(new Seen(Role.HAZARD, place, STILL, kind.radius));
    }
  }

  private static void addWarnings(
      World world, Entity boss, Position at, double distance, List<Seen> things) {
    Move move = Move.of(world, boss);
    double direction = world.get(boss, Aim.class).direction();
    if (move == Move.TAKE_AIM || move == Move.CHARGE) {
      addLane(at, direction, distance, Kind.ANVIL, things);
    } else if (move == Move.WARN || move == Move.BEAM) {
      for (int step = -3; step <= 3; step++) {
        double along = Math.max(0, distance + 70 * step);
        double speed = move == Move.BEAM ? Boss.BEAM_SWEEP * along : 0;
        Velocity sweep = Velocity.towards(direction + Math.PI / 2, speed);
        things.add(new Seen(Role.HAZARD, Geometry.ahead(at, direction, along), sweep, 40));
      }
    }
  }

  /** Nobody counts mites: a few of the near ones stand for their crowd. */
  private static void addMites(World world, Position ship, List<Seen> things) {
    for (Table table : world.query(Mite.class, Position.class, Velocity.class).tables()) {
      int stride = 1 + table.size() / (4 * MITES_NOTICED);
      for (int row = 0; row < table.size(); row += stride) {
        Position at = PositionColumns.of(table).get(row);
        if (Geometry.distance(ship, at) < MITES_NOTICED_WITHIN) {
          things.add(new Seen(Role.MITE, at, VelocityColumns.of(table).get(row), 12));
        }
      }
    }
  }
}
