package dev.pekoe.arcade.elevenses.model;

import java.util.ArrayList;
import java.util.List;

/**
 * What can be placed on a track. Tracks store the ordinal, and the values in the order of the
 * parameters, so add only at the end, and never narrow a range.
 */
public enum ContraptionKind {
  /** Placed by its left end. */
  BRIDGE(
      "Rope bridge",
      new Parameter("Span", 200, 1200, 20, 500),
      new Parameter("Rise", -200, 200, 10, 0),
      new Parameter("Sag", 10, 150, 5, 20)),
  /** Placed by the foot of its trestle. Its left end starts down. */
  SEESAW(
      "Seesaw",
      new Parameter("Length", 240, 800, 20, 480),
      new Parameter("Height", 20, 140, 5, 50)),
  /** Placed by the floor where it begins. It goes down to the right, or up for a drop below 0. */
  STAIRS(
      "Stairs",
      new Parameter("Steps", 2, 20, 1, 6),
      new Parameter("Tread", 30, 200, 10, 70),
      new Parameter("Drop", -14, 40, 2, 18)),
  /**
   * Placed by the foot of the first. Each is taller than the last by the growth, and falls to the
   * right.
   */
  DOMINOES(
      "Dominoes",
      new Parameter("Count", 1, 12, 1, 5),
      new Parameter("Height", 60, 420, 10, 110),
      new Parameter("Growth", 0, 60, 5, 0),
      new Parameter("Spacing, % of height", 40, 120, 5, 90)),
  /** Placed by the floor under it. It strikes crockery, and lets the trolley by. */
  GONG(
      "Gong",
      new Parameter("Clearance", 60, 300, 10, 110),
      new Parameter("Chain", 150, 500, 10, 300),
      new Parameter("Swing, degrees", 10, 85, 5, 70),
      new Parameter("Period, tenths of a second", 20, 80, 2, 40),
      new Parameter("Phase, %", 0, 95, 5, 0)),
  /** Placed by the left end of its floor. It sets off once the trolley is aboard. */
  LIFT(
      "Dumb waiter",
      new Parameter("Width", 220, 500, 20, 380),
      new Parameter("Rise", -1200, 1200, 20, 300),
      new Parameter("Across", 0, 1200, 20, 0),
      new Parameter("Trip, tenths of a second", 10, 80, 2, 26)),
  /** Placed by its lowest point. */
  LOOP("Loop", new Parameter("Radius", 240, 400, 10, 320)),
  /** Placed by the left end of its top. */
  BELT(
      "Conveyor",
      new Parameter("Length", 200, 1600, 20, 600),
      new Parameter("Speed", -300, 400, 20, 200)),
  /** Placed by its left end. It lies on the floor, and throws the trolley up at that speed. */
  SPRINGBOARD(
      "Springboard",
      new Parameter("Width", 80, 400, 20, 160),
      new Parameter("Power", 300, 1000, 20, 480)),
  /** Placed by the middle of its mouth. Its draught fills the box above that. */
  FAN(
      "Draught",
      new Parameter("Width", 100, 1200, 20, 300),
      new Parameter("Height", 200, 1200, 20, 600),
      new Parameter("Lift, % of gravity", 0, 200, 5, 110),
      new Parameter("Push, % of gravity", -40, 40, 5, 0)),
  /** Placed by the left end of its top. It is a ramp, a platform or a low ceiling. */
  SHELF(
      "Shelf",
      new Parameter("Length", 60, 1200, 20, 240),
      new Parameter("Slope, degrees", -45, 45, 1, 12)),
  /** Placed by the floor under the first. */
  BALLS(
      "Balls",
      new Parameter("Count", 1, 16, 1, 5),
      new Parameter("Size", 20, 160, 4, 64),
      new Parameter("Gap", 0, 300, 10, 40)),
  /** Placed by the left end of its top. It sinks and tips under the trolley. */
  RAFT("Raft", new Parameter("Width", 160, 500, 20, 280), new Parameter("Give", 1, 10, 1, 3)),
  /** Placed by its foot. It gives light, and stops nothing. */
  LAMP("Lamp", new Parameter("Height", 80, 500, 20, 260));

  public final String label;

  @SuppressWarnings("ImmutableEnumChecker") // List.of never changes.
  public final List<Parameter> parameters;

  ContraptionKind(String label, Parameter... parameters) {
    this.label = label;
    this.parameters = List.of(parameters);
  }

  /** A new one, with the preset values. */
  public Contraption at(int x, int y) {
    List<Integer> values = new ArrayList<>();
    for (Parameter parameter : parameters) {
      values.add(parameter.preset());
    }
    return new Contraption(this, x, y, values);
  }
}
