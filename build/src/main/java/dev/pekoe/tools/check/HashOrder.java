package dev.pekoe.tools.check;

import dev.pekoe.tools.check.Operands.Call;
import dev.pekoe.tools.check.flow.Classes;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Knows which maps and sets may be in hash order, which differs between runtimes: all but those
 * that are seen to be linked, sorted or of enums. A declared type often hides that, so this first
 * notes the classes of all that is stored in each field and local variable.
 */
final class HashOrder {
  private static final String LINKED_MAP = Type.getInternalName(LinkedHashMap.class);
  private static final String LINKED_SET = Type.getInternalName(LinkedHashSet.class);
  private static final String HASH_SET = Type.getInternalName(HashSet.class);
  private static final Set<String> VAGUE = Set.of("java/util/Collection", "java/lang/Iterable");

  private final Classes classes;
  private final Map<String, Set<String>> stored = new HashMap<>();

  HashOrder(Classes classes) {
    this.classes = classes;
    Map<String, Set<String>> found = new HashMap<>();
    for (ClassNode type : classes.own()) {
      type.methods.forEach(method -> noteStores(type, method, found));
    }
    stored.putAll(found);
  }

  /** Whether a value of this class may be in hash order. */
  boolean isHashed(String type) {
    return isMapOrSet(type)
        && !isSorted(type)
        && !classes.isA(type, LinkedHashMap.class)
        && !classes.isA(type, LinkedHashSet.class);
  }

  boolean isSorted(String type) {
    return Stream.of(SortedMap.class, SortedSet.class, EnumMap.class, EnumSet.class)
        .anyMatch(kind -> classes.isA(type, kind));
  }

  /** Whether a value goes where it can no longer be told from a list. */
  boolean isHidden(String value, String declared) {
    return VAGUE.contains(declared) && isHashed(value);
  }

  /** Passes an instruction, and gives its result the most telling class that is known for it. */
  void pass(ClassNode type, MethodNode method, AbstractInsnNode instruction, Operands operands) {
    String before = operands.at(0);
    Call call = instruction instanceof MethodInsnNode invoke ? operands.call(invoke) : null;
    operands.pass(instruction);
    String result = operands.at(0);
    if (call != null && !call.target().descriptor().endsWith("V")) {
      operands.setTop(ofResult(call, result));
    } else if (instruction.getOpcode() == Opcodes.CHECKCAST && isHidden(before, result)) {
      operands.setTop(before);
    } else if (instruction instanceof VarInsnNode load && load.getOpcode() == Opcodes.ALOAD) {
      operands.setTop(ofPlace(local(type, method, load.var), result, true));
    } else if (instruction instanceof FieldInsnNode get && isRead(get)) {
      operands.setTop(ofPlace(field(get), result, isOnlySetHere(get)));
    }
  }

  private String ofResult(Call call, String declared) {
    String name = call.target().owner() + "." + call.target().name();
    if (name.matches("java/util/stream/Collectors.to(Unmodifiable)?Set")
        // The collector stands for its set until the stream uses it.
        || (name.equals("java/util/stream/Stream.collect")
            && call.arguments().contains(HASH_SET))) {
      return HASH_SET;
    }
    boolean wraps = name.startsWith("java/util/Collections.unmodifiable");
    boolean isView = wraps || Set.of("keySet", "entrySet").contains(call.target().name());
    String source = wraps ? call.arguments().get(0) : call.receiver();
    return isView && isHashed(declared) && isMapOrSet(source) && !isHashed(source)
        ? linked(declared)
        : declared;
  }

  private String ofPlace(String place, String declared, boolean allStoresSeen) {
    Set<String> values = stored.getOrDefault(place, Set.of());
    if (values.stream().anyMatch(this::isHashed)) {
      return VAGUE.contains(declared) ? HASH_SET : declared;
    }
    return allStoresSeen && !values.isEmpty() && isHashed(declared) ? linked(declared) : declared;
  }

  private void noteStores(ClassNode type, MethodNode method, Map<String, Set<String>> found) {
    int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    for (Type parameter : Type.getArgumentTypes(method.desc)) {
      note(found, local(type, method, slot), parameter.getInternalName());
      slot += parameter.getSize();
    }
    Operands operands = new Operands(type, method);
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof VarInsnNode store && store.getOpcode() == Opcodes.ASTORE) {
        note(found, local(type, method, store.var), operands.at(0));
      } else if (instruction instanceof FieldInsnNode put && !isRead(put)) {
        note(found, field(put), operands.at(0));
      }
      pass(type, method, instruction, operands);
    }
  }

  private void note(Map<String, Set<String>> found, String place, String value) {
    if (isMapOrSet(value)) {
      found.computeIfAbsent(place, key -> new HashSet<>()).add(value);
    }
  }

  private boolean isOnlySetHere(FieldInsnNode access) {
    return classes.find(access.owner).stream()
        .flatMap(type -> type.fields.stream())
        .anyMatch(
            field ->
                field.name.equals(access.name)
                    && (field.access & (Opcodes.ACC_FINAL | Opcodes.ACC_PRIVATE)) != 0);
  }

  private boolean isMapOrSet(String type) {
    return classes.isA(type, Map.class) || classes.isA(type, Set.class);
  }

  private String linked(String declared) {
    return classes.isA(declared, Map.class) ? LINKED_MAP : LINKED_SET;
  }

  private static boolean isRead(FieldInsnNode access) {
    return access.getOpcode() == Opcodes.GETFIELD || access.getOpcode() == Opcodes.GETSTATIC;
  }

  private static String local(ClassNode type, MethodNode method, int slot) {
    return type.name + "." + method.name + method.desc + slot;
  }

  private static String field(FieldInsnNode access) {
    return access.owner + "." + access.name;
  }
}
