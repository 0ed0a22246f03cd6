package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.Held;
import java.util.ArrayList;
import java.util.List;

/** A tally of the memory that a copy takes. */
final class Weight implements Held {
  /** A generous allowance for an object's header and the references to it. */
  static final int OVERHEAD_BYTES = 96;

  private final List<Held> shared = new ArrayList<>();
  private double bytes;

  void add(double more) {
    bytes += more;
  }

  void share(Held held) {
    shared.add(held);
  }

  @Override
  public double bytes() {
    return bytes;
  }

  @Override
  public List<Held> shared() {
    return shared;
  }
}
