package dev.pekoe.bench.growth;

import static dev.pekoe.bench.growth.Feature.linear;

import dev.pekoe.ecs.Entity;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Timeline;
import dev.pekoe.graphics.Trail;
import dev.pekoe.graphics.Tween;
import dev.pekoe.graphics.Tweens;
import dev.pekoe.math.Easing;
import dev.pekoe.motion.Hierarchy;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Parent;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Timers;
import java.util.Arrays;
import java.util.List;

/** Movement, timers, tweens, trails and parents. */
final class MotionFeatures {
  private static final Timeline SWAY =
      Timeline.sequence(Timeline.move(50, 50, 0.3, Easing.OUT), Timeline.scale(2, 0.2, Easing.OUT))
          .yoyo()
          .forever();

  private MotionFeatures() {}

  static List<Feature> all() {
    return List.of(
        linear("motion.move", 1000, "entities", MotionFeatures::move),
        linear("motion.timers", 300, "timers", MotionFeatures::timers),
        linear("motion.tween", 100, "tweens", MotionFeatures::tween),
        linear("motion.timelines", 100, "timelines", MotionFeatures::timelines),
        linear("motion.longTimeline", 10, "steps in a timeline", MotionFeatures::longTimeline),
        linear("motion.trails", 20, "trails", MotionFeatures::trails),
        linear("parents.wide", 100, "parents", MotionFeatures::families),
        linear("parents.deep", 10, "links in a chain", MotionFeatures::chain),
        linear("parents.childrenOf", 30, "parents", MotionFeatures::childrenOf),
        linear("parents.despawn", 30, "families replaced", MotionFeatures::replaceFamilies));
  }

  private static void move(Workload load) {
    load.spawn(i -> List.of(load.place(), load.velocity(100), new Rotation(0), new Spin(1)));
    load.run(Motion::move);
  }

  private static void timers(Workload load) {
    load.spawn(i -> List.of(new Timer(load.between(0, 0.2))));
    load.run(
        Timers::run,
        world ->
            world
                .events(Timer.Rang.class)
                .forEach(
                    rang -> {
                      world.despawn(rang.entity());
                      world.spawn(new Timer(load.between(0, 0.2)));
                    }));
  }

  private static void tween(Workload load) {
    load.spawn(i -> List.of(load.place(), new Tween(Tween.Target.X, 0, 100, 1e6, Easing.OUT)));
    load.run(Tween::run);
  }

  private static void timelines(Workload load) {
    load.spawn(i -> List.of(load.place(), new Appearance(1, 1, 0), Tweens.of(SWAY)));
    load.run(Tweens::run);
  }

  private static void longTimeline(Workload load) {
    Timeline[] steps = new Timeline[load.n];
    Arrays.setAll(steps, i -> Timeline.x(load.between(0, 100), 1.0 / load.n, Easing.OUT));
    load.world().spawn(load.place(), Tweens.of(Timeline.sequence(steps).forever()));
    load.run(Tweens::run);
  }

  private static void trails(Workload load) {
    load.spawn(i -> List.of(load.place(), load.velocity(100), new Trail(0.5, 4, 0xffffff)));
    load.run(Motion::move, Trail::run);
    load.settling = 30;
  }

  private static List<Entity> spawnFamilies(Workload load) {
    List<Entity> parents =
        load.spawn(i -> List.of(load.place(), load.velocity(100), new Rotation(0), new Spin(1)));
    for (Entity parent : parents) {
      Hierarchy.spawn(load.world(), new Parent(parent, 10, 0));
      Hierarchy.spawn(load.world(), new Parent(parent, 0, 10));
    }
    return parents;
  }

  private static void families(Workload load) {
    spawnFamilies(load);
    load.run(Motion::move, Hierarchy::run);
  }

  private static void chain(Workload load) {
    Entity last = load.world().spawn(load.place(), load.velocity(100));
    for (int i = 0; i < load.n; i++) {
      last = Hierarchy.spawn(load.world(), new Parent(last, 10, 0, 0.1));
    }
    load.run(Motion::move, Hierarchy::run);
  }

  private static void childrenOf(Workload load) {
    List<Entity> parents = spawnFamilies(load);
    load.run(
        world -> parents.forEach(parent -> load.sum += Hierarchy.childrenOf(world, parent).size()));
  }

  private static void replaceFamilies(Workload load) {
    load.run(
        world -> world.query(Spin.class).entities().forEach(world::despawn),
        world -> spawnFamilies(load),
        Hierarchy::run);
  }
}
