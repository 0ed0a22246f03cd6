package dev.pekoe.tools.compiler.shrink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A program's classes, by names such as {@code a/b/C}. Those of the JDK and TeaVM are not read. */
public final class Hierarchy {
  /** A method with the class that declares it. */
  record Method(ClassNode owner, MethodNode code) {
    /** By name, because a released build runs with every identity hash code the same. */
    @Override
    public int hashCode() {
      return (owner.name.hashCode() * 31 + code.name.hashCode()) * 31 + code.desc.hashCode();
    }
  }

  /** A field with the class that declares it. */
  record Field(ClassNode owner, FieldNode node) {
    @Override
    public int hashCode() {
      return owner.name.hashCode() * 31 + node.name.hashCode();
    }
  }

  private final Function<String, @Nullable ClassNode> reader;
  private final Predicate<String> engine;
  private final Map<String, Optional<ClassNode>> classes = new HashMap<>();
  private final Map<String, Set<String>> supertypes = new HashMap<>();
  private final Map<String, Boolean> closed = new HashMap<>();
  private final Map<String, List<Method>> resolved = new HashMap<>();

  /**
   * @param reader gives null for a class whose code must not be followed
   * @param engine whether a class runs as its bytecode says, and is used by bytecode alone
   */
  public Hierarchy(Function<String, @Nullable ClassNode> reader, Predicate<String> engine) {
    this.reader = reader;
    this.engine = engine;
  }

  /** Null for a class whose code is not followed. */
  public @Nullable ClassNode get(String name) {
    return classes
        .computeIfAbsent(name, key -> Optional.ofNullable(reader.apply(key)))
        .orElse(null);
  }

  /** The classes that have been read so far, in the order of their names. */
  public List<ClassNode> loaded() {
    return classes.values().stream()
        .flatMap(Optional::stream)
        .sorted(Comparator.comparing(type -> type.name))
        .toList();
  }

  /** Whether every use of a class can be seen. JavaScript makes and calls TeaVM's types unseen. */
  boolean isClosed(String name) {
    return closed.computeIfAbsent(
        name,
        key ->
            get(name) != null
                && engine.test(name)
                && supertypes(name).stream().noneMatch(type -> type.startsWith("org/teavm/")));
  }

  /** The class itself, its superclasses from the nearest, and then its interfaces. */
  Set<String> supertypes(String name) {
    Set<String> all = supertypes.get(name);
    if (all == null) {
      all = new LinkedHashSet<>(List.of(name));
      ClassNode type = get(name);
      if (type != null) {
        all.addAll(supertypes(type.superName));
        for (String implemented : type.interfaces) {
          all.addAll(supertypes(implemented));
        }
      }
      supertypes.put(name, all);
    }
    return all;
  }

  List<ClassNode> readableSupertypes(String name) {
    return supertypes(name).stream().map(this::get).filter(Objects::nonNull).toList();
  }

  /** Null if a class that is not read declares it. */
  @Nullable Field field(String owner, String name) {
    for (ClassNode type : readableSupertypes(owner)) {
      for (FieldNode field : type.fields) {
        if (field.name.equals(name)) {
          return new Field(type, field);
        }
      }
    }
    return null;
  }

  /** The method that a call runs on an instance of a class, or none if it is not in sight. */
  List<Method> resolve(String owner, String name, String descriptor) {
    return resolved.computeIfAbsent(
        owner + "." + name + descriptor, key -> mostSpecific(owner, name, descriptor));
  }

  private List<Method> mostSpecific(String owner, String name, String descriptor) {
    List<Method> found = new ArrayList<>();
    for (ClassNode type : readableSupertypes(owner)) {
      for (MethodNode method : type.methods) {
        if (method.name.equals(name) && method.desc.equals(descriptor)) {
          if ((type.access & Opcodes.ACC_INTERFACE) == 0 || type.name.equals(owner)) {
            return List.of(new Method(type, method));
          }
          found.add(new Method(type, method));
        }
      }
    }
    return found.stream()
        .filter(method -> found.stream().noneMatch(other -> overrides(other, method)))
        .toList();
  }

  private boolean overrides(Method child, Method parent) {
    return !child.equals(parent) && supertypes(child.owner().name).contains(parent.owner().name);
  }

  /** The place of an enum's constant, or -1 for any other field. */
  static int ordinalOf(Field field) {
    return field.owner().fields.stream()
        .filter(other -> (other.access & Opcodes.ACC_ENUM) != 0)
        .toList()
        .indexOf(field.node());
  }
}
