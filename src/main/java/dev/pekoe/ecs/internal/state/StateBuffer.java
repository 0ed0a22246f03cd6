package dev.pekoe.ecs.internal.state;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.math.DeterminismExempt;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link Stateful} service wrote. Its part of a snapshot, of the hash and of the dump, and
 * its size, all come from here.
 *
 * <p>An entry is a kind and a name, with its values in flat arrays. The engine's own services cast
 * their writer to this class, for entries that are kept but not hashed, and for the layouts that
 * stored hashes have fixed.
 */
public final class StateBuffer implements StateWriter {
  /** What a copy of a world is for. */
  public enum Scope {
    /** All of it. */
    WHOLE,
    /** One moment of a rewind buffer, which holds only the services that rewind. */
    MOMENT,
    /** All but the moments of a rewind buffer, of which only the count is kept. */
    WITHOUT_MOMENTS
  }

  /** Shows the start of an array to the hash or the dump. */
  public interface Layout<A> {
    /** The array may be longer, and must not be written to. */
    void show(A values, int length, StateVisitor visitor, Scope scope);
  }

  static final int INT = 0;
  static final int DOUBLE = 1;
  static final int BOOLEAN = 2;
  static final int STRING = 3;
  static final int ENTITY = 4;
  static final int INTS = 5;
  static final int DOUBLES = 6;
  static final int OBJECT = 7;
  static final int OWNER = 8;
  static final int MOMENTS = 9;
  static final int SUBJECT = 10;

  private static final double[] NO_DOUBLES = {};

  final Class<?> service;

  /** For each entry its kind, and then its value if that is an int or a boolean. */
  int[] ints = new int[16];

  double[] doubles = NO_DOUBLES;

  /**
   * For each entry its label, or null if it is not hashed, and then its value if it is an object.
   */
  @Nullable Object[] objects = new Object[16];

  int intCount;
  private int doubleCount;
  private int objectCount;

  /** Whether its moments are needed for good, as bookmarks are, and not only for a few seconds. */
  boolean lasting;

  private boolean hasSubject;

  private final Scope scope;
  private final MemoryTally tally;
  private @Nullable StateBuffer earlier;

  /** An empty buffer, for {@link BufferCodec} to fill. */
  StateBuffer(Stateful source, MemoryTally tally) {
    service = source.getClass();
    scope = Scope.WHOLE;
    this.tally = tally;
  }

  /** Saves a service. Its arrays share what they can with an earlier buffer of the same service. */
  public StateBuffer(
      Stateful source, Scope scope, @Nullable StateBuffer earlier, MemoryTally tally) {
    service = source.getClass();
    this.scope = scope;
    this.tally = tally;
    this.earlier = earlier;
    source.save(this);
    // Or each buffer would keep all those before it alive.
    this.earlier = null;
    tally.add(
        4.0 * ints.length + 8.0 * (doubles.length + objects.length) + MemoryTally.OVERHEAD_BYTES);
  }

  @Override
  public void writeInt(String name, int value) {
    entry(INT, hashed(name)).add(value);
  }

  @Override
  public void writeDouble(String name, double value) {
    entry(DOUBLE, hashed(name)).addDouble(value);
  }

  @Override
  public void writeBoolean(String name, boolean value) {
    entry(BOOLEAN, hashed(name)).add(value ? 1 : 0);
  }

  @Override
  public void writeString(String name, String value) {
    entry(STRING, hashed(name)).addObject(value);
  }

  @Override
  public void writeEntity(String name, Entity value) {
    entry(ENTITY, hashed(name)).addObject(value);
  }

  @Override
  public void writeInts(String name, int[] values) {
    entry(INTS, hashed(name)).addArray(values, values.length);
  }

  @Override
  public void writeDoubles(String name, double[] values) {
    entry(DOUBLES, hashed(name)).addArray(values, values.length);
  }

  /** Writes the start of an array, which is not hashed unless it has a layout. */
  public void writeInts(int[] values, int length, @Nullable Layout<int[]> layout) {
    entry(INTS, layout).addArray(values, length);
  }

  /** The same, for doubles. */
  public void writeDoubles(double[] values, int length, @Nullable Layout<double[]> layout) {
    entry(DOUBLES, layout).addArray(values, length);
  }

  /** Names what follows. It is not read back. */
  public void subject(String name) {
    hasSubject = true;
    entry(SUBJECT, name);
  }

  /** Writes an entity that the following values belong to. It is read back as any other. */
  public void writeOwner(Entity owner) {
    entry(OWNER, "").addObject(owner);
  }

  /** Writes a value that is not hashed. */
  public void keepInt(int value) {
    entry(INT, null).add(value);
  }

  /** The same, for a double. */
  public void keepDouble(double value) {
    entry(DOUBLE, null).addDouble(value);
  }

  /**
   * Keeps an immutable object, without hashing it. The service must implement {@link KeepsObjects}.
   *
   * @param bytes the memory that no other snapshot shares
   */
  public void keep(@Nullable Object value, double bytes) {
    entry(OBJECT, null).addObject(value);
    tally.add(bytes);
  }

  /** Whether it is for a rewind or a bookmark, and not an exact copy of the world. */
  public boolean isMoment() {
    return scope == Scope.MOMENT;
  }

  /** Writes a rewind buffer. A moment is null if the scope leaves it out. */
  public void writeMoments(List<@Nullable Snapshot> moments) {
    writeMoments(moments, scope != Scope.WITHOUT_MOMENTS);
  }

  /** Writes a few moments that no snapshot can do without. */
  public void writeLastingMoments(List<@Nullable Snapshot> moments) {
    lasting = true;
    writeMoments(moments, true);
  }

  private void writeMoments(List<@Nullable Snapshot> moments, boolean keep) {
    @Nullable Snapshot[] kept = new Snapshot[moments.size()];
    for (int i = 0; i < kept.length && keep; i++) {
      Snapshot moment = moments.get(i);
      kept[i] = moment;
      if (moment != null) {
        tally.share(moment.contents());
      }
    }
    entry(MOMENTS, hashed("moments")).addObject(kept);
    tally.add(8.0 * kept.length);
  }

  @DeterminismExempt("the name is only for the dump")
  private String hashed(String name) {
    if (!hasSubject) {
      subject(service.getName());
    }
    return name;
  }

  StateBuffer entry(int kind, @Nullable Object label) {
    add(kind);
    addObject(label);
    return this;
  }

  void add(int value) {
    if (intCount == ints.length) {
      ints = ColumnArrays.resized(ints, intCount, 2 * intCount);
    }
    ints[intCount++] = value;
  }

  void addDouble(double value) {
    if (doubleCount == doubles.length) {
      doubles = (double[]) ColumnArrays.copyOf(doubles, 2 * doubleCount + 4);
    }
    doubles[doubleCount++] = value;
  }

  void addObject(@Nullable Object value) {
    if (objectCount == objects.length) {
      objects = Arrays.copyOf(objects, 2 * objectCount);
    }
    objects[objectCount++] = value;
  }

  private void addArray(Object array, int length) {
    Object before =
        earlier != null && objectCount < earlier.objectCount ? earlier.objects[objectCount] : null;
    SavedArray shared = before instanceof SavedArray saved && saved.isOfType(array) ? saved : null;
    addObject(SavedArray.of(array, length, null, shared, tally));
  }
}
