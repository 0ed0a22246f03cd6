package dev.pekoe.ecs.internal.state;

import dev.pekoe.ecs.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes state as one line for each value. Doubles are written as their bits, since runtimes do not
 * print them alike.
 */
public final class StateDump implements StateVisitor {
  public final List<String> lines = new ArrayList<>();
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
  public void record(int number) {
    // The names of the fields say which it is.
  }

  @Override
  public void field(String name, double value) {
    long bits = Double.doubleToLongBits(value);
    line(name, "0x" + StateHash.hex((int) (bits >>> 32)) + StateHash.hex((int) bits));
  }

  @Override
  public void field(String name, int value) {
    line(name, Integer.toString(value));
  }

  @Override
  public void field(String name, boolean value) {
    line(name, value ? "true" : "false");
  }

  @Override
  public void field(String name, @Nullable String value) {
    line(name, value == null ? "null" : "\"" + value + "\"");
  }

  @Override
  public void field(String name, @Nullable Enum<?> value) {
    line(name, value == null ? "null" : value.name());
  }

  @Override
  public void longField(String name, long value) {
    line(name, Long.toString(value));
  }

  @Override
  public void handle(String name, int index, int generation) {
    line(name, new Entity(index, generation).toString());
  }

  @Override
  public void within(Runnable parts) {
    parts.run();
  }

  private void line(String name, String value) {
    lines.add(subject + " " + name + " = " + value);
  }
}
