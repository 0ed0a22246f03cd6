package dev.pekoe.tools.compiler.shrink;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * All that a variable may hold when the program runs.
 *
 * @param size how many of the JVM's slots it takes
 * @param members each is an {@code Integer}, an {@link EnumConstant}, an {@link EmptyCollection} or
 *     a {@link Special}. There are none while no code that gives the value is known to run
 */
record Value(int size, Set<Object> members) implements org.objectweb.asm.tree.analysis.Value {
  enum Special {
    NULL,
    UNKNOWN
  }

  record EnumConstant(String type, int ordinal) {}

  static final Value NONE = new Value(1, Set.of());
  static final Value NULL = of(Special.NULL);
  static final Value UNKNOWN = of(Special.UNKNOWN);
  private static final Value WIDE = new Value(2, UNKNOWN.members);

  static Value of(Object member) {
    return new Value(1, Set.of(member));
  }

  static Value unknown(int size) {
    return size == 2 ? WIDE : UNKNOWN;
  }

  /** What a field holds before it is set. */
  static Value initial(Type type) {
    return switch (type.getSort()) {
      case Type.OBJECT, Type.ARRAY -> NULL;
      case Type.FLOAT, Type.LONG, Type.DOUBLE -> unknown(type.getSize());
      default -> of(0);
    };
  }

  @Override
  public int getSize() {
    return size;
  }

  boolean isNone() {
    return members.isEmpty();
  }

  boolean isUnknown() {
    return members.contains(Special.UNKNOWN);
  }

  Value withoutNull() {
    if (!members.contains(Special.NULL)) {
      return this;
    }
    Set<Object> rest = new HashSet<>(members);
    rest.remove(Special.NULL);
    return new Value(size, rest);
  }

  /** Gives this same object if the other value adds nothing to it. */
  Value or(Value other) {
    if (isNone()) {
      return other.isNone() ? this : other;
    } else if (members.containsAll(other.members)) {
      return this;
    }
    Set<Object> both = new HashSet<>(members);
    both.addAll(other.members);
    if (both.contains(Special.UNKNOWN)) {
      // Collections stay, since whatever is added to this value may be added to them.
      both.removeIf(member -> member != Special.UNKNOWN && !(member instanceof EmptyCollection));
    }
    return both.equals(members) ? this : new Value(size, both);
  }
}
