package dev.pekoe.testkit;

import dev.pekoe.app.Session;
import dev.pekoe.ecs.Stateful;
import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Finds a game's own service whose state snapshots leave out. A cache also changes in play, and is
 * harmless. So a field counts only if repeated ticks leave it with another value, or if a restore
 * leaves it behind and the game then plays or answers differently.
 */
final class ServiceCheck {
  private ServiceCheck() {}

  /** The fault in words. {@code difference} is one that the caller has found in the hashes. */
  static Optional<String> find(
      Supplier<Session> start, int ticks, int stride, Optional<String> difference) {
    Session plain = start.get();
    if (Fingerprints.of(plain.world()).isEmpty()) {
      return difference;
    }
    Session twin = start.get();
    Session seeking = start.get();
    Set<Field> leftBehind = new LinkedHashSet<>();
    for (int done = 0; done < ticks && !plain.isOver(); done += stride) {
      int from = seeking.world().tick();
      Map<String, Long> answers = answersOf(seeking);
      Map<Field, Long> before = Fingerprints.of(seeking.world());
      for (Session session : List.of(plain, twin, seeking)) {
        session.step(stride);
      }
      int to = seeking.world().tick();
      if (from < seeking.earliestTick()) {
        break;
      }
      seeking.seek(from);
      Set<Field> stale = differing(before, Fingerprints.of(seeking.world()));
      leftBehind.addAll(stale);
      Set<String> changed = differing(answers, answersOf(seeking));
      if (!stale.isEmpty() && !changed.isEmpty()) {
        return Optional.of(
            blame(stale)
                + "Back on tick "
                + from
                + ", "
                + changed
                + " of the game answer otherwise than they did.");
      }
      seeking.seek(to);
      for (Session session : List.of(plain, twin, seeking)) {
        // So that a cache which these fill is as full in each.
        Readers.answers(session);
      }
      Map<Field, Long> expected = Fingerprints.of(plain.world());
      Set<Field> drifted = differing(expected, Fingerprints.of(seeking.world()));
      drifted.removeAll(differing(expected, Fingerprints.of(twin.world())));
      if (!drifted.isEmpty()) {
        return Optional.of(blame(drifted) + difference.orElse("It differs by tick " + to + "."));
      }
    }
    return difference.map(text -> blame(leftBehind) + text);
  }

  private static Map<String, Long> answersOf(Session session) {
    Map<String, Long> prints = new LinkedHashMap<>();
    Readers.answers(session)
        .forEach((name, answer) -> prints.put(name, Fingerprints.ofValue(answer)));
    return prints;
  }

  private static <K> Set<K> differing(Map<K, Long> first, Map<K, Long> second) {
    Set<K> keys = new LinkedHashSet<>(first.keySet());
    keys.removeIf(key -> Objects.equals(first.get(key), second.get(key)));
    return keys;
  }

  private static String blame(Set<Field> fields) {
    StringBuilder text = new StringBuilder();
    for (Field field : fields) {
      Class<?> service = field.getDeclaringClass();
      text.append("The field ")
          .append(field.getName())
          .append(" of the service ")
          .append(service.getSimpleName());
      text.append(
          Stateful.class.isAssignableFrom(service)
              ? " changes in play, but its save and restore leave it out. "
              : " changes in play, and snapshots leave it out: have the service implement Stateful."
                  + " ");
    }
    return fields.isEmpty() ? "" : text + "Mark a field transient if no result depends on it. ";
  }
}
