package dev.pekoe.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The rules of {@link DeterminismCheck}, applied to one method's instructions. */
final class MethodScan extends MethodVisitor {
  private static final Set<String> SAME_EVERYWHERE =
      Set.of("sqrt", "floor", "ceil", "abs", "min", "max", "signum");
  private static final Set<String> IN_MATHS =
      Set.of("sin", "cos", "atan2", "exp", "log", "pow", "round");
  private static final Set<String> UNORDERED =
      Set.of(
          "java/util/Map",
          "java/util/HashMap",
          "java/util/IdentityHashMap",
          "java/util/Set",
          "java/util/HashSet");
  private static final Set<String> WALKS =
      Set.of("keySet", "values", "entrySet", "forEach", "iterator", "stream", "toArray");
  private static final String USE_RANDOM = "Use world.random().";
  private static final String USE_NUMERALS =
      "Use Numerals.oneDecimal, or keep the number a number.";

  final String name;
  final List<String> findings = new ArrayList<>();
  final List<String> lambdas = new ArrayList<>();
  boolean exempt;

  private final String source;
  private final String exemption;
  private int line;
  private boolean nonZeroOnTop;

  /** Above zero while an exception's arguments are worked out. Its message is no part of a game. */
  private int exceptionsUnderWay;

  MethodScan(String source, String name, String exemption) {
    super(Opcodes.ASM9);
    this.source = source;
    this.name = name;
    this.exemption = exemption;
  }

  @Override
  public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    exempt |= descriptor.equals(exemption);
    return null;
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    line = number;
  }

  @Override
  public void visitFrame(int type, int locals, Object[] local, int stacked, Object[] stack) {
    // Two paths meet here, and the other may have pushed a zero.
    nonZeroOnTop = false;
  }

  @Override
  public void visitInsn(int opcode) {
    switch (opcode) {
      case Opcodes.FADD,
          Opcodes.FSUB,
          Opcodes.FMUL,
          Opcodes.FDIV,
          Opcodes.FREM,
          Opcodes.I2F,
          Opcodes.L2F,
          Opcodes.D2F,
          Opcodes.F2I,
          Opcodes.F2L ->
          report("float arithmetic", "Use double.");
      case Opcodes.DREM -> report("% on doubles", "Use Maths.wrap.");
      case Opcodes.D2I, Opcodes.D2L ->
          report("a cast from double", "Use Maths.floor or Maths.round.");
      case Opcodes.IDIV, Opcodes.IREM, Opcodes.LDIV, Opcodes.LREM -> {
        if (!nonZeroOnTop) {
          report("whole division by what may be zero", "Use Maths.divide or Maths.remainder.");
        }
      }
      default -> {}
    }
    nonZeroOnTop =
        opcode == Opcodes.ICONST_M1 || (opcode >= Opcodes.ICONST_1 && opcode <= Opcodes.ICONST_5);
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    nonZeroOnTop = operand != 0;
  }

  @Override
  public void visitLdcInsn(Object value) {
    nonZeroOnTop = value instanceof Number number && number.doubleValue() != 0;
  }

  @Override
  public void visitVarInsn(int opcode, int variable) {
    nonZeroOnTop = false;
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
    nonZeroOnTop = false;
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    nonZeroOnTop = false;
    exceptionsUnderWay += opcode == Opcodes.NEW && type.endsWith("Exception") ? 1 : 0;
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String method, String descriptor, boolean isInterface) {
    checkCall(owner, method, descriptor);
    nonZeroOnTop = false;
    if (exceptionsUnderWay > 0 && method.equals("<init>") && owner.endsWith("Exception")) {
      exceptionsUnderWay--;
    }
  }

  @Override
  public void visitInvokeDynamicInsn(
      String method, String descriptor, Handle bootstrap, Object... arguments) {
    nonZeroOnTop = false;
    if (method.startsWith("makeConcat") && takesFractions(descriptor)) {
      report("a double joined to text", USE_NUMERALS);
    }
    for (Object argument : arguments) {
      if (argument instanceof Handle target && target.getName().startsWith("lambda$")) {
        lambdas.add(target.getName());
      } else if (argument instanceof Handle target && target.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
        checkCall(target.getOwner(), target.getName(), target.getDesc());
      }
    }
  }

  private void checkCall(String owner, String method, String descriptor) {
    String advice = adviceFor(owner, method, descriptor);
    if (advice != null) {
      report(owner.substring(owner.lastIndexOf('/') + 1) + "." + method, advice);
    }
  }

  private @Nullable String adviceFor(String owner, String method, String descriptor) {
    if (owner.equals("java/lang/Math") || owner.equals("java/lang/StrictMath")) {
      return mathAdvice(method);
    } else if (owner.startsWith("java/")
        && (owner.contains("Random") || method.equals("randomUUID") || method.equals("shuffle"))) {
      return USE_RANDOM;
    } else if ((owner.equals("java/lang/System") && method.contains("Time"))
        || (owner.startsWith("java/time/") && method.equals("now"))) {
      return "Use world.tick().";
    } else if (method.equals("identityHashCode")
        || (method.equals("hashCode") && !owner.equals("java/lang/String"))) {
      return "Use Entity.index(), or an id of your own.";
    } else if (UNORDERED.contains(owner) && WALKS.contains(method)) {
      return "Use a List, or declare it a LinkedHashMap or a TreeMap.";
    } else if (owner.equals("java/lang/Double")
        && (method.equals("intValue") || method.equals("longValue"))) {
      return "Use Maths.floor or Maths.round.";
    }
    boolean converts =
        owner.equals("java/lang/Double")
            ? descriptor.contains("Ljava/lang/String;")
            : owner.startsWith("java/lang/String")
                && (takesFractions(descriptor) || method.startsWith("format"));
    return converts ? USE_NUMERALS : null;
  }

  private @Nullable String mathAdvice(String method) {
    if (SAME_EVERYWHERE.contains(method)) {
      return null;
    }
    return switch (method) {
      case "random" -> USE_RANDOM;
      case "hypot" -> "Use Maths.length.";
      case "rint" -> "Use Maths.round.";
      case "IEEEremainder" -> "Use Maths.wrap.";
      case "floorDiv", "floorMod" -> nonZeroOnTop ? null : "Use Maths." + method + ".";
      default ->
          IN_MATHS.contains(method)
              ? "Use Maths." + method + "."
              : "Build it from the functions in Maths.";
    };
  }

  private static boolean takesFractions(String descriptor) {
    String primitives = descriptor.substring(0, descriptor.indexOf(')')).replaceAll("L[^;]*;", "");
    return primitives.contains("D") || primitives.contains("F");
  }

  private void report(String operation, String advice) {
    if (exceptionsUnderWay == 0) {
      findings.add(source + ":" + line + ": " + operation + " differs between runtimes. " + advice);
    }
  }
}
