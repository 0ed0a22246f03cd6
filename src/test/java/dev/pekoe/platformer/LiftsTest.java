package dev.pekoe.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A hero's moves on lifts of every kind, at any speed and tick rate. */
class LiftsTest {
  private static final int SEEDS = 50 * Integer.getInteger("soak.seeds", 4);

  /** A hero of any size on a lift, which a velocity moves, or a glide, as a tween does. */
  private static final class Ride {
    final Landscape land;
    final Entity lift;
    final Entity hero;
    final boolean oneWay;
    final Velocity velocity;
    final boolean glides;
    final List<Moved.Kind> moves = new ArrayList<>();

    Ride(int seed, boolean glides) {
      Random random = new Random(7919L * seed);
      this.glides = glides;
      land = new Landscape(1, Landscape.tickRate(seed));
      land.systems.add("watch", w -> w.events(Moved.class).forEach(it -> moves.add(it.kind())));
      lift = land.lift(0, 0, 64);
      oneWay = random.nextBoolean();
      if (oneWay) {
        land.world.add(lift, new OneWay());
      }
      velocity = new Velocity(speed(random), speed(random));
      hero =
          land.walker(
              random.nextDouble(-33, 33),
              0,
              random.nextDouble(4, 32),
              random.nextDouble(4, 32),
              new Run(),
              new Jump(),
              new Dash(),
              new WallJump(),
              new CornerCorrection(),
              new LiftMomentum());
      if (random.nextBoolean()) {
        land.world.add(hero, new Solid());
      }
    }

    private static double speed(Random random) {
      return random.nextInt(4) == 0 ? 0 : random.nextDouble(-400, 400);
    }

    void run(int ticks, Intent intent) {
      land.world.set(hero, intent);
      for (int tick = 0; tick < ticks; tick++) {
        if (glides) {
          Position at = land.at(lift);
          double dt = land.world.dt();
          Response.glide(
              land.world,
              lift,
              new Position(at.x() + velocity.dx() * dt, at.y() + velocity.dy() * dt));
        } else {
          land.world.set(lift, velocity);
        }
        land.run(1);
      }
    }

    double height() {
      return land.at(lift).y() - 4 - land.box(hero, 0).getMaxY();
    }
  }

  @Test
  void downWithJumpDropsThroughOnlyAOneWayLift() {
    for (int seed = 0; seed < SEEDS; seed++) {
      drop(seed);
    }
  }

  static void drop(int seed) {
    Ride ride = new Ride(seed, seed % 2 == 0);
    for (int tick = 0; tick < 3; tick++) {
      ride.run(1, new Intent());
      assertThat(ride.height()).as("seed %d", seed).isCloseTo(0, within(1e-6));
    }
    ride.run(3, new Intent(0, 1, true, false));
    assertThat(ride.moves.get(0))
        .as("seed %d", seed)
        .isEqualTo(ride.oneWay ? Moved.Kind.DROP : Moved.Kind.JUMP);
    assertThat(ride.height() < 0).as("seed %d", seed).isEqualTo(ride.oneWay);
  }

  @Test
  void aJumpOffTheEdgeOfAFastLiftIsNotShiftedRoundIt() {
    for (int seed = 0; seed < SEEDS; seed++) {
      jump(seed);
    }
  }

  static void jump(int seed) {
    Ride ride = new Ride(seed, seed % 2 == 0);
    ride.land.world.remove(ride.hero, LiftMomentum.class);
    ride.run(2, new Intent());
    double x = ride.land.at(ride.hero).x();
    ride.run(1, new Intent(0, 0, true, false));
    assertThat(ride.moves).as("seed %d", seed).startsWith(Moved.Kind.JUMP);
    assertThat(ride.land.at(ride.hero).x() - x)
        .as("seed %d", seed)
        .isCloseTo(0, within(Math.abs(ride.velocity.dx()) * ride.land.world.dt() + 1e-6));
  }
}
