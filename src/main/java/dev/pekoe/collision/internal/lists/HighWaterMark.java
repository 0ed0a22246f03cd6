package dev.pekoe.collision.internal.lists;

/**
 * Tells when a load has fallen so far from its peak that the memory for the peak should be given
 * back. Allocating it again then costs no more than the work that needs it.
 */
public final class HighWaterMark {
  /** The memory for a load of up to this size is too little to give back. */
  private static final int SMALL = 2048;

  private static final int RATIO = 4;

  private int peak;

  public static boolean isFarBelow(int load, int peak) {
    return peak > SMALL && load < peak / RATIO;
  }

  /** Notes the present load. If this returns true, that load becomes the new peak. */
  public boolean hasFallenTo(int load) {
    boolean fallen = isFarBelow(load, peak);
    peak = fallen || load > peak ? load : peak;
    return fallen;
  }
}
