package dev.pekoe.tools.compiler;

import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Replaces whole methods as TeaVM reads them, so that nothing which only they reached is compiled.
 */
final class Patches {
  private static final String EXTRAS = "dev.pekoe.web.Extras";
  private static final String BUILDER = "java.lang.AbstractStringBuilder";

  private Patches() {}

  static ClassHolderTransformer none() {
    return (type, context) -> {};
  }

  static ClassHolderTransformer forRelease(boolean inspector) {
    return (type, context) -> {
      for (MethodHolder method : type.getMethods()) {
        String name = type.getName() + "." + method.getName();
        if (name.equals(EXTRAS + ".resumeAfterReload") || name.equals(EXTRAS + ".logTrace")) {
          ProgramEmitter.create(method, context.getHierarchy()).exit();
        } else if (name.equals(EXTRAS + ".inspector") && !inspector) {
          ProgramEmitter.create(method, context.getHierarchy())
              .invoke("dev.pekoe.web.Tool", "none", method.getResultType())
              .returnValue();
        } else if (name.equals("dev.pekoe.input.Action.adviceOn")) {
          ProgramEmitter.create(method, context.getHierarchy())
              .constantNull(String.class)
              .returnValue();
        } else if (name.equals("dev.pekoe.ecs.internal.Warnings.print")) {
          ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
          body.invoke(EXTRAS, "warn", body.var(1, String.class)).exit();
        } else if (name.equals(BUILDER + ".insert")
            && method.parameterType(1).equals(ValueType.DOUBLE)) {
          // TeaVM's own way to print a double brings 9 KB of tables.
          ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
          ValueEmitter text =
              body.invoke(
                  EXTRAS, "print", ValueType.parse(String.class), body.var(2, double.class));
          body.var(0, type)
              .invokeSpecial("insert", ValueType.object(BUILDER), body.var(1, int.class), text)
              .returnValue();
        }
      }
    };
  }
}
