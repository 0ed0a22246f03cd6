package dev.pekoe.tools.check;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.DeterminismExempt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the operations in compiled classes that differ between runtimes, and the uses of the JDK
 * that are not {@link Proven} to agree. It passes over methods that take {@link Graphics}, and what
 * is marked {@link DeterminismExempt}.
 */
public final class DeterminismCheck {
  private static final String EXEMPT = Type.getDescriptor(DeterminismExempt.class);
  private static final String GRAPHICS = Type.getDescriptor(Graphics.class);

  private DeterminismCheck() {}

  /** Checks class files, or folders of them, as one program. */
  public static Report check(Path... classes) throws IOException {
    return check(Classes.in(classes));
  }

  /** Checks a class, and each class of its own project that it leads to. */
  public static Report check(Class<?> start) throws IOException {
    return check(Classes.reachedFrom(start));
  }

  private static Report check(Classes classes) throws IOException {
    HashOrder order = new HashOrder(classes);
    CallRules rules = new CallRules(classes, order, Proven.read());
    List<String> differing = new ArrayList<>();
    List<String> unproven = new ArrayList<>();
    for (ClassNode type : classes.checked()) {
      for (MethodNode method : type.methods) {
        if (!isMarked(type.invisibleAnnotations) && !isExempt(type, method)) {
          new MethodScan(rules, order, type, method)
              .run(
                  (finding, line) ->
                      (finding.differs() ? differing : unproven).add(finding.at(type, line)));
        }
      }
    }
    return new Report(
        differing.stream().distinct().toList(), unproven.stream().distinct().toList());
  }

  /**
   * A lambda is exempt if the method that it is written in is. So is {@code hashCode}, since
   * whatever could see its result is reported.
   */
  private static boolean isExempt(ClassNode type, MethodNode method) {
    return isMarked(method.invisibleAnnotations)
        || method.desc.contains(GRAPHICS)
        || (method.name + method.desc).equals("hashCode()I")
        || (method.name.startsWith("lambda$")
            && type.methods.stream()
                .anyMatch(outer -> holds(outer, method) && isExempt(type, outer)));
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
    return annotations != null && annotations.stream().anyMatch(mark -> mark.desc.equals(EXEMPT));
  }
}
