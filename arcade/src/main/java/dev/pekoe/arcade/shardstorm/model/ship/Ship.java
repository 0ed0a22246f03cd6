package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/** One seat's ship, and how it stands now. */
public final class Ship {
  /** Well inside the drawing, so that no hit looks unfair. */
  public static final double RADIUS = 15;

  public static final double DRAWN_SIZE = 72;

  /** The share of its speed that it keeps as it comes off a wall. */
  public static final double WALL_BOUNCE = 0.7;

  public final int seat;
  public final Entity entity;
  private final World world;

  private Ship(World world, int seat) {
    this.world = world;
    this.seat = seat;
    entity = world.state(Crew.class).ships().get(seat);
  }

  public static Ship of(World world, int seat) {
    return new Ship(world, seat);
  }

  public static List<Ship> all(World world) {
    List<Ship> ships = new ArrayList<>();
    for (int seat = 0; seat < world.state(Crew.class).ships().size(); seat++) {
      ships.add(new Ship(world, seat));
    }
    return ships;
  }

  /** Those that are not down. One always is not, since the last one's fall ends the run. */
  public static List<Ship> flying(World world) {
    List<Ship> ships = all(world);
    ships.removeIf(Ship::isDown);
    return ships;
  }

  /** The flying ship that is nearest to a place. */
  public static Ship nearest(World world, Position to) {
    List<Ship> ships = flying(world);
    Ship first = ships.get(0);
    Ship last = ships.get(ships.size() - 1);
    return last.distanceTo(to) < first.distanceTo(to) ? last : first;
  }

  /** The best rank that any ship has in an upgrade. Those that work on rocks serve both. */
  public static int bestRank(World world, Upgrade upgrade) {
    int best = 0;
    for (Ship ship : all(world)) {
      best = Math.max(best, ship.rank(upgrade));
    }
    return best;
  }

  public static String image(int seat) {
    return seat == 0 ? "assets/player_ship.png" : "assets/shardstorm/second_ship.svg";
  }

  public int color() {
    return seat == 0 ? Palette.CYAN : Palette.LIME;
  }

  public InputState input() {
    return InputState.of(world, seat);
  }

  public Position at() {
    return Geometry.at(world, entity);
  }

  public double distanceTo(Position place) {
    return Geometry.distance(at(), place);
  }

  public Velocity velocity() {
    return world.get(entity, Velocity.class);
  }

  /** Where the nose points. The drawing points up. */
  public double heading() {
    return world.get(entity, Rotation.class).angle() - Math.PI / 2;
  }

  public Helm helm() {
    return world.get(entity, Helm.class);
  }

  public Hull hull() {
    return world.get(entity, Hull.class);
  }

  public Cannon cannon() {
    return world.get(entity, Cannon.class);
  }

  public Build build() {
    return world.get(entity, Build.class);
  }

  /** Its rank in an upgrade, which is 0 without it. */
  public int rank(Upgrade upgrade) {
    return build().rank(upgrade);
  }

  public boolean isDown() {
    return world.has(entity, Wreck.class);
  }
}
