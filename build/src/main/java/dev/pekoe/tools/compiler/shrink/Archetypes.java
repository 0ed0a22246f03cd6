package dev.pekoe.tools.compiler.shrink;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Which components one entity can have at once. An entity gets them only from {@link World}'s
 * methods, and a component is a record, so the declared type of an argument says exactly which it
 * is. After one argument that is declared only as a {@code Component}, any mix counts as possible.
 */
final class Archetypes {
  private static final String WORLD = Type.getInternalName(World.class);
  private static final String COMPONENT = Type.getDescriptor(Component.class);
  private static final String ECS = World.class.getPackageName().replace('.', '/') + "/";

  private final Hierarchy classes;
  private final Map<Hierarchy.Method, ArgumentTypes> typesByCaller = new HashMap<>();
  private final Set<MethodFlow> readers = new LinkedHashSet<>();
  private final Set<Set<String>> spawned = new HashSet<>();

  /** These are given to entities that already exist, so they can join any others. */
  private final Set<String> added = new HashSet<>();

  private boolean anyMix;

  Archetypes(Hierarchy classes) {
    this.classes = classes;
  }

  boolean mayCombine(String one, String other, MethodFlow reader) {
    readers.add(reader);
    return anyMix
        || added.contains(one)
        || added.contains(other)
        || spawned.stream().anyMatch(types -> types.contains(one) && types.contains(other));
  }

  /** Notes a call that can run. */
  void note(MethodInsnNode call, Hierarchy.Method caller) {
    if (anyMix
        || !givesComponents(call.owner, call.name, call.desc)
        || caller.owner().name.startsWith(ECS)) {
      return;
    }
    ArgumentTypes arguments = typesByCaller.computeIfAbsent(caller, ArgumentTypes::new);
    Type[] parameters = Type.getArgumentTypes(call.desc);
    Set<String> types = new HashSet<>();
    for (int i = 0; i < parameters.length; i++) {
      if (parameters[i].getDescriptor().endsWith(COMPONENT)) {
        types.addAll(arguments.of(call, i));
      }
    }
    anyMix = !types.stream().allMatch(this::isRecord);
    boolean grown = call.name.startsWith("spawn") ? spawned.add(types) : added.addAll(types);
    if (grown || anyMix) {
      List.copyOf(readers).forEach(MethodFlow::schedule);
    }
  }

  /** Notes a method reference, whose arguments cannot be seen. */
  void note(Handle reference) {
    if (!anyMix
        && givesComponents(reference.getOwner(), reference.getName(), reference.getDesc())) {
      anyMix = true;
      List.copyOf(readers).forEach(MethodFlow::schedule);
    }
  }

  /** {@code set} only replaces a component that the entity has. */
  private static boolean givesComponents(String owner, String name, String descriptor) {
    return owner.equals(WORLD) && descriptor.contains(COMPONENT) && !name.equals("set");
  }

  private boolean isRecord(String name) {
    ClassNode type = classes.get(name);
    return type != null && type.superName.equals("java/lang/Record");
  }
}
