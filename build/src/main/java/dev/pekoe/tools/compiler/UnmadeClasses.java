package dev.pekoe.tools.compiler;

import java.util.HashSet;
import java.util.Set;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReference;

/**
 * Leaves out the methods of the engine's classes that a program never makes, by taking {@code
 * final} off them. TeaVM compiles a method of a final class wherever a call names it, and that of
 * any other class only if such an object can reach the call.
 *
 * @param made the classes that are left as they are
 */
record UnmadeClasses(Set<String> made) implements ClassHolderTransformer {
  /** For the analysis that finds which are made. */
  static final UnmadeClasses ALL = new UnmadeClasses(Set.of());

  static UnmadeClasses after(DependencyInfo analysis) {
    Set<String> made = new HashSet<>();
    for (MethodReference method : analysis.getReachableMethods()) {
      if (method.getName().equals("<init>") && analysis.getMethod(method).isUsed()) {
        made.add(method.getClassName());
      }
    }
    return new UnmadeClasses(made);
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().startsWith("dev.pekoe.") && !made.contains(type.getName())) {
      type.getModifiers().remove(ElementModifier.FINAL);
    }
  }
}
