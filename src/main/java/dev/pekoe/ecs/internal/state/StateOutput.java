package dev.pekoe.ecs.internal.state;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.internal.Bits;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.math.Maths;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Collects the bytes of a snapshot, which {@link StateInput} reads. Only the build that wrote them
 * ever reads them, so their layout is free to change.
 */
public final class StateOutput {
  static final int NULL = 0;
  static final int FIRST_USE = 1;

  /** A double is one of these marks, or a small whole number after them. */
  static final int SAME_DOUBLE = 0;

  static final int RAW_DOUBLE = 1;
  private static final double LARGEST_SMALL = 1 << 28;

  public final ByteWriter bytes = new ByteWriter();
  private final BiConsumer<Object, ByteWriter> references;
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private double lastDouble;

  /** The function writes what {@link #reference} is given. */
  public StateOutput(BiConsumer<Object, ByteWriter> references) {
    this.references = references;
  }

  /**
   * Writes a reference to an object that cannot be copied, because it holds a game's code or
   * because a game may compare it with {@code ==}. The reader gets the object that its own run
   * makes at the same point.
   */
  public void reference(Object object) {
    references.accept(object, bytes);
  }

  /**
   * Notes an object that may occur many times, or null. Returns true only the first time, when the
   * caller must go on to write its contents.
   */
  public boolean isFirstUse(@Nullable Object shared) {
    if (shared == null) {
      bytes.number(NULL);
      return false;
    }
    Integer number = numbers.get(shared);
    if (number == null) {
      numbers.put(shared, numbers.size());
    }
    bytes.number(number == null ? FIRST_USE : FIRST_USE + 1 + number);
    return number == null;
  }

  public void writeString(@Nullable String text) {
    if (isFirstUse(text)) {
      bytes.text(Objects.requireNonNull(text));
    }
  }

  public void writeEntity(@Nullable Entity entity) {
    writeBoolean(entity != null);
    if (entity != null) {
      bytes.number(entity.index()).number(entity.generation());
    }
  }

  public void writeBoolean(boolean value) {
    bytes.oneByte(value ? 1 : 0);
  }

  /** A value that repeats the last one, or is a small whole number, takes a byte or two. */
  public void writeDouble(double value) {
    if (Bits.same(value, lastDouble)) {
      bytes.number(SAME_DOUBLE);
    } else if (value >= 0 && value < LARGEST_SMALL && Bits.same(value, Maths.floor(value))) {
      bytes.number(RAW_DOUBLE + 1 + Maths.floor(value));
    } else {
      bytes.number(RAW_DOUBLE);
      writeLong(Double.doubleToLongBits(value));
    }
    lastDouble = value;
  }

  public void writeLong(long value) {
    writeWord((int) (value >>> 32));
    writeWord((int) value);
  }

  private void writeWord(int word) {
    bytes.oneByte(word >>> 24).oneByte(word >>> 16).oneByte(word >>> 8).oneByte(word);
  }
}
