package dev.pekoe.ecs.internal.state;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.internal.state.StateBuffer.Scope;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Goes through a {@link StateBuffer} once, to restore its service or to show it to a visitor. */
public final class StateCursor implements StateReader {
  private static final List<String> TYPES =
      List.of("an int", "a double", "a boolean", "a String", "an Entity", "ints", "doubles");

  private final StateBuffer buffer;
  private int nextInt;
  private int nextDouble;
  private int nextObject;

  private StateCursor(StateBuffer buffer) {
    this.buffer = buffer;
  }

  public static void restore(StateBuffer buffer, Stateful service) {
    StateCursor cursor = new StateCursor(buffer);
    service.restore(cursor);
    if (cursor.nextInt < buffer.intCount) {
      throw cursor.mismatch("nothing more");
    }
  }

  public static void show(StateBuffer buffer, StateVisitor visitor, Scope scope) {
    StateCursor cursor = new StateCursor(buffer);
    while (cursor.nextInt < buffer.intCount) {
      cursor.showNext(visitor, scope);
    }
  }

  @Override
  public int readInt() {
    return expect(StateBuffer.INT).takeInt();
  }

  @Override
  public double readDouble() {
    return expect(StateBuffer.DOUBLE).buffer.doubles[nextDouble++];
  }

  @Override
  public boolean readBoolean() {
    return expect(StateBuffer.BOOLEAN).takeInt() != 0;
  }

  @Override
  public String readString() {
    return (String) expect(StateBuffer.STRING).takeObject();
  }

  @Override
  public Entity readEntity() {
    return (Entity) expect(StateBuffer.ENTITY).takeObject();
  }

  @Override
  public int[] readInts() {
    return readInts(int[]::new);
  }

  @Override
  public double[] readDoubles() {
    return readDoubles(double[]::new);
  }

  /** Reads into the array that {@code room} gives for a length. */
  public int[] readInts(IntFunction<int[]> room) {
    return expect(StateBuffer.INTS).takeArray(room);
  }

  /** The same, for doubles. */
  public double[] readDoubles(IntFunction<double[]> room) {
    return expect(StateBuffer.DOUBLES).takeArray(room);
  }

  /** Reads what {@link StateBuffer#keep} was given, as the caller's type. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
  public <T extends @Nullable Object> T readKept() {
    return (T) expect(StateBuffer.OBJECT).buffer.objects[nextObject++];
  }

  /** Reads a rewind buffer. */
  public List<@Nullable Snapshot> readMoments() {
    return Arrays.asList((@Nullable Snapshot[]) expect(StateBuffer.MOMENTS).takeObject());
  }

  private StateCursor expect(int kind) {
    if (nextKind() == StateBuffer.SUBJECT) {
      skipHeader();
    }
    if ((nextKind() == StateBuffer.OWNER ? StateBuffer.ENTITY : nextKind()) != kind) {
      throw mismatch(describe(kind));
    }
    skipHeader();
    return this;
  }

  private int nextKind() {
    return nextInt < buffer.intCount ? buffer.ints[nextInt] : -1;
  }

  private void skipHeader() {
    nextInt++;
    nextObject++;
  }

  private int takeInt() {
    return buffer.ints[nextInt++];
  }

  private Object takeObject() {
    return Objects.requireNonNull(buffer.objects[nextObject++]);
  }

  private <A> A takeArray(IntFunction<A> room) {
    SavedArray saved = (SavedArray) takeObject();
    A array = room.apply(saved.length);
    saved.copyTo(array);
    return array;
  }

  private IllegalStateException mismatch(String read) {
    if (nextKind() == StateBuffer.SUBJECT) {
      skipHeader();
    }
    String written = nextKind() < 0 ? "nothing more" : describe(nextKind());
    if (nextKind() >= 0 && buffer.objects[nextObject] instanceof String name) {
      written += ", \"" + name + "\"";
    }
    return new IllegalStateException(
        buffer.service.getName() + ".restore reads " + read + " where save wrote " + written);
  }

  private static String describe(int kind) {
    return kind < TYPES.size() ? TYPES.get(kind) : "the engine's own data";
  }

  private void showNext(StateVisitor visitor, Scope scope) {
    int kind = takeInt();
    Object label = buffer.objects[nextObject++];
    if (label instanceof String name) {
      show(kind, name, visitor);
    } else if (label != null) {
      @SuppressWarnings("unchecked") // It was written together with its array.
      StateBuffer.Layout<Object> layout = (StateBuffer.Layout<Object>) label;
      SavedArray saved = (SavedArray) takeObject();
      layout.show(saved.read(), saved.length, visitor, scope);
    } else if (kind == StateBuffer.INT) {
      nextInt++;
    } else if (kind == StateBuffer.DOUBLE) {
      nextDouble++;
    } else {
      nextObject++;
    }
  }

  private void show(int kind, String name, StateVisitor visitor) {
    switch (kind) {
      case StateBuffer.SUBJECT -> visitor.subject(name);
      case StateBuffer.INT -> visitor.field(name, takeInt());
      case StateBuffer.DOUBLE -> visitor.field(name, buffer.doubles[nextDouble++]);
      case StateBuffer.BOOLEAN -> visitor.field(name, takeInt() != 0);
      case StateBuffer.STRING -> visitor.field(name, (String) takeObject());
      case StateBuffer.ENTITY -> {
        Entity entity = (Entity) takeObject();
        visitor.handle(name, entity.index(), entity.generation());
      }
      case StateBuffer.OWNER -> {
        Entity owner = (Entity) takeObject();
        visitor.entity(owner.index(), owner.generation());
      }
      case StateBuffer.MOMENTS -> showMoments(name, (@Nullable Snapshot[]) takeObject(), visitor);
      default -> showArray(name, (SavedArray) takeObject(), visitor);
    }
  }

  private static void showMoments(String name, @Nullable Snapshot[] moments, StateVisitor visitor) {
    visitor.field(name, moments.length);
    for (Snapshot moment : moments) {
      if (moment != null) {
        visitor.field("moment of tick " + moment.tick(), moment.digest());
      }
    }
  }

  private static void showArray(String name, SavedArray saved, StateVisitor visitor) {
    Object array = saved.read();
    visitor.field(name + " length", saved.length);
    for (int i = 0; i < saved.length; i++) {
      if (array instanceof int[] ints) {
        visitor.field(name, ints[i]);
      } else {
        visitor.field(name, ((double[]) array)[i]);
      }
    }
  }
}
