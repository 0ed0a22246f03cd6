package dev.pekoe.tools.compiler.shrink;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** A method that can run: what it is given, what it returns, and which instructions it reaches. */
final class MethodFlow {
  /**
   * The result of an evaluation, by the index of each instruction.
   *
   * @param frames the values before it, or null if it is never reached
   * @param stops set if it always throws
   */
  record Trace(@Nullable Frame<Value>[] frames, BitSet stops) {}

  final Hierarchy.Method method;
  final Fact result = new Fact();

  private final Reachability program;
  private final List<Fact> parameters = new ArrayList<>();
  private final List<Type> parameterTypes = new ArrayList<>();
  private final Evaluator evaluator;
  private boolean resultEscapes;

  MethodFlow(Hierarchy.Method method, Reachability program) {
    this.method = method;
    this.program = program;
    evaluator = new Evaluator(this, program);
    if ((method.code().access & Opcodes.ACC_STATIC) == 0) {
      parameterTypes.add(Type.getObjectType(method.owner().name));
    }
    parameterTypes.addAll(List.of(Type.getArgumentTypes(method.code().desc)));
    parameterTypes.forEach(type -> parameters.add(new Fact()));
    schedule();
  }

  /** There is one for each method. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MethodFlow flow && method.equals(flow.method);
  }

  @Override
  public int hashCode() {
    return method.hashCode();
  }

  void schedule() {
    program.schedule(this);
  }

  /** Notes a call. Its receiver is the first argument. */
  void pass(List<Value> arguments) {
    for (int i = 0; i < parameters.size(); i++) {
      Value unknown = Value.unknown(parameterTypes.get(i).getSize());
      parameters.get(i).add(i < arguments.size() ? arguments.get(i) : unknown);
    }
  }

  /**
   * Notes that code which is not followed may call it, and supplies all but the first arguments.
   */
  void expose(List<Value> first) {
    pass(first);
    resultEscapes = true;
    EmptyCollection.escape(result.value());
  }

  void returns(Value value) {
    result.add(value);
    if (resultEscapes) {
      EmptyCollection.escape(value);
    }
  }

  /** Follows the code from its start, and tells the program of all that it does. */
  @SuppressWarnings("unchecked") // Java has no arrays of generic types.
  Trace evaluate() {
    InsnList code = method.code().instructions;
    Trace trace = new Trace((Frame<Value>[]) new Frame<?>[code.size()], new BitSet());
    BitSet due = new BitSet();
    try {
      flow(entry(), 0, trace, due);
      for (int i = 0; i >= 0; i = due.nextSetBit(0)) {
        due.clear(i);
        step(i, trace, due);
      }
    } catch (AnalyzerException e) {
      throw new IllegalStateException(
          "Cannot follow the code of " + method.owner().name + "." + method.code().name, e);
    }
    return trace;
  }

  private Frame<Value> entry() {
    MethodNode code = method.code();
    Frame<Value> frame = new Frame<>(code.maxLocals, code.maxStack);
    for (int slot = 0; slot < code.maxLocals; slot++) {
      frame.setLocal(slot, Value.NONE);
    }
    for (int i = 0, slot = 0; i < parameters.size(); slot += parameterTypes.get(i++).getSize()) {
      frame.setLocal(slot, parameters.get(i).readBy(this));
    }
    return frame;
  }

  private void step(int index, Trace trace, BitSet due) throws AnalyzerException {
    InsnList code = method.code().instructions;
    AbstractInsnNode step = code.get(index);
    Frame<Value> before = trace.frames()[index];
    if (step.getOpcode() < 0) {
      flow(before, index + 1, trace, due);
      return;
    }
    for (TryCatchBlockNode guard : method.code().tryCatchBlocks) {
      if (code.indexOf(guard.start) < index && index < code.indexOf(guard.end)) {
        Frame<Value> caught = new Frame<>(before);
        caught.clearStack();
        caught.push(Value.UNKNOWN);
        flow(caught, code.indexOf(guard.handler), trace, due);
      }
    }
    Frame<Value> after = new Frame<>(before);
    boolean completes = evaluator.execute(step, after);
    trace.stops().set(index, !completes);
    if (completes) {
      for (AbstractInsnNode next : Branches.after(step, before)) {
        flow(after, code.indexOf(next), trace, due);
      }
    }
  }

  private void flow(Frame<Value> frame, int to, Trace trace, BitSet due) throws AnalyzerException {
    Frame<Value> known = trace.frames()[to];
    if (known == null) {
      trace.frames()[to] = new Frame<>(frame);
      due.set(to);
    } else if (known.merge(frame, evaluator)) {
      due.set(to);
    }
  }
}
