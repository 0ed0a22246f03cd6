package dev.pekoe.tools.compiler.shrink;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells whether a field can be read while it still holds its initial 0 or null. */
final class Constructors {
  /** Their constructors call no method of the new object. */
  static final Set<String> PLAIN_PARENTS =
      Set.of("java/lang/Object", "java/lang/Record", "java/lang/Enum");

  private Constructors() {}

  static boolean setBeforeAnyRead(Hierarchy.Field field) {
    return (field.node().access & Opcodes.ACC_STATIC) == 0
        && PLAIN_PARENTS.contains(field.owner().superName)
        && field.owner().methods.stream()
            .filter(method -> method.name.equals("<init>"))
            .allMatch(constructor -> setsFirst(constructor, field));
  }

  /** Reads from the top, and gives up once {@code this} is used for anything but its fields. */
  private static boolean setsFirst(MethodNode constructor, Hierarchy.Field field) {
    ClassNode owner = field.owner();
    boolean isFinal = (field.node().access & Opcodes.ACC_FINAL) != 0;
    Set<String> set = new HashSet<>();
    boolean thisOnStack = false;
    boolean constructed = false;
    for (AbstractInsnNode step : constructor.instructions) {
      if (step instanceof VarInsnNode load && load.var == 0) {
        if (step.getNext() instanceof FieldInsnNode read
            && read.getOpcode() == Opcodes.GETFIELD
            && set.contains(read.name)) {
          continue;
        } else if (thisOnStack) {
          return false;
        }
        thisOnStack = true;
      } else if (!constructed
          && step instanceof MethodInsnNode call
          && call.name.equals("<init>")) {
        if (call.owner.equals(owner.name)) {
          return true; // The constructor that it calls is checked too.
        }
        constructed = call.owner.equals(owner.superName);
        thisOnStack &= !constructed;
      } else if (step instanceof FieldInsnNode write && write.getOpcode() == Opcodes.PUTFIELD) {
        if (!thisOnStack || !write.owner.equals(owner.name)) {
          return false;
        } else if (write.name.equals(field.node().name)) {
          return true;
        }
        set.add(write.name);
        thisOnStack = false;
      } else if (step instanceof FieldInsnNode read && read.name.equals(field.node().name)) {
        return false; // As in count++, which loads this only once.
      } else if (!isFinal && (step instanceof JumpInsnNode || Branches.Switch.is(step))) {
        return false; // javac proves that a final field is set on every path.
      }
    }
    return false;
  }
}
