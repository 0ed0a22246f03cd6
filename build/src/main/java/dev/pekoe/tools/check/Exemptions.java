package dev.pekoe.tools.check;

import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.tools.check.flow.Classes;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What a game's author has told the check to pass over. */
final class Exemptions {
  private static final String MARK = Type.getDescriptor(DeterminismExempt.class);

  private Exemptions() {}

  /** A {@code hashCode} is exempt too, since whatever could see its result is reported. */
  static boolean covers(ClassNode type, MethodNode method) {
    return isMarked(type.invisibleAnnotations)
        || holdsFor(
            type,
            method,
            outer ->
                isMarked(outer.invisibleAnnotations)
                    || (outer.name + outer.desc).equals("hashCode()I"));
  }

  static boolean covers(Classes.Field field) {
    return (field.node().access & Opcodes.ACC_TRANSIENT) != 0
        || isMarked(field.owner().invisibleAnnotations);
  }

  /** Tests a method, and for a lambda the methods that it is written in. */
  static boolean holdsFor(ClassNode type, MethodNode method, Predicate<MethodNode> test) {
    return test.test(method)
        || (method.name.startsWith("lambda$")
            && type.methods.stream()
                .anyMatch(outer -> holds(outer, method) && holdsFor(type, outer, test)));
  }

  private static boolean holds(MethodNode outer, MethodNode lambda) {
    return Stream.of(outer.instructions.toArray())
        .flatMap(
            step ->
                step instanceof InvokeDynamicInsnNode call
                    ? Stream.of(call.bsmArgs)
                    : Stream.empty())
        .anyMatch(
            argument -> argument instanceof Handle body && body.getName().equals(lambda.name));
  }

  private static boolean isMarked(@Nullable List<AnnotationNode> annotations) {
    return annotations != null && annotations.stream().anyMatch(mark -> mark.desc.equals(MARK));
  }
}
