package dev.pekoe.ecs;

import java.util.ArrayList;
import java.util.List;

/**
 * Writes state as one line for each value. Doubles are written as their bits, since runtimes do not
 * print them alike.
 */
final class StateDump implements StateVisitor {
  final List<String> lines = new ArrayList<>();
  private String subject = "";

  @Override
  public void subject(String name) {
    subject = name;
  }

  @Override
  public void entity(int index, int generation) {
    subject = new Entity(index, generation).toString();
  }

  @Override
  public void field(String name, double value) {
    long bits = Double.doubleToLongBits(value);
    field(name, "0x" + StateHash.hex((int) (bits >>> 32)) + StateHash.hex((int) bits));
  }

  @Override
  public void field(String name, int value) {
    field(name, Integer.toString(value));
  }

  @Override
  public void field(String name, String value) {
    lines.add(subject + " " + name + " = " + value);
  }
}
