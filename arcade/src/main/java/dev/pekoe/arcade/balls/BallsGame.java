package dev.pekoe.arcade.balls;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Stats;
import dev.pekoe.arcade.balls.Sandbox.Switches;
import dev.pekoe.arcade.balls.Sandbox.Tally;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import dev.pekoe.ui.Widget;
import java.util.List;

/** Balls that bounce around a square, and are red while they overlap. */
public final class BallsGame implements Game {
  /** Gravity times the scene's side, so that a fall from the top ends at the same speed in any. */
  private static final double GRAVITY_BY_SIDE = 300_000;

  /** The game. */
  public BallsGame() {}

  @Override
  public GameInfo info() {
    return new GameInfo("balls", "Balls")
        .summary("A collision sandbox, from ten balls to 200,000.")
        .picture("assets/balls_card.svg")
        .screen(Sandbox.SCREEN, Sandbox.SCREEN, 0xffffff)
        .ticks(100, 3)
        .replays(1)
        .option(Sandbox.COUNT)
        .control("Add a ball (or click)", Sandbox.ADD)
        .control(
            "Pan (or drag)", Sandbox.PAN_UP, Sandbox.PAN_LEFT, Sandbox.PAN_DOWN, Sandbox.PAN_RIGHT)
        .unlisted(Sandbox.MORE, Sandbox.FEWER, Sandbox.SOLID, Sandbox.GRAVITY, Sandbox.GRID)
        .unlisted(Sandbox.FREEZE, Sandbox.STEP, Sandbox.ZOOM_IN, Sandbox.ZOOM_OUT);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Switches(false, false, false, false));
    world.setState(new Tally(0));
    Population.fill(world, Sandbox.COUNT.in(world));
    systems
        .add("clear balls", Population::clear)
        .add("drag", Drag::follow)
        .add("add balls", Population::add)
        .add("view", View::followInput)
        .add("switches", BallsGame::flipSwitches)
        .add("motion", BallsGame::move)
        .add("wall bounce", Response::confine)
        .add("collision", BallsGame::collide);
  }

  private static void flipSwitches(World world) {
    InputState input = InputState.of(world);
    Switches old = world.state(Switches.class);
    boolean step = input.pressed(Sandbox.STEP);
    Switches now =
        new Switches(
            old.solid() != input.pressed(Sandbox.SOLID),
            old.gravity() != input.pressed(Sandbox.GRAVITY),
            old.grid() != input.pressed(Sandbox.GRID),
            step || old.frozen() != input.pressed(Sandbox.FREEZE));
    world.setState(now);
    if (now.frozen() && !step) {
      // Balls can still be added or replaced.
      markContacts(world);
      world.skipRestOfTick();
    }
  }

  private static void move(World world) {
    if (world.state(Switches.class).gravity()) {
      double gain = GRAVITY_BY_SIDE / Sandbox.side(world) * world.dt();
      for (Table table : world.query(Velocity.class).tables()) {
        double[] dy = VelocityColumns.of(table).dy;
        for (int row = 0; row < table.size(); row++) {
          dy[row] += gain;
        }
      }
    }
    Motion.move(world);
  }

  private static void markContacts(World world) {
    Collisions.detect(world);
    CollisionEvents events = CollisionEvents.of(world);
    world.setState(new Tally(events.size()));
    for (Table table : Sandbox.tables(world)) {
      boolean[] touching = TouchingColumns.of(table).any;
      for (int row = 0, rows = table.size(); row < rows; row++) {
        touching[row] = events.involves(table.index(row));
      }
    }
  }

  private static void collide(World world) {
    markContacts(world);
    if (world.state(Switches.class).solid()) {
      Response.bounce(world);
      Response.confine(world);
    }
  }

  @Override
  public Camera camera(World world) {
    return world.state(View.class).camera();
  }

  @Override
  public void draw(World world, Graphics graphics) {
    BallsView.draw(world, graphics);
  }

  @Override
  public List<Widget> widgets(World world, Stats stats) {
    return BallsView.widgets(world, stats);
  }

  /** Every two seconds, adds a ball by key or by click, or flips a switch. */
  @Override
  public Bot bot(Rng random) {
    List<Action> choices = List.of(Sandbox.ADD, Sandbox.ADD, Sandbox.SOLID, Sandbox.GRAVITY);
    return (world, controls) -> {
      controls.holdPointer(false);
      if (world.tick() % 200 == 199) {
        if (random.chance(0.5)) {
          controls.tap(choices.get(random.nextInt(choices.size())));
        } else {
          controls.point(
              random.between(0, Sandbox.side(world)), random.between(0, Sandbox.side(world)));
          controls.holdPointer(true);
        }
      }
    };
  }
}
