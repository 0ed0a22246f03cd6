package dev.pekoe.ecs.internal.state;

import dev.pekoe.ecs.Entity;
import dev.pekoe.internal.bytes.ByteReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link StateOutput} wrote. The caller has checked the bytes against a checksum. */
public final class StateInput {
  public final ByteReader bytes;
  private final Function<ByteReader, Object> references;
  private final List<@Nullable Object> shared = new ArrayList<>();
  private double lastDouble;

  /** The function reads what {@link StateOutput#reference} wrote. */
  public StateInput(ByteReader bytes, Function<ByteReader, Object> references) {
    this.bytes = bytes;
    this.references = references;
  }

  public Object reference() {
    return references.apply(bytes);
  }

  /** Reads what {@link StateOutput#isFirstUse} noted. The supplier reads the contents. */
  public @Nullable Object readShared(Supplier<Object> contents) {
    int mark = bytes.number();
    if (mark != StateOutput.FIRST_USE) {
      return mark == StateOutput.NULL ? null : shared.get(mark - StateOutput.FIRST_USE - 1);
    }
    // Its contents may hold shared objects too, which were numbered after it.
    int number = shared.size();
    shared.add(null);
    Object value = contents.get();
    shared.set(number, value);
    return value;
  }

  public @Nullable String readString() {
    return (String) readShared(() -> bytes.text(bytes.left(), "a string"));
  }

  public @Nullable Entity readEntity() {
    return readBoolean() ? new Entity(bytes.number(), bytes.number()) : null;
  }

  public boolean readBoolean() {
    return bytes.oneByte() != 0;
  }

  public double readDouble() {
    int mark = bytes.number();
    if (mark == StateOutput.RAW_DOUBLE) {
      lastDouble = Double.longBitsToDouble(readLong());
    } else if (mark != StateOutput.SAME_DOUBLE) {
      lastDouble = mark - StateOutput.RAW_DOUBLE - 1;
    }
    return lastDouble;
  }

  public long readLong() {
    return (long) readWord() << 32 | (readWord() & 0xffffffffL);
  }

  private int readWord() {
    return bytes.oneByte() << 24 | bytes.oneByte() << 16 | bytes.oneByte() << 8 | bytes.oneByte();
  }
}
