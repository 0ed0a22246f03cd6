package dev.pekoe.app.internal.progress;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.CompositeType;
import dev.pekoe.ecs.internal.schema.Field;
import dev.pekoe.ecs.internal.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A game's progress record. Only {@code GameInfo.progress} makes one, so a game that keeps none
 * carries nothing of this package.
 *
 * @param <T> the record
 */
public final class ProgressKind<T extends State> {
  private final T fresh;
  private final BinaryOperator<T> better;
  private final Schema<T> schema;
  private Predicate<Map<String, Integer>> entersRun = options -> true;
  private @Nullable Function<World, ? extends State> observer;

  public ProgressKind(T fresh, BinaryOperator<T> better) {
    this.fresh = fresh;
    this.better = better;
    schema = Schema.ofValue(fresh);
    refuseEntities(schema.fields(), schema.name(), new ArrayList<>());
  }

  /** The progress that a run starts with: the given one, or else a new player's. */
  public T orFresh(@Nullable State given) {
    if (given != null && !schema.type().isInstance(given)) {
      throw new IllegalArgumentException(
          "The game's progress is a " + schema.name() + ", not a " + Schema.ofValue(given).name());
    }
    return given == null ? fresh : schema.type().cast(given);
  }

  /** Keeps it out of the runs whose options fail a test. A function says what those earn. */
  public void observe(
      Function<World, ? extends State> earned, Predicate<Map<String, Integer>> enters) {
    observer = earned;
    entersRun = enters;
  }

  /** Whether a run with some options has the record in its world. */
  public boolean entersRun(Map<String, Integer> options) {
    return entersRun.test(options);
  }

  /**
   * What a run has earned, given what it had by the last look. Null if there is nothing to save.
   */
  public @Nullable T earned(World world, @Nullable State soFar) {
    T own = in(world);
    return own != null || observer == null
        ? own
        : better.apply(orFresh(observer.apply(world)), orFresh(soFar));
  }

  /** Null if the game has removed it, or keeps it out of this run. */
  public @Nullable T in(World world) {
    return world.hasState(schema.type()) ? world.state(schema.type()) : null;
  }

  /** Throws {@link IllegalArgumentException} at damage. */
  public T read(String stored) {
    RecordText text = new RecordText(stored);
    T progress = take(text);
    if (!text.damage().isEmpty()) {
      throw new IllegalArgumentException("The progress is damaged at " + text.damage());
    }
    return progress;
  }

  public String write(State progress) {
    return put(orFresh(progress), new RecordText(""));
  }

  /** The same text, with each value that cannot be read as it would be if it were missing. */
  public String repair(String stored) {
    RecordText text = new RecordText(stored);
    return put(take(text), text);
  }

  /** All that either text has earned. Fields that only another version knows are kept. */
  public String merge(String first, String second) {
    RecordText one = new RecordText(first);
    RecordText other = new RecordText(second);
    T both = better.apply(take(one), take(other));
    other.addAll(one);
    return put(both, other);
  }

  private T take(RecordText text) {
    @Nullable Object[] presets = schema.valuesOf(fresh);
    return text.create("", text.take("", schema.fields(), presets), presets, schema::create);
  }

  private String put(T progress, RecordText text) {
    text.put("", schema.fields(), schema.valuesOf(progress));
    return text.toString();
  }

  /** A sealed interface may be inside itself, so each type is looked into once. */
  private static void refuseEntities(List<Field> fields, String path, List<CompositeType> seen) {
    for (Field field : fields) {
      String name = field.name().isEmpty() ? path : path + "." + field.name();
      if (field.kind() == Field.Kind.ENTITY) {
        throw new IllegalArgumentException(
            name + " cannot be part of progress, because an entity only exists during one run");
      } else if (field.composite() != null && !seen.contains(field.inside())) {
        seen.add(field.inside());
        refuseEntities(field.inside().fields(), name, seen);
      }
    }
  }
}
