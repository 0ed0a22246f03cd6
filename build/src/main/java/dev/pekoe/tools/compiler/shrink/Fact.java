package dev.pekoe.tools.compiler.shrink;

import java.util.LinkedHashSet;
import java.util.Set;

/** A value that only grows. Each method that has read it is evaluated again when it does. */
final class Fact {
  private final Set<MethodFlow> readers = new LinkedHashSet<>();
  private Value value = Value.NONE;

  Value readBy(MethodFlow reader) {
    readers.add(reader);
    return value;
  }

  Value value() {
    return value;
  }

  void add(Value more) {
    Value grown = value.or(more);
    if (!grown.equals(value)) {
      value = grown;
      readers.forEach(MethodFlow::schedule);
    }
  }
}
