package dev.pekoe.tools.compiler;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * Has records share one {@code equals}, {@code hashCode} and {@code toString}. TeaVM compiles all
 * three for nearly every record, though few are ever called.
 */
final class RecordMerger {
  private static final String RECORD = "java/lang/Record";
  private static final String BASE = Type.getInternalName(Base.class);
  private static final List<String> SHARED = List.of("equals", "hashCode", "toString");

  /**
   * Becomes the parent of such records, and a child of {@code Record}, which javac would not allow.
   */
  abstract static class Base {
    /** The value of each field. */
    abstract Object[] parts();

    /** The record's name and its fields' names, each ending in a space. */
    abstract String recordNames();

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Base record
          && getClass().isInstance(other)
          && Arrays.equals(parts(), record.parts());
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (Object part : parts()) {
        hash = 31 * hash + Objects.hashCode(part);
      }
      return hash;
    }

    @Override
    public String toString() {
      Object[] parts = parts();
      String names = recordNames();
      int end = names.indexOf(' ');
      StringBuilder text = new StringBuilder(names.substring(0, end)).append('[');
      for (int i = 0; i < parts.length; i++) {
        int start = end + 1;
        end = names.indexOf(' ', start);
        text.append(i > 0 ? ", " : "").append(names, start, end).append('=').append(parts[i]);
      }
      return text.append(']').toString();
    }
  }

  private RecordMerger() {}

  static ClassNode base(ResourceProvider classPath) {
    ClassNode base = Objects.requireNonNull(ClassMerger.read(classPath, BASE));
    setParent(base, RECORD);
    base.nestHostClass = null;
    base.innerClasses.clear();
    return base;
  }

  /**
   * Sharing boxes the fields, so a game's own records, which may be the keys of a hot map, are left
   * alone unless they are components or state.
   */
  static void rewrite(ClassNode type) {
    boolean wanted =
        type.name.startsWith("dev/pekoe/")
            || type.interfaces.stream().anyMatch(name -> name.startsWith("dev/pekoe/ecs/"));
    List<MethodNode> generated = type.methods.stream().filter(RecordMerger::isGenerated).toList();
    if (!wanted || !type.superName.equals(RECORD) || generated.size() < SHARED.size()) {
      return;
    }
    type.methods.removeAll(generated);
    setParent(type, BASE);
    List<RecordComponentNode> fields = Objects.requireNonNullElse(type.recordComponents, List.of());
    addParts(type, fields);
    GeneratorAdapter names = method("String recordNames()", type);
    names.push(
        type.name.replaceAll(".*[/$]", "")
            + " "
            + fields.stream().map(field -> field.name + " ").collect(Collectors.joining()));
    names.returnValue();
  }

  private static void addParts(ClassNode type, List<RecordComponentNode> fields) {
    Type object = Type.getType(Object.class);
    GeneratorAdapter code = method("Object[] parts()", type);
    code.push(fields.size());
    code.newArray(object);
    for (int i = 0; i < fields.size(); i++) {
      Type held = Type.getType(fields.get(i).descriptor);
      code.dup();
      code.push(i);
      code.loadThis();
      code.getField(Type.getObjectType(type.name), fields.get(i).name, held);
      code.valueOf(held);
      code.arrayStore(object);
    }
    code.returnValue();
  }

  private static GeneratorAdapter method(String signature, ClassNode type) {
    return new GeneratorAdapter(Opcodes.ACC_PUBLIC, Method.getMethod(signature), null, null, type);
  }

  private static boolean isGenerated(MethodNode method) {
    return SHARED.contains(method.name)
        && Stream.of(method.instructions.toArray())
            .anyMatch(
                instruction ->
                    instruction instanceof InvokeDynamicInsnNode call
                        && call.bsm.getOwner().endsWith("/ObjectMethods"));
  }

  private static void setParent(ClassNode type, String parent) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (method.name.equals("<init>")
            && instruction instanceof MethodInsnNode call
            && call.name.equals("<init>")
            && call.owner.equals(type.superName)) {
          call.owner = parent;
        }
      }
    }
    type.superName = parent;
  }
}
