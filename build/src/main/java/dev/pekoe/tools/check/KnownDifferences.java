package dev.pekoe.tools.check;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The operations that are errors, each with its replacement. Adding one would fail the tests of
 * games that pass today, so whatever else is found to differ is patched, or left unproven.
 */
final class KnownDifferences {
  static final String USE_NUMERALS = "Use Numerals.oneDecimal, or keep the number a number.";
  static final String USE_ORDERED = "Use a List, or declare it a LinkedHashMap or a TreeMap.";

  private static final String USE_RANDOM = "Use world.random().";
  private static final String USE_FLOOR = "Use Maths.floor or Maths.round.";
  private static final Set<String> EXACT =
      Set.of("sqrt", "floor", "ceil", "abs", "min", "max", "signum");
  private static final Set<String> IN_MATHS =
      Set.of("sin", "cos", "atan2", "exp", "log", "pow", "round");
  private static final Set<String> HASHED =
      Set.of(
          "java/util/Map",
          "java/util/HashMap",
          "java/util/IdentityHashMap",
          "java/util/Set",
          "java/util/HashSet");

  private KnownDifferences() {}

  static Optional<Finding> ofInstruction(int opcode, boolean nonZeroOnTop) {
    return Optional.ofNullable(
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
              Finding.differing("float arithmetic", "Use double.");
          case Opcodes.DREM -> Finding.differing("% on doubles", "Use Maths.wrap.");
          case Opcodes.D2I, Opcodes.D2L -> Finding.differing("a cast from double", USE_FLOOR);
          case Opcodes.IDIV, Opcodes.IREM, Opcodes.LDIV, Opcodes.LREM ->
              nonZeroOnTop
                  ? null
                  : Finding.differing(
                      "whole division by what may be zero", "Use Maths.divide or Maths.remainder.");
          default -> null;
        });
  }

  /** These are proven, but not for a divisor of zero. */
  static Optional<Finding> ofDivision(Member method, boolean nonZeroOnTop) {
    return isMath(method) && method.name().matches("floorDiv|floorMod") && !nonZeroOnTop
        ? Optional.of(finding(method, "Use Maths." + method.name() + "."))
        : Optional.empty();
  }

  /** Walking through these types is an error. Through any other, it is a warning. */
  static boolean isHashType(String owner) {
    return HASHED.contains(owner);
  }

  static Optional<Finding> ofCall(Member method) {
    return Optional.ofNullable(isMath(method) ? mathAdvice(method.name()) : advice(method))
        .map(advice -> finding(method, advice));
  }

  static Finding finding(Member method, String advice) {
    String type = Member.simple(method.owner());
    return Finding.differing(
        method.isConstructor() ? "new " + type : type + "." + method.name(), advice);
  }

  static boolean takesFractions(String descriptor) {
    String primitives = descriptor.substring(0, descriptor.indexOf(')')).replaceAll("L[^;]*;", "");
    return primitives.contains("D") || primitives.contains("F");
  }

  private static boolean isMath(Member method) {
    return method.owner().equals("java/lang/Math") || method.owner().equals("java/lang/StrictMath");
  }

  private static @Nullable String advice(Member member) {
    String owner = member.owner();
    String method = member.name();
    if (owner.startsWith("java/")
        && (owner.contains("Random") || method.equals("randomUUID") || method.equals("shuffle"))) {
      return USE_RANDOM;
    } else if ((owner.equals("java/lang/System") && method.contains("Time"))
        || (owner.startsWith("java/time/") && method.equals("now"))) {
      return "Use world.tick().";
    } else if (method.equals("identityHashCode") || method.equals("hashCode")) {
      return "Use Entity.index(), or an id of your own.";
    } else if (owner.equals("java/lang/Double")
        && (method.equals("intValue") || method.equals("longValue"))) {
      return USE_FLOOR;
    }
    boolean converts =
        owner.equals("java/lang/Double")
            ? member.descriptor().contains("Ljava/lang/String;")
            : owner.startsWith("java/lang/String")
                && (takesFractions(member.descriptor()) || method.startsWith("format"));
    return converts ? USE_NUMERALS : null;
  }

  private static @Nullable String mathAdvice(String method) {
    return switch (method) {
      case "random" -> USE_RANDOM;
      case "hypot" -> "Use Maths.length.";
      case "rint" -> "Use Maths.round.";
      case "IEEEremainder" -> "Use Maths.wrap.";
      case "floorDiv", "floorMod" -> null;
      default -> {
        String advice =
            IN_MATHS.contains(method)
                ? "Use Maths." + method + "."
                : "Build it from the functions in Maths.";
        yield EXACT.contains(method) ? null : advice;
      }
    };
  }
}
