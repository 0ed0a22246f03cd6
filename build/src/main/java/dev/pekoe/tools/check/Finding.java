package dev.pekoe.tools.check;

import java.util.Objects;
import org.objectweb.asm.tree.ClassNode;

/** An operation that is known to differ between runtimes, or else is only unproven. */
record Finding(boolean differs, String operation, String advice) {
  static Finding differing(String operation, String advice) {
    return new Finding(true, operation, advice);
  }

  static Finding unproven(String operation, String advice) {
    return new Finding(false, operation, advice);
  }

  String at(ClassNode type, int line) {
    String verdict = differs ? " differs between runtimes. " : " is unproven. ";
    return Objects.requireNonNullElse(type.sourceFile, type.name)
        + ":"
        + line
        + ": "
        + operation
        + verdict
        + advice;
  }
}
