package dev.pekoe.tools.check.flow;

import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;

/** One instruction of one activation. */
public record Step(Activation activation, int index) {
  public Body body() {
    return activation.body;
  }

  public AbstractInsnNode instruction() {
    return body().at(index);
  }

  public Phase phase() {
    return body().makesLazyConstant(index) ? Phase.START : activation.phase;
  }

  /** The calls that it makes to the game's or a library's code, itself or through a callback. */
  public List<Activation.Edge> edges() {
    return activation.edges.getOrDefault(index, List.of());
  }

  /** The calls that it makes to the JDK or the engine. */
  public List<Call> opaqueCalls() {
    return activation.opaqueCalls.getOrDefault(index, List.of());
  }

  public List<Access> accesses() {
    return activation.accesses.getOrDefault(index, List.of());
  }

  /** Such as {@code Enemy.java:31}. */
  public String place() {
    return body().place(index);
  }
}
