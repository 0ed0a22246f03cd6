package games.template;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.List;

/** Stack cargo from a crane, as high as you can. The wind grows, and three splashes end it. */
public final class TemplateGame implements Game {
  static final double DOCK = 600; // the y of its top
  static final double SEA = 660;
  static final double ROPE = 170;
  static final double CLEARANCE = 370; // from the top of the stack to the crane
  static final double CRANE_SPEED = 300; // pixels a second
  static final int RELOAD_TICKS = 70;
  static final int LIVES = 3;
  static final int[] COLORS = {0xf2b134, 0xe4572e, 0x4fb286, 0x8f7ee7, 0xf4f1e8};
  static final List<Shape> SHAPES =
      List.of(
          Shape.box(150, 50),
          Shape.box(80, 70),
          Shape.polygon(-45, -25, 45, -25, 70, 25, -70, 25),
          Shape.polygon(-70, -20, 70, -20, 70, 40, 35, 40, 35, 10, -35, 10, -35, 40, -70, 40));

  static final Action LEFT = new Action("Left", "ArrowLeft", "KeyA");
  static final Action RIGHT = new Action("Right", "ArrowRight", "KeyD");
  static final Action DROP = new Action("Drop", "Space", "MouseLeft");

  record Crane(int loadsAt) implements Component {}

  record Cargo(int color) implements Component {}

  record Tally(int height, int splashes) implements State {}

  @Override
  public GameInfo info() {
    return new GameInfo("@id@", "@title@")
        .screen(1280, 720, 0x16324f)
        .control("Move", LEFT, RIGHT)
        .control("Drop", DROP)
        .keepScores();
  }

  @Override
  public void setUp(World world, Schedule systems) {
    systems.add("steer", TemplateGame::steer).add("load", TemplateGame::loadOrDrop);
    Physics.install(world, systems);
    systems.add("knocks", TemplateGame::knock).add("tally", TemplateGame::tally);
    world.setState(new Tally(0, 0));
    world.spawn(new Position(640, DOCK + 20), new Collider(300, 40), new Solid());
    world.spawn(new Crane(0), new Position(640, DOCK - CLEARANCE), new Velocity(0, 0));
  }

  static void steer(World world) {
    Entity crane = world.single(Crane.class);
    Position at = world.get(crane, Position.class);
    double speed = CRANE_SPEED * InputState.of(world).axis(LEFT, RIGHT);
    double dx = (Maths.clamp(at.x() + speed * world.dt(), 200, 1080) - at.x()) / world.dt();
    double goalY = DOCK - CLEARANCE - world.state(Tally.class).height();
    world.set(crane, new Velocity(dx, 2 * (goalY - at.y())));
  }

  static void loadOrDrop(World world) {
    Entity crane = world.single(Crane.class);
    if (world.query(Joint.class).count() > 0) {
      Entity rope = world.single(Joint.class);
      Entity cargo = world.get(rope, Joint.class).b();
      Physics physics = Physics.of(world);
      double wind = Math.min(0.22, 0.06 + world.state(Tally.class).height() / 2500.0);
      physics.applyForce(cargo, wind * physics.weight(cargo) * Maths.sin(world.tick() / 32.0), 0);
      if (InputState.of(world).pressed(DROP)) {
        world.despawn(rope);
        world.set(crane, new Crane(world.tick() + RELOAD_TICKS));
        AudioManager.of(world).play("assets/count.wav");
      }
    } else if (world.tick() >= world.get(crane, Crane.class).loadsAt()) {
      Position hook = world.get(crane, Position.class);
      Entity cargo =
          world.spawn(
              new Cargo(COLORS[world.random().nextInt(COLORS.length)]),
              new Position(hook.x(), hook.y() + ROPE + 20),
              new ShapeCollider(SHAPES.get(world.random().nextInt(SHAPES.size()))),
              new RigidBody().withDamping(0.5, 4),
              new Material(0.9, 0));
      Joints.rope(world, crane, hook, cargo, new Position(hook.x(), hook.y() + ROPE));
    }
  }

  static void knock(World world) {
    Physics.of(world)
        .impacts(
            Cargo.class,
            (cargo, other, hit) -> {
              if (hit.speed() > 80) {
                AudioManager.of(world)
                    .playVaried("assets/wall.wav", Math.min(1, hit.speed() / 400), 0.8, 0);
                Effects.of(world)
                    .burst(new Position(hit.x(), hit.y()), new Burst(6, 140, 4, 0.4, 0xffffff));
              }
            });
  }

  static void tally(World world) {
    Tally old = world.state(Tally.class);
    int height = old.height();
    int splashes = old.splashes();
    for (Entity cargo : world.query(Cargo.class).entities()) {
      Position at = world.get(cargo, Position.class);
      if (at.y() > SEA + 30) {
        splashes++;
        world.despawn(cargo);
        AudioManager.of(world).play("assets/rock_break.wav");
        Effects.of(world).spray(at, new Burst(40, 600, 7, 0.8, 0xbfe9ff), -Math.PI / 2, 0.9);
      } else if (Physics.of(world).isTouching(cargo)
          && world.get(cargo, Velocity.class).speed() < 5) {
        height = Math.max(height, Maths.round((DOCK - at.y()) / 10) * 10);
      }
    }
    if (height > old.height()) {
      AudioManager.of(world).play("assets/point.wav", 0.5, 1 + height / 1000.0);
    }
    world.setState(new Tally(height, splashes));
    if (splashes >= LIVES) {
      world.setState(new GameOver("Overboard!", "Your stack was " + height + " cm high."));
    }
  }

  @Override
  public int score(World world) {
    return world.state(Tally.class).height();
  }

  /** It draws back as the stack grows, so that the sea stays in view. */
  @Override
  public Camera camera(World world) {
    double top = Math.min(0, world.get(world.single(Crane.class), Position.class).y() - 100);
    return new Camera(640, (top + 720) / 2, 720 / (720 - top));
  }

  @Override
  public void draw(World world, Graphics graphics) {
    Harbour.draw(world, graphics);
  }
}
