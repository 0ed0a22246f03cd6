package dev.pekoe.tools.check.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * One method's instructions, with where each operand comes from and what can run next. A
 * <em>source</em> is the index of an instruction, or {@link #size} plus the number of a parameter.
 */
public final class Body extends Node {
  public final ClassNode type;
  public final MethodNode method;
  private final AbstractInsnNode[] code;
  private final Map<AbstractInsnNode, Integer> sources = new HashMap<>();
  private final Map<AbstractInsnNode, List<? extends SourceValue>> operands = new HashMap<>();
  private final List<Set<Integer>> successors = new ArrayList<>();
  private final List<Set<Integer>> handlers = new ArrayList<>();
  private @Nullable ControlDependence control;
  private @Nullable BitSet lazy;

  /** The method must have code. */
  public Body(ClassNode type, MethodNode method) {
    this.type = type;
    this.method = method;
    code = method.instructions.toArray();
    for (int i = 0; i < code.length; i++) {
      sources.put(code[i], i);
      successors.add(new LinkedHashSet<>(2));
      handlers.add(new LinkedHashSet<>(0));
    }
    try {
      new Edges().analyze(type.name, method);
    } catch (AnalyzerException e) {
      throw new IllegalArgumentException(type.name + "." + method.name + " cannot be read", e);
    }
  }

  public int size() {
    return code.length;
  }

  public AbstractInsnNode at(int index) {
    return code[index];
  }

  public int indexOf(AbstractInsnNode instruction) {
    return Objects.requireNonNull(sources.get(instruction));
  }

  /** Such as {@code Enemy.java:31}. */
  public String place(int index) {
    return place(type, code[index]);
  }

  /** The same for any instruction of a class. */
  public static String place(ClassNode type, AbstractInsnNode instruction) {
    AbstractInsnNode earlier = instruction;
    while (earlier != null && !(earlier instanceof LineNumberNode)) {
      earlier = earlier.getPrevious();
    }
    return Objects.requireNonNullElse(type.sourceFile, type.name)
        + ":"
        + (earlier instanceof LineNumberNode number ? number.line : 0);
  }

  public int operandCount(int index) {
    return operands.getOrDefault(code[index], List.of()).size();
  }

  /** The sources that an operand may come from. Dead code has none. */
  public int[] sources(int index, int operand) {
    List<? extends SourceValue> values = operands.getOrDefault(code[index], List.of());
    return operand >= values.size()
        ? new int[0]
        : values.get(operand).insns.stream().mapToInt(this::indexOf).sorted().toArray();
  }

  /** The same, followed back through local variables. */
  public Set<Integer> origins(int index, int operand) {
    Set<Integer> seen = new LinkedHashSet<>();
    collect(index, operand, seen);
    seen.removeIf(this::isCopy);
    return seen;
  }

  private void collect(int index, int operand, Set<Integer> seen) {
    for (int source : sources(index, operand)) {
      if (seen.add(source) && isCopy(source)) {
        collect(source, 0, seen);
      }
    }
  }

  private boolean isCopy(int source) {
    return source < code.length && code[source] instanceof VarInsnNode;
  }

  /** The one instruction that gives an operand, if there is only one. */
  public Optional<AbstractInsnNode> onlyOrigin(int index, int operand) {
    Set<Integer> origins = origins(index, operand);
    return origins.stream()
        .filter(source -> origins.size() == 1 && source < code.length)
        .map(this::at)
        .findFirst();
  }

  public Set<Integer> successors(int index) {
    return successors.get(index);
  }

  /** Where an exception at an instruction may be caught. */
  public Set<Integer> handlers(int index) {
    return handlers.get(index);
  }

  /** The branches that decide whether an instruction runs. */
  BitSet controllers(int index) {
    if (control == null) {
      control = new ControlDependence(this);
    }
    return control.of(index);
  }

  boolean makesLazyConstant(int index) {
    if (lazy == null) {
      lazy = LazyConstants.in(this);
    }
    return lazy.get(index);
  }

  public boolean isReturn(int index) {
    return code[index].getOpcode() >= Opcodes.IRETURN && code[index].getOpcode() <= Opcodes.RETURN;
  }

  /** The next instruction that is not a label, a frame or a line number. */
  public static @Nullable AbstractInsnNode after(AbstractInsnNode instruction) {
    AbstractInsnNode next = instruction.getNext();
    while (next != null && next.getOpcode() < 0) {
      next = next.getNext();
    }
    return next;
  }

  private final class Edges extends Analyzer<SourceValue> {
    Edges() {
      super(new Recorder());
    }

    @Override
    protected void newControlFlowEdge(int from, int to) {
      successors.get(from).add(to);
    }

    @Override
    protected boolean newControlFlowExceptionEdge(int from, int to) {
      handlers.get(from).add(to);
      return true;
    }
  }

  private final class Recorder extends SourceInterpreter {
    private int parameters;

    Recorder() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type declared) {
      AbstractInsnNode parameter = new InsnNode(Opcodes.NOP);
      sources.put(parameter, code.length + parameters++);
      return new SourceValue(declared.getSize(), parameter);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      if (!(instruction instanceof VarInsnNode)) {
        return value;
      }
      operands.put(instruction, List.of(value));
      return super.copyOperation(instruction, value);
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
      operands.put(instruction, List.of(value));
      return super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue a, SourceValue b) {
      operands.put(instruction, List.of(a, b));
      return super.binaryOperation(instruction, a, b);
    }

    @Override
    public SourceValue ternaryOperation(
        AbstractInsnNode instruction, SourceValue a, SourceValue b, SourceValue c) {
      operands.put(instruction, List.of(a, b, c));
      return super.ternaryOperation(instruction, a, b, c);
    }

    @Override
    public SourceValue naryOperation(
        AbstractInsnNode instruction, List<? extends SourceValue> values) {
      operands.put(instruction, List.copyOf(values));
      return super.naryOperation(instruction, values);
    }
  }
}
