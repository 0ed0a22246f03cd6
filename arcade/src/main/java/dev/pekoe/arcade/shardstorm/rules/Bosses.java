package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Aim;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.hazards.Move;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;

/** One tick of one boss: where it flies, and what its present {@link Move} does. */
final class Bosses {
  private static final Burst DAZE = new Burst(1, 420, 6, 0.5, Palette.GOLD);
  private static final Burst WAKE = new Burst(5, 500, 10, 0.5, Palette.PINK);

  private final World world;
  private final Entity boss;
  private final Kind kind;
  private final Position at;
  private final Position ship;
  private final double toShip;

  /** Since the move began. */
  private final int ticks;

  /** Whether it is below half its health. */
  private final boolean enraged;

  private Bosses(World world, Entity boss, Foe foe, Position at) {
    this.world = world;
    this.boss = boss;
    this.at = at;
    kind = foe.kind();
    ship = Ship.nearest(world, at).at();
    toShip = Geometry.direction(at, ship);
    ticks = world.get(boss, Boss.class).ticks();
    enraged = 2 * foe.health() < Waves.fullHealth(world, kind);
  }

  static void act(World world, Entity boss, Foe foe, Position at) {
    new Bosses(world, boss, foe, at).make(Move.of(world, boss));
  }

  private void make(Move move) {
    boolean done = ticks >= move.ticks;
    if (move != Move.CHARGE) {
      fly(move == Move.ROAM || move == Move.RINGS);
    }
    switch (move) {
      case ROAM -> world.set(boss, new Aim(toShip));
      case TAKE_AIM -> takeAim();
      case CHARGE -> done |= charge();
      case STUNNED -> Effects.of(world).burst(at, DAZE);
      case SPIRAL -> spiral();
      case BREED -> breed();
      case RINGS -> rings();
      case GATHER -> gather(done);
      case WARN -> warn();
      case BEAM -> beam();
    }
    // The shield that its beam hits sends out a pulse, which can be the end of it.
    if (!world.isAlive(boss)) {
      return;
    }
    turn();
    int step = world.get(boss, Boss.class).step();
    world.set(boss, done ? new Boss(step + 1, 0) : new Boss(step, ticks + 1));
  }

  /** The Eye makes for the middle, and the others for the ship. */
  private void fly(boolean roams) {
    Position goal = kind == Kind.EYE ? Arena.CENTRE : ship;
    double topSpeed = kind == Kind.HIVE ? Boss.HIVE_ROAM_SPEED : Boss.ROAM_SPEED;
    double toGo = Geometry.distance(at, goal) - (kind == Kind.ANVIL ? Boss.ANVIL_STANDOFF : 0);
    double speed = roams ? Maths.clamp(toGo, -topSpeed, topSpeed) : 0;
    Steering.ease(world, boss, Velocity.towards(Geometry.direction(at, goal), speed), 0.06);
  }

  /** The Anvil faces its aim, and the others spin. */
  private void turn() {
    double facing = world.get(boss, Rotation.class).angle();
    double spin = enraged ? 0.016 : 0.008;
    double turn = kind == Kind.ANVIL ? 0.12 * Maths.wrapAngle(aim() - facing) : spin;
    world.set(boss, new Rotation(facing + turn));
  }

  private double aim() {
    return world.get(boss, Aim.class).direction();
  }

  private void takeAim() {
    if (ticks < Move.TAKE_AIM.ticks / 3) {
      world.set(boss, new Aim(toShip));
    }
    if (ticks == 0) {
      Sound.ROAR.play(world, at);
    }
  }

  /** Returns whether it has struck the edge or an obstacle. */
  private boolean charge() {
    double direction = aim();
    double runUp = Math.min(1, (double) ticks / Boss.CHARGE_RUN_UP_TICKS);
    world.set(boss, Velocity.towards(direction, Boss.CHARGE_SPEED * Waves.pace(world) * runUp));
    Effects.of(world).spray(Geometry.ahead(at, direction, -100), WAKE, direction + Math.PI, 0.5);
    Velocity unit = Velocity.towards(direction, 1);
    boolean blocked = Obstacle.first(Scenery.obstacles(world), at, unit, kind.radius, 2) != null;
    if (ticks < Boss.CHARGE_RUN_UP_TICKS || (Arena.depth(at) > kind.radius + 1 && !blocked)) {
      return false;
    }
    world.set(boss, Velocity.towards(direction, -200));
    int bolts = enraged ? Boss.CRASH_BOLTS_ENRAGED : Boss.CRASH_BOLTS;
    Bolts.fireAround(world, at, kind, 0, bolts, Boss.CRASH_BOLT_SPEED);
    Effects.of(world).ring(at, 380, Palette.PINK);
    Effects.of(world).shake(22);
    Sound.BLAST.play(world, at, 1, 0.7);
    return true;
  }

  private void spiral() {
    if (ticks % Boss.SPIRAL_PERIOD_TICKS == 0) {
      int arms = enraged ? Boss.SPIRAL_ARMS_ENRAGED : Boss.SPIRAL_ARMS;
      Bolts.fireAround(world, at, kind, ticks * 0.016, arms, Boss.SPIRAL_BOLT_SPEED);
      Sound.DRIFTER.play(world, at, 0.6, 0.75);
    }
  }

  private void breed() {
    if (ticks == 0) {
      Sound.SWARM.play(world, at, 1, 0.8);
    }
    if (ticks > Boss.BROOD_DELAY_TICKS && world.query(Mite.class).count() < Boss.MOST_MITES) {
      int brood = enraged ? Boss.BROOD_PER_TICK_ENRAGED : Boss.BROOD_PER_TICK;
      Mites.pour(world, at, kind.radius * 0.7, brood);
    }
  }

  /** Each ring has a gap, a little to one side of the ship. */
  private void rings() {
    int period = enraged ? Boss.RING_PERIOD_TICKS_ENRAGED : Boss.RING_PERIOD_TICKS;
    if (Maths.remainder(ticks, period) == 30) {
      double gap = toShip + (world.random().chance(0.5) ? 0.4 : -0.4);
      for (int place = 2; place < Boss.RING_PLACES - 1; place++) {
        double direction = gap + place * Maths.TAU / Boss.RING_PLACES;
        Bolts.fire(world, at, kind.radius, direction, Boss.RING_BOLT_SPEED);
      }
      Sound.DRIFTER.play(world, at, 1, 0.5);
    }
  }

  /** Draws rocks into orbit, and at the end lets them fly. */
  private void gather(boolean done) {
    for (Entity rock : Nearby.all(world, at, Boss.GATHER_RADIUS, Layers.ROCKS)) {
      Position place = Geometry.at(world, rock);
      double outwards = Geometry.direction(at, place);
      if (done) {
        world.set(rock, Velocity.towards(outwards, Boss.FLING_SPEED * Waves.pace(world)));
      } else if (!world.has(rock, Hot.class)) {
        double tooFar = Geometry.distance(at, place) - Boss.ORBIT_RADIUS;
        double course = outwards + Math.PI / 2 + Maths.clamp(tooFar / 150, -1, 1.1);
        Steering.ease(world, rock, Velocity.towards(course, Boss.ORBIT_SPEED), 0.05);
      }
    }
    if (done) {
      Effects.of(world).ring(at, Boss.GATHER_RADIUS, Palette.PINK);
      Sound.BLAST.play(world, at, 1, 0.6);
    } else if (ticks == 0) {
      Sound.ROAR.play(world, at, 1, 0.8);
    }
  }

  /** The beam starts short of the ship, and sweeps across it. */
  private void warn() {
    if (ticks == 0) {
      world.set(boss, new Aim(toShip - 0.6));
      Sound.HUNTER.play(world, at, 1, 0.4);
    }
  }

  private void beam() {
    double direction = aim() + Boss.BEAM_SWEEP * world.dt();
    world.set(boss, new Aim(direction));
    Velocity unit = Velocity.towards(direction, 1);
    double touching = Boss.BEAM_HALF_WIDTH + Ship.RADIUS;
    for (Ship each : Ship.flying(world)) {
      if (Double.isFinite(Geometry.reach(at, unit, each.at(), touching))) {
        Harm.hit(world, each, at);
      }
    }
    if (ticks % 10 == 0) {
      Sound.BEAM.play(world, at);
    }
  }
}
