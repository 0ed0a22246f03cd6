package dev.pekoe.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.Session;
import dev.pekoe.collision.Collider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.lights.Light;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** The mistakes of a first physics game each get a message that names the fix. */
class MistakeCheckTest {
  private record Sketch(BiConsumer<World, Schedule> scene, Map<String, Integer> options)
      implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("sketch", "Sketch").option(new Option("room", 0, 2, 0));
    }

    @Override
    public void setUp(World world, Schedule systems) {
      scene.accept(world, systems);
    }

    @Override
    public Map<String, Integer> checkpoint(World world) {
      return options;
    }
  }

  private static Playtest play(BiConsumer<World, Schedule> scene) {
    return Playtest.start(new Sketch(scene, Map.of("room", 2))).run(2);
  }

  private static Entity box(World world) {
    return world.spawn(new Position(0, 200), new Collider(20, 20), new RigidBody());
  }

  @Test
  void aBodyNeedsPhysics() {
    assertThatThrownBy(() -> play((world, systems) -> box(world)))
        .hasMessageContaining("Physics.install(world, systems)");
    assertThatThrownBy(() -> play((world, systems) -> Physics.of(world)))
        .hasStackTraceContaining("Physics.install(world, systems)");
  }

  /** A session, as the page has it, checks nothing itself. */
  private static Session session(BiConsumer<World, Schedule> scene) {
    return new Session(new Sketch(scene, Map.of()), 1);
  }

  @Test
  void physicsThatNothingStepsIsNamed() {
    assertThatThrownBy(() -> Playtest.start(new UnsteppedGame()).run(1))
        .hasMessageContaining("UnsteppedGame.java:")
        .hasMessageContaining("Call Physics.install(world, systems)");
  }

  @Test
  void physicsIsSteppedOnceATick() {
    Session twice =
        session(
            (world, systems) -> {
              Physics.install(world, systems);
              systems.add("motion", Motion::move);
            });
    assertThatThrownBy(() -> twice.step(1))
        .hasMessageContaining("motion")
        .hasMessageContaining("stepped twice");
  }

  @Test
  void setUpMayStepOftenAndATickMayBeRunAgain() {
    Session settled =
        session(
            (world, systems) -> {
              Physics.install(world, systems);
              box(world);
              Motion.move(world);
              Motion.move(world);
            });
    settled.step(1);
    String hash = settled.world().hash();
    settled.seek(0);
    settled.step(1);
    assertThat(settled.world().hash()).isEqualTo(hash);
  }

  @Test
  void aMotorBelongsOnAJoint() {
    Session driven =
        session(
            (world, systems) -> {
              Physics.install(world, systems);
              world.add(box(world), new Motor(1));
            });
    assertThatThrownBy(() -> driven.step(1))
        .hasMessageContaining("The Motor of")
        .hasMessageContaining("not a joint");
  }

  @Test
  void onlyTheFirstEndOfAJointCanBeTheWorld() {
    assertThatThrownBy(() -> play((world, systems) -> Joints.hinge(world, box(world), null, 0, 0)))
        .hasStackTraceContaining("pass null as the first");
  }

  @Test
  void aConeInDegreesIsRefused() {
    assertThatThrownBy(() -> Light.cone(300, 0xffffff, 45)).hasMessageContaining("radians");
  }

  @Test
  void aCheckpointNamesOptionsWithinTheirRanges() {
    assertThatThrownBy(() -> Playtest.start(new Sketch((w, s) -> {}, Map.of("rom", 1))).run(1))
        .hasMessageContaining("checkpoint")
        .hasMessageContaining("rom");
    assertThatThrownBy(() -> Playtest.start(new Sketch((w, s) -> {}, Map.of("room", 7))).run(1))
        .hasMessageContaining("checkpoint")
        .hasMessageContaining("7");
  }

  @Test
  void aMotorOnARopePullsAndNeverPushes() {
    Playtest game =
        play(
            (world, systems) -> {
              Physics.install(world, systems);
              Joints.rope(
                  world,
                  null,
                  new Position(0, 0),
                  box(world),
                  new Position(0, 200),
                  new Motor(-50));
            });
    World world = game.run(58).world();
    Entity box = world.single(RigidBody.class);
    assertThat(world.get(box, Position.class).y()).isBetween(149.0, 151.0);
    world.set(box, new Velocity(0, -400));
    assertThat(game.run(6).world().get(box, Position.class).y()).isLessThan(120);
  }
}
