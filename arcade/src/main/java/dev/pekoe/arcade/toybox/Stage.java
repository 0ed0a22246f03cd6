package dev.pekoe.arcade.toybox;

import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.toybox.scenes.Scene;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.RigidBody;
import java.util.List;

/**
 * The scene that is on.
 *
 * @param age in ticks. Unlike the world's tick, it goes back in a rewind
 * @param stride the ticks between two moments that a rewind can return to
 * @param added how many toys the player has added
 */
record Stage(Scene scene, int n, int age, int stride, int added) implements State {
  /** The event of the room having been emptied for a scene. */
  record Cleared(Scene next) {}

  private static final int MOST_MOMENTS = 300;

  /**
   * A scene with more bodies than this is recorded less often, and so in no more time or memory.
   */
  private static final int BODIES_A_MOMENT = 500;

  static void first(World world) {
    Stage stage = open(world, Scene.values()[ToyboxGame.SCENE.in(world) - 1]);
    int moments = Math.max(2, 2 * MOST_MOMENTS / stage.stride);
    Rewind.install(world, moments * world.dt(), List.of(Hand.class));
  }

  /** Goes back at twice the speed of play, or else records. */
  static void rewind(World world) {
    Stage stage = world.state(Stage.class);
    if (world.state(Hand.class).rewinding()) {
      if (world.tick() % (stage.stride / 2) == 0) {
        Rewind.of(world).stepBack();
      }
      world.skipRestOfTick();
    } else if (stage.age % stage.stride == 0) {
      Rewind.of(world).record();
    }
  }

  static void clear(World world) {
    for (Hand.Chosen chosen : world.events(Hand.Chosen.class)) {
      Button button = chosen.button();
      if (button == Button.NEXT || button == Button.PREVIOUS || button == Button.TIDY) {
        int step = button == Button.NEXT ? 1 : button == Button.PREVIOUS ? -1 : 0;
        Scene[] all = Scene.values();
        world.despawnAll(world.query(Joint.class));
        world.despawnAll(world.query(Position.class));
        world.emit(
            new Cleared(
                all[Maths.floorMod(world.state(Stage.class).scene.ordinal() + step, all.length)]));
      }
    }
  }

  static void run(World world) {
    for (Cleared cleared : world.events(Cleared.class)) {
      open(world, cleared.next());
    }
    Stage stage = world.state(Stage.class);
    world.setState(new Stage(stage.scene, stage.n, stage.age + 1, stage.stride, stage.added));
    stage.scene.run(world, stage.n, stage.age + 1);
  }

  Stage withOneAdded() {
    return new Stage(scene, n, age, stride, added + 1);
  }

  /** The option's size is for the scene that the run started with. */
  private static Stage open(World world, Scene scene) {
    int asked = scene.ordinal() + 1 == ToyboxGame.SCENE.in(world) ? ToyboxGame.SIZE.in(world) : 0;
    int n = asked == 0 ? scene.usualSize() : Math.min(asked, scene.largestSize());
    if (asked == 0) {
      scene.build(world);
    } else {
      scene.build(world, n);
    }
    Framing.reset(world);
    int bodies = world.query(RigidBody.class).count();
    Stage stage = new Stage(scene, n, 0, 2 + 2 * (bodies / BODIES_A_MOMENT), 0);
    world.setState(stage);
    return stage;
  }
}
