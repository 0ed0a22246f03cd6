package dev.pekoe.tools.compiler.shrink;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.WholeProgram;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Answers the calls that ask about a class literal: those of {@link WholeProgram}, and tests such
 * as {@code table.has(Bounce.class)}, which are false if nothing makes a {@code Bounce}.
 */
final class Questions {
  private static final String WHOLE_PROGRAM = Type.getInternalName(WholeProgram.class);
  private static final Set<String> PRESENCE_TESTS =
      Set.of(
          Type.getInternalName(Table.class) + ".has",
          Type.getInternalName(World.class) + ".hasState",
          Type.getInternalName(World.class) + ".hasService");

  private final Reachability program;

  Questions(Reachability program) {
    this.program = program;
  }

  /** The result of a call that need not be made, or null. */
  @Nullable Value answer(MethodInsnNode call, MethodFlow caller) {
    if (call.owner.equals(WHOLE_PROGRAM)) {
      return answerForProgram(call, caller);
    }
    String type =
        PRESENCE_TESTS.contains(call.owner + "." + call.name) ? literalOf(before(call)) : null;
    boolean absent =
        type != null
            && program.classes.isClosed(caller.method.owner().name)
            && !program.mayHaveInstance(type, caller);
    return absent ? Value.of(0) : null;
  }

  /** Whether a class literal is only the subject of a call that need not be made. */
  boolean isOnlyAskedAbout(LdcInsnNode literal, MethodFlow reader) {
    AbstractInsnNode next = literal.getNext();
    while (next.getOpcode() < 0) {
      next = next.getNext();
    }
    return next instanceof MethodInsnNode call && answer(call, reader) != null;
  }

  private Value answerForProgram(MethodInsnNode call, MethodFlow caller) {
    AbstractInsnNode last = before(call);
    String type = requireLiteral(last, caller);
    if (call.name.equals("markUsed")) {
      program.instantiate(type);
      return Value.UNKNOWN;
    }
    boolean answer = program.mayHaveInstance(type, caller);
    if (call.name.equals("combines")) {
      String first = requireLiteral(before(last), caller);
      answer &=
          program.mayHaveInstance(first, caller)
              && program.archetypes.mayCombine(first, type, caller);
    }
    return Value.of(answer ? 1 : 0);
  }

  /**
   * The instruction that always runs just before another, or null. A call that is wrapped over
   * lines has a line number, with its label, among its arguments.
   */
  private static @Nullable AbstractInsnNode before(@Nullable AbstractInsnNode step) {
    AbstractInsnNode previous = step == null ? null : step.getPrevious();
    if (!(previous instanceof LineNumberNode line)) {
      return previous;
    }
    for (AbstractInsnNode earlier = line; earlier != null; earlier = earlier.getPrevious()) {
      if (earlier instanceof JumpInsnNode jump && jump.label.equals(line.start)) {
        return null;
      }
    }
    return line.start.getPrevious();
  }

  private static String requireLiteral(@Nullable AbstractInsnNode step, MethodFlow caller) {
    String type = literalOf(step);
    if (type == null) {
      throw new IllegalStateException(
          caller.method.owner().name + " must pass class literals to WholeProgram");
    }
    return type;
  }

  private static @Nullable String literalOf(@Nullable AbstractInsnNode step) {
    return step instanceof LdcInsnNode load && load.cst instanceof Type type
        ? type.getInternalName()
        : null;
  }
}
