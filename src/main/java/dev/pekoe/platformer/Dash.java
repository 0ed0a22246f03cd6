package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Velocity;
import java.util.Set;

/**
 * Lets a body dash in a straight line, in the direction that it is steered, or otherwise the
 * direction that it faces. It can dash once, until it next stands on the ground. A jump ends a dash
 * early, at its end speed.
 *
 * @param speed the speed during the dash
 * @param time how long the dash lasts, in seconds
 * @param endSpeed the speed afterwards, unless the dash was downwards
 * @param cooldown the shortest time between the starts of two dashes
 * @param bufferTime how long a press is remembered if the body cannot dash yet
 */
public record Dash(double speed, double time, double endSpeed, double cooldown, double bufferTime)
    implements Component {
  /** The share of its upward speed that a dash leaves. */
  private static final double LIFT_KEPT = 0.75;

  /** Uses the defaults: 480, 0.15, 320, 0.2 and 0.08. That dash covers four and a half tiles. */
  public Dash() {
    this(480, 0.15, 320, 0.2, 0.08);
  }

  /** Lets a body dash again without landing, as a spring or a pickup might. */
  public static void refill(World world, Entity body) {
    DashState state = Ticks.stateOf(world, body, DashState.class, DashState.READY);
    world.add(body, new DashState(state.dx(), state.dy(), state.age(), state.underWay(), true));
  }

  /** Returns whether the body can dash now, so that you can show that to the player. */
  public static boolean isCharged(World world, Entity body) {
    return Ticks.stateOf(world, body, DashState.class, DashState.READY).charged();
  }

  static void end(World world, Entity body) {
    if (isUnderWay(world, body)) {
      DashState state = world.get(body, DashState.class);
      world.set(body, new DashState(state.dx(), state.dy(), state.age(), false, state.charged()));
    }
  }

  static void apply(World world) {
    Set<Entity> jumpers = Moved.jumpers(world);
    world
        .query(Dash.class, Intent.class, Presses.class)
        .forEach(
            (body, dash, intent, presses) -> {
              DashState state =
                  dash.goOn(world, body, presses.sinceGround() == 0, jumpers.contains(body));
              if (state.charged()
                  && state.age() >= Ticks.in(world, dash.cooldown)
                  && presses.sinceDash() <= Ticks.in(world, dash.bufferTime)) {
                state = dash.start(world, body, intent);
                world.set(body, presses.afterDash());
                world.add(body, JumpHold.NONE);
                world.emit(new Moved(body, Moved.Kind.DASH));
              }
              if (state.underWay()) {
                world.set(body, new Velocity(state.dx(), state.dy()));
              }
              world.add(body, state);
            });
  }

  static boolean isUnderWay(World world, Entity body) {
    return world.has(body, Dash.class)
        && Ticks.stateOf(world, body, DashState.class, DashState.READY).underWay();
  }

  private DashState start(World world, Entity body, Intent intent) {
    boolean aimed = intent.x() != 0 || intent.y() != 0;
    double x = aimed ? intent.x() : Ticks.stateOf(world, body, Stance.class, new Stance()).facing();
    double scale = speed / Maths.length(x, intent.y());
    double dx = world.get(body, Velocity.class).dx();
    boolean isFaster = dx * x > 0 && Math.abs(dx) > Math.abs(x * scale);
    return new DashState(isFaster ? dx : x * scale, intent.y() * scale, 0, true, false);
  }

  private DashState goOn(World world, Entity body, boolean grounded, boolean jumped) {
    DashState last = Ticks.stateOf(world, body, DashState.class, DashState.READY);
    int age = Math.min(Presses.LONG_AGO, last.age() + 1);
    boolean underWay = last.underWay() && !jumped;
    if (last.underWay() && !underWay) {
      Velocity jump = world.get(body, Velocity.class);
      world.set(body, new Velocity(Maths.clamp(jump.dx(), -endSpeed, endSpeed), jump.dy()));
    } else if (underWay && age >= Ticks.in(world, time)) {
      underWay = false;
      if (last.dy() <= 0) {
        double share = endSpeed / Maths.length(last.dx(), last.dy());
        world.set(body, new Velocity(last.dx() * share, last.dy() * share * LIFT_KEPT));
      }
    }
    // The wait keeps a dash from the ground from being given back as it sets out.
    boolean refills = grounded && age >= Ticks.in(world, cooldown / 2);
    return new DashState(last.dx(), last.dy(), age, underWay, last.charged() || refills);
  }
}
