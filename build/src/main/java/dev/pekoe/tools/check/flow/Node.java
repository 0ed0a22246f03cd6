package dev.pekoe.tools.check.flow;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A part of the analysis that equals only itself. A released build runs with every identity hash
 * the same, for TeaVM's sake, which would make each table of these a list.
 */
abstract class Node {
  private static final AtomicInteger MADE = new AtomicInteger();

  private final int hash = MADE.incrementAndGet() * 0x9e3779b1;

  @Override
  public final int hashCode() {
    return hash;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Node node && node.hash == hash;
  }
}
