package dev.pekoe.ecs.internal.state;

import java.util.ArrayList;
import java.util.List;

/** A tally of the memory that a copy takes. */
public final class MemoryTally implements Held {
  /** A generous allowance for an object's header and the references to it. */
  public static final int OVERHEAD_BYTES = 96;

  private final List<Held> shared = new ArrayList<>();
  private double bytes;

  public void add(double more) {
    bytes += more;
  }

  public void share(Held held) {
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
