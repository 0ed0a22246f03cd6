package dev.pekoe.tools.check;

import dev.pekoe.tools.check.flow.Member;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The operations that are errors, each with its replacement. Adding one would fail the tests of
 * games that pass today, so whatever else is found to differ is patched, or left unproven.
 */
final class KnownDifferences {
  static final String USE_NUMERALS = "Use Numerals.fixed, or keep the number a number.";
  static final String USE_ORDERED = "Use a List, or declare it a LinkedHashMap or a TreeMap.";

  private static final String USE_RANDOM = "Use world.random().";
  private static final Set<String> EXACT =
      Set.of("sqrt", "floor", "ceil", "abs", "min", "max", "signum");
  private static final Set<String> IN_MATHS =
      Set.of("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow");
  private static final Set<String> HASHED =
      Set.of(
          "java/util/Map",
          "java/util/HashMap",
          "java/util/IdentityHashMap",
          "java/util/Set",
          "java/util/HashSet");

  private KnownDifferences() {}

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
        || (owner.startsWith("java/time/") && method.equals("now"))
        || member.fullName().equals("java.util.Date.new()")) {
      return "Use world.tick().";
    } else if (method.equals("identityHashCode") || method.equals("hashCode")) {
      return "Use Entity.index(), or an id of your own.";
    }
    boolean converts =
        owner.matches("java/lang/(Double|Float)")
            ? member.descriptor().contains("Ljava/lang/String;")
            : owner.startsWith("java/lang/String")
                && (takesFractions(member.descriptor()) || method.startsWith("format"));
    return converts ? USE_NUMERALS : null;
  }

  private static @Nullable String mathAdvice(String method) {
    return switch (method) {
      case "random" -> USE_RANDOM;
      case "hypot" -> "Use Maths.length.";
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
