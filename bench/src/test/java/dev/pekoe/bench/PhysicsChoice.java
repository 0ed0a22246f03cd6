package dev.pekoe.bench;

import dev.pekoe.arcade.toybox.scenes.Scene;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Which of the physics benchmark to run, from arguments such as {@code scene=1 peer=box2d}. */
record PhysicsChoice(List<Scene> scenes, List<String> peers, List<String> measures) {
  static final String USAGE =
      "[scene=1..6] [peer=box2d|rapier|planck|matter|none] [measure=speed|rollback|memory|size]";

  private static final List<String> PEERS =
      List.of("Box2D SIMD", "Box2D", "Rapier SIMD", "Rapier deterministic", "Planck", "Matter");
  private static final List<String> MEASURES = List.of("speed", "rollback", "memory", "size");

  /** Takes the arguments that it knows out of a list. Each may be given several times. */
  static PhysicsChoice takeFrom(List<String> args) {
    boolean alone = args.remove("peer=none");
    List<String> given = List.copyOf(args);
    List<String> peers = PEERS.stream().filter(peer -> given.contains(argumentOf(peer))).toList();
    args.removeAll(PEERS.stream().map(PhysicsChoice::argumentOf).toList());
    return new PhysicsChoice(
        someOrAll(List.of(Scene.values()), scene -> args.remove("scene=" + (scene.ordinal() + 1))),
        alone ? List.of() : someOrAll(PEERS, peers::contains),
        someOrAll(MEASURES, measure -> args.remove("measure=" + measure)));
  }

  private static String argumentOf(String peer) {
    return "peer=" + peer.split(" ", -1)[0].toLowerCase(Locale.ROOT);
  }

  private static <T> List<T> someOrAll(List<T> all, Predicate<T> chosen) {
    List<T> some = all.stream().filter(chosen).toList();
    return some.isEmpty() ? all : some;
  }
}
