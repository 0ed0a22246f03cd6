package dev.pekoe.bench.growth;

import static dev.pekoe.bench.growth.Feature.constant;
import static dev.pekoe.bench.growth.Feature.linear;

import dev.pekoe.app.Bookmarks;
import dev.pekoe.app.Rewind;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.CameraRig;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Motion;
import dev.pekoe.scenes.Scenes;
import dev.pekoe.scenes.Speech;
import java.util.Arrays;
import java.util.List;

/** What surrounds the rules: history, rewind, scenes, input, sounds and effects. */
final class RunFeatures {
  private enum Place {
    HALL,
    CELLAR
  }

  private static final Scenes<Place> SCENES = new Scenes<>(Place.values());

  private RunFeatures() {}

  static List<Feature> all() {
    return List.of(
        linear("time.history", 300, "entities", RunFeatures::history),
        constant("time.longRun", 600, "ticks played", RunFeatures::longRun),
        linear("time.snapshot", 300, "entities", RunFeatures::snapshot),
        linear("time.hash", 300, "entities", RunFeatures::hash),
        linear("time.rewind", 300, "entities", RunFeatures::rewind),
        constant("time.longRewind", 60, "ticks of rewind", RunFeatures::longRewind),
        linear("time.bookmarks", 300, "entities", RunFeatures::bookmarks),
        linear("scenes.change", 100, "entities", RunFeatures::changeScenes),
        constant("scenes.speech", 3, "pages", RunFeatures::speech),
        linear(
            "input.reads",
            100,
            "reads",
            load ->
                load.repeat(
                    load.n, () -> load.sum += InputState.of(load.world()).strength(Workload.JUMP))),
        linear("audio.play", 10, "sounds", RunFeatures::sounds),
        linear("effects.bursts", 5, "bursts", RunFeatures::bursts),
        linear("camera.frame", 10, "targets", RunFeatures::frame));
  }

  private static void moving(Workload load) {
    EntityFeatures.crowd(load);
    load.run(Motion::move);
  }

  private static void history(Workload load) {
    moving(load);
    load.step = session -> session.step(30);
  }

  private static void longRun(Workload load) {
    load.world().spawn(load.place(), load.velocity(1));
    load.run(Motion::move);
    load.step =
        session -> {
          session.controls().tap(Workload.JUMP);
          session.step(30);
        };
    load.settling = load.n / 30;
  }

  private static void snapshot(Workload load) {
    moving(load);
    load.step =
        session -> {
          Snapshot before = session.world().snapshot();
          session.systems().tick(session.world());
          session.world().restore(before);
        };
  }

  private static void hash(Workload load) {
    moving(load);
    load.run(world -> load.sum += world.hash().length());
  }

  private static void rewind(Workload load) {
    Rewind.install(load.world(), 0.2, List.of());
    load.run(world -> Rewind.of(world).record());
    moving(load);
  }

  private static void longRewind(Workload load) {
    Rewind.install(load.world(), load.n / 60.0, List.of());
    load.world().spawn(load.place(), load.velocity(1));
    load.run(world -> Rewind.of(world).record(), Motion::move);
    load.step = session -> session.step(30);
    load.settling = load.n / 30;
  }

  private static void bookmarks(Workload load) {
    Bookmarks.install(load.world(), List.of());
    load.run(world -> Bookmarks.of(world).mark(Place.HALL));
    moving(load);
    load.run(world -> Bookmarks.of(world).goTo(Place.HALL));
  }

  private static void changeScenes(Workload load) {
    SCENES.install(load.world(), load.systems(), Place.HALL);
    load.run(
        SCENES.onEnter(Place.HALL, world -> EntityFeatures.crowd(load)),
        world -> {
          if (!SCENES.isChanging(world)) {
            SCENES.go(world, SCENES.current(world) == Place.HALL ? Place.CELLAR : Place.HALL, 0);
          }
        });
    load.step = session -> session.step(4);
  }

  private static void speech(Workload load) {
    Speech.install(load.world(), load.systems(), Workload.JUMP);
    String[] pages = new String[load.n];
    Arrays.fill(pages, "The cellar is dark, and something is moving down there.");
    Speech.say(load.world(), "Guide", pages);
    load.step = session -> session.step(30);
  }

  private static void sounds(Workload load) {
    AudioManager audio = AudioManager.of(load.world());
    load.repeat(load.n, () -> audio.playVaried("assets/hit.wav", 1, 1, 0));
    load.run(world -> load.sum += audio.drain().size());
  }

  private static void bursts(Workload load) {
    Effects effects = Effects.of(load.world());
    Burst sparks = new Burst(10, 200, 2, 0.5, 0xffc040);
    load.repeat(
        load.n,
        () -> {
          effects.burst(load.placeOnScreen(), sparks);
          effects.ring(load.placeOnScreen(), 20, 0xffffff);
        });
    load.step = session -> session.step(1);
    load.settling = 30;
  }

  private static void frame(Workload load) {
    List<Entity> targets = EntityFeatures.crowd(load);
    CameraRig rig = new CameraRig(1280, 720);
    load.run(Motion::move, world -> rig.frame(world, targets));
  }
}
