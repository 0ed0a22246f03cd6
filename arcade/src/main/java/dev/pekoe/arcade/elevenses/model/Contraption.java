package dev.pekoe.arcade.elevenses.model;

import java.util.ArrayList;
import java.util.List;

/**
 * Something placed on a track. Making one with a value out of range throws.
 *
 * @param kind what it is, which also says what point of it the place is
 * @param x how far along
 * @param y how far down
 * @param values one for each of the kind's parameters
 */
public record Contraption(ContraptionKind kind, int x, int y, List<Integer> values) {
  public Contraption {
    values = List.copyOf(values);
    Track.requirePlace(kind.label, x, y);
    int count = kind.parameters.size();
    Track.require(kind.label + ": the number of values", values.size(), count, count);
    for (int i = 0; i < count; i++) {
      Parameter parameter = kind.parameters.get(i);
      Track.require(
          kind.label + ": " + parameter.label(), values.get(i), parameter.min(), parameter.max());
    }
  }

  public int value(int index) {
    return values.get(index);
  }

  /** A copy with another value, which is brought within its range. */
  public Contraption withValue(int index, int value) {
    List<Integer> changed = new ArrayList<>(values);
    changed.set(index, kind.parameters.get(index).clamp(value));
    return new Contraption(kind, x, y, changed);
  }

  public Contraption movedTo(int newX, int newY) {
    return new Contraption(kind, newX, newY, values);
  }

  /** Its parts as they are when a run starts. */
  public List<Pose> parts() {
    return Layout.of(this);
  }
}
