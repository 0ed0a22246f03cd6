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
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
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

  static Sighting of(World world) {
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
                addWarnings(world, entity, at, things);
              }
            });
    world
        .query(Position.class)
        .with(Shard.class)
        .forEach((entity, at) -> things.add(new Seen(Role.SHARD, at, STILL, 0)));
    addMites(world, things);
    return new Sighting(things, Ship.hull(world).shield());
  }

  private static Role roleOf(World world, Entity entity) {
    if (world.has(entity, Rock.class)) {
      return Role.ROCK;
    }
    return world.has(entity, Foe.class) ? Role.FOE : Role.HAZARD;
  }

  /**
   * The lane of a charge and the line of a beam, as a row of circles along the part by the ship.
   */
  private static void addWarnings(World world, Entity boss, Position at, List<Seen> things) {
    Move move = Move.of(world, boss);
    double direction = world.get(boss, Aim.class).direction();
    double distance = Geometry.distance(at, Ship.position(world));
    for (int step = -3; step <= 3; step++) {
      if (move == Move.TAKE_AIM || move == Move.CHARGE) {
        Position place = Geometry.ahead(at, direction, Math.max(0, distance + 120 * step));
        things.add(new Seen(Role.HAZARD, place, STILL, Kind.ANVIL.radius));
      } else if (move == Move.WARN || move == Move.BEAM) {
        double along = Math.max(0, distance + 70 * step);
        double speed = move == Move.BEAM ? Boss.BEAM_SWEEP * along : 0;
        Velocity sweep = Velocity.towards(direction + Math.PI / 2, speed);
        things.add(new Seen(Role.HAZARD, Geometry.ahead(at, direction, along), sweep, 40));
      }
    }
  }

  /** Nobody counts mites: a few of the near ones stand for their crowd. */
  private static void addMites(World world, List<Seen> things) {
    Position ship = Ship.position(world);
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
