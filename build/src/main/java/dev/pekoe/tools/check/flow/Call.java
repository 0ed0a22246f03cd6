package dev.pekoe.tools.check.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/**
 * A call that a step makes.
 *
 * @param arguments the receiver first, if there is one
 */
public record Call(
    Step site,
    Phase phase,
    Activation.Timing timing,
    Member target,
    List<Argument> arguments,
    PointsToSet result) {
  /**
   * A value that is passed, and the step that supplies it.
   *
   * @param operand which of the step's, or {@link #COMPUTED}
   */
  public record Argument(PointsToSet objects, Step from, int operand) {
    /** The value is one that the step's own call works out. */
    static final int COMPUTED = -1;
  }

  public PointsToSet objects(int argument) {
    return arguments.get(argument).objects();
  }

  /** The declared type of an argument. */
  public Type typeOf(int argument) {
    int parameter = target.isStatic() ? argument : argument - 1;
    return parameter < 0
        ? Type.getObjectType(target.owner())
        : Type.getArgumentTypes(target.descriptor())[parameter];
  }

  /** The numbers of the arguments other than the receiver. */
  public int[] parameters() {
    return IntStream.range(target.isStatic() ? 0 : 1, arguments.size()).toArray();
  }

  Type returnType() {
    return Type.getReturnType(target.descriptor());
  }

  Call withReceiver(PointsToSet receiver) {
    List<Argument> changed = new ArrayList<>(arguments);
    changed.set(0, new Argument(receiver, arguments.get(0).from(), arguments.get(0).operand()));
    return new Call(site, phase, timing, target, changed, result);
  }
}
