package dev.pekoe.ecs.internal.state;

import org.jspecify.annotations.Nullable;

/**
 * Folds state into 64 bits, as two lanes of int arithmetic. Players keep these hashes, so what goes
 * in must never change, and three rules leave a program room to:
 *
 * <ul>
 *   <li>No name goes in. A record counts by its place in the order of first use, a field by its
 *       place, and an enum constant by its ordinal.
 *   <li>A field that is 0, false, null, an empty list or an enum's first constant adds nothing, so
 *       a record can gain one at its end.
 *   <li>Each subject is hashed alone and then folded in, so the hash of a table that has not
 *       changed could be kept.
 * </ul>
 */
public final class StateHash implements StateVisitor {
  /** Marks, all negative so that none reads as the place of a field. */
  private static final int ENTITY = -1;

  private static final int RECORD = -2;
  private static final int END_OF_PARTS = -3;

  private final Lanes total = new Lanes();
  private Lanes subject = new Lanes();

  /** How many fields the subject, entity or record has shown. */
  private int place;

  @Override
  public void subject(String name) {
    total.add(subject);
    subject = new Lanes();
    place = 0;
  }

  @Override
  public void entity(int index, int generation) {
    subject.add(ENTITY).add(index).add(generation);
    place = 0;
  }

  @Override
  public void record(int number) {
    subject.add(RECORD).add(number);
    place = 0;
  }

  @Override
  public void field(String name, double value) {
    longField(name, Double.doubleToLongBits(value));
  }

  @Override
  public void field(String name, int value) {
    if (nextField(value != 0)) {
      subject.add(value);
    }
  }

  @Override
  public void field(String name, boolean value) {
    nextField(value);
  }

  @Override
  public void field(String name, @Nullable String value) {
    nextField(value != null);
    if (value != null) {
      subject.add(value.length());
      for (int i = 0; i < value.length(); i++) {
        subject.add(value.charAt(i));
      }
    }
  }

  @Override
  public void field(String name, @Nullable Enum<?> value) {
    field(name, value == null ? -1 : value.ordinal());
  }

  @Override
  public void longField(String name, long value) {
    if (nextField(value != 0)) {
      subject.add((int) value).add((int) (value >>> 32));
    }
  }

  @Override
  public void handle(String name, int index, int generation) {
    nextField(true);
    subject.add(index).add(generation);
  }

  /** Parts have places of their own, so a nested record too can gain a field. */
  @Override
  public void within(Runnable parts) {
    int outer = place;
    place = 0;
    parts.run();
    subject.add(END_OF_PARTS);
    place = outer;
  }

  /** Ends the hash. */
  public String result() {
    total.add(subject);
    return hex(total.high) + hex(total.low);
  }

  static String hex(int value) {
    String digits = Integer.toHexString(value);
    return "00000000".substring(digits.length()) + digits;
  }

  private boolean nextField(boolean counts) {
    if (counts) {
      subject.add(place);
    }
    place++;
    return counts;
  }

  /** Each step is reversible, so a change to any one word always changes the result. */
  private static final class Lanes {
    int low = 0x243f6a88;
    int high = 0x13198a2e;

    Lanes add(int word) {
      low = Integer.rotateLeft((low ^ word) * 0x9e3779b1, 15) + high;
      high = Integer.rotateLeft((high ^ low) * 0x85ebca77, 13);
      return this;
    }

    void add(Lanes part) {
      low += part.low;
      high += part.high;
      add(0).add(0);
    }
  }
}
