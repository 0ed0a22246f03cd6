package dev.pekoe.input.internal;

import dev.pekoe.math.DeterminismExempt;
import java.util.Iterator;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Tells an author of a key's code that is misspelt. */
public interface KeyAdvice {
  /** Null for a code that keyboards send. Otherwise a question to add to a message, or nothing. */
  @Nullable String on(String key);

  /** A released build has no list of codes, and so no advice. */
  @DeterminismExempt("it only words a warning")
  static KeyAdvice load() {
    Iterator<KeyAdvice> found = ServiceLoader.load(KeyAdvice.class).iterator();
    return found.hasNext() ? found.next() : key -> null;
  }
}
