package dev.pekoe.tools.compiler;

import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.web.internal.dom.JdkSubstitutes;
import java.lang.reflect.Method;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Replaces whole methods as TeaVM reads them, so that nothing which only they reached is compiled.
 * Each is found by reflection, so a rename either follows or stops the build.
 */
final class Patches {
  private static final Class<?> BUILDER = StringBuilder.class.getSuperclass();
  private static final Method PRINT_WARNING = method(Warnings.class, "print", String.class);
  private static final Method WARN_IN_BROWSER = method(JdkSubstitutes.class, "warn", String.class);
  private static final Method PRINT_IN_BROWSER =
      method(JdkSubstitutes.class, "print", double.class);
  private static final Set<ValueType> FRACTIONS = Set.of(ValueType.DOUBLE, ValueType.FLOAT);

  private Patches() {}

  static ClassHolderTransformer none() {
    return (type, context) -> {};
  }

  static ClassHolderTransformer forRelease() {
    return (type, context) -> {
      for (MethodHolder method : type.getMethods()) {
        if (is(type, method, Warnings.class, PRINT_WARNING.getName())) {
          ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
          body.invoke(JdkSubstitutes.class, WARN_IN_BROWSER.getName(), body.var(1, String.class))
              .exit();
        } else if (is(type, method, BUILDER, "insert")
            && FRACTIONS.contains(method.parameterType(1))) {
          // TeaVM's own way to print a double brings 9 KB of tables, and a float has its own.
          ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
          ValueEmitter text =
              body.invoke(
                  JdkSubstitutes.class,
                  PRINT_IN_BROWSER.getName(),
                  String.class,
                  body.var(2, method.parameterType(1)));
          body.var(0, type)
              .invokeSpecial("insert", ValueType.parse(BUILDER), body.var(1, int.class), text)
              .returnValue();
        }
      }
    };
  }

  private static boolean is(ClassHolder type, MethodHolder method, Class<?> owner, String name) {
    return type.getName().equals(owner.getName()) && method.getName().equals(name);
  }

  private static Method method(Class<?> owner, String name, Class<?> parameter) {
    try {
      return owner.getDeclaredMethod(name, parameter);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("The packager patches a method that is gone", e);
    }
  }
}
