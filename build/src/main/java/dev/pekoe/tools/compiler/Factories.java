package dev.pekoe.tools.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Gives a constructor that is called from many places one static method, which allocates the object
 * too. In WebAssembly, each {@code new} otherwise repeats the allocation and the setting of its
 * class.
 */
final class Factories {
  private static final String CLASS = "merged/Factories";
  private static final int LEAST_USES = 3;

  private record Constructor(String owner, String descriptor) {}

  /** {@code NEW} and {@code DUP}, and after the arguments, the call. */
  private record Use(InsnList code, AbstractInsnNode allocation, AbstractInsnNode call) {}

  private final Map<Constructor, List<Use>> uses = new LinkedHashMap<>();

  void note(MethodNode method) {
    Deque<TypeInsnNode> open = new ArrayDeque<>();
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof TypeInsnNode allocation && step.getOpcode() == Opcodes.NEW) {
        open.push(allocation);
      } else if (step.getOpcode() == Opcodes.ATHROW && !open.isEmpty()) {
        return; // The open allocation may have lost its call, so later ones cannot be paired.
      } else if (step instanceof MethodInsnNode call
          && call.name.equals("<init>")
          && !open.isEmpty()) {
        TypeInsnNode allocation = open.pop();
        if (allocation.getNext().getOpcode() == Opcodes.DUP && isJava(call.owner)) {
          uses.computeIfAbsent(new Constructor(call.owner, call.desc), key -> new ArrayList<>())
              .add(new Use(method.instructions, allocation, call));
        }
      }
    }
  }

  private static boolean isJava(String type) {
    return !type.startsWith("org/teavm/");
  }

  /** Changes the methods that were noted, and gives the class that they now call. */
  ClassNode share() {
    ClassNode type = new ClassNode();
    type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, CLASS, null, "java/lang/Object", null);
    uses.forEach(
        (constructor, places) -> {
          if (places.size() >= LEAST_USES) {
            Method factory = add(constructor, type);
            for (Use use : places) {
              use.code().remove(use.allocation().getNext());
              use.code().remove(use.allocation());
              use.code()
                  .set(
                      use.call(),
                      new MethodInsnNode(
                          Opcodes.INVOKESTATIC, CLASS, factory.getName(), factory.getDescriptor()));
            }
          }
        });
    return type;
  }

  private static Method add(Constructor constructor, ClassNode type) {
    Type made = Type.getObjectType(constructor.owner());
    Method factory =
        new Method(
            "new" + constructor.owner().replaceAll(".*/", ""),
            made,
            Type.getArgumentTypes(constructor.descriptor()));
    GeneratorAdapter code =
        new GeneratorAdapter(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, factory, null, null, type);
    code.newInstance(made);
    code.dup();
    code.loadArgs();
    code.invokeConstructor(made, new Method("<init>", constructor.descriptor()));
    code.returnValue();
    return factory;
  }
}
