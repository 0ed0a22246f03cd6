package dev.pekoe.tools.compiler.shrink;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * The lists, sets or maps that one instruction makes, with their iterators and views. They count as
 * empty until they are added to, or are given to code that is not followed.
 */
final class EmptyCollection {
  private static final Value IMMUTABLE = Value.of(new EmptyCollection(false));
  private static final Set<String> FACTORIES =
      Set.of("java/util/List", "java/util/Set", "java/util/Map");
  private static final Set<String> CLASSES =
      Set.of(
          "java/util/ArrayList",
          "java/util/HashSet",
          "java/util/HashMap",
          "java/util/LinkedHashMap",
          "java/util/TreeMap");

  private static final Set<String> READERS =
      Set.of("isEmpty", "size", "hasNext", "contains", "containsKey", "iterator", "forEach");

  private final Fact contents = new Fact();
  private final boolean mutable;

  private EmptyCollection(boolean mutable) {
    this.mutable = mutable;
  }

  /** What {@code new} gives for a class. */
  static Value made(String type) {
    return CLASSES.contains(type) ? Value.of(new EmptyCollection(true)) : Value.UNKNOWN;
  }

  /** Gives up on the collections in a value, since anything may be added to them. */
  static void escape(Value value) {
    for (Object member : value.members()) {
      if (member instanceof EmptyCollection collection && collection.mutable) {
        collection.contents.add(Value.UNKNOWN);
      }
    }
  }

  /** The result of a call to the JDK that leaves its collections empty, or null for other calls. */
  static @Nullable Value resultOf(MethodInsnNode call, List<Value> arguments, MethodFlow caller) {
    if (!call.owner.startsWith("java/util/")) {
      return null;
    } else if (call.getOpcode() == Opcodes.INVOKESTATIC) {
      return FACTORIES.contains(call.owner) ? factoryResult(call.name, arguments, caller) : null;
    }
    Value receiver = arguments.get(0);
    Value last = arguments.get(arguments.size() - 1);
    boolean empty = isEmpty(receiver, caller);
    boolean givesObject = Type.getReturnType(call.desc).getSort() == Type.OBJECT;
    return switch (call.name) {
      case "isEmpty" -> empty ? Value.of(1) : Value.UNKNOWN;
      case "size", "hasNext", "contains", "containsKey" -> empty ? Value.of(0) : Value.UNKNOWN;
      case "iterator", "keySet", "values", "entrySet" ->
          empty ? receiver : receiver.or(Value.UNKNOWN);
      case "get", "remove", "next" -> givesObject ? (empty ? Value.NULL : Value.UNKNOWN) : null;
      case "getOrDefault" -> empty ? last : last.or(Value.UNKNOWN);
      case "clear", "forEach", "removeIf", "indexOf" -> Value.UNKNOWN;
      case "addAll", "putAll" -> copy(last, receiver, caller);
      case "<init>" -> {
        if (!CLASSES.contains(call.owner)) {
          yield null;
        }
        yield arguments.size() == 1 ? Value.UNKNOWN : copy(last, receiver, caller);
      }
      default -> null;
    };
  }

  /** Whether a call only looks at a collection that is empty. */
  static boolean onlyReads(MethodInsnNode call, Frame<Value> before, MethodFlow caller) {
    return call.owner.startsWith("java/util/")
        && call.getOpcode() != Opcodes.INVOKESTATIC
        && READERS.contains(call.name)
        && isEmpty(Branches.fromTop(before, Type.getArgumentCount(call.desc)), caller);
  }

  private static @Nullable Value factoryResult(
      String name, List<Value> arguments, MethodFlow caller) {
    if (name.equals("copyOf")) {
      return isEmpty(arguments.get(0), caller) ? IMMUTABLE : Value.UNKNOWN;
    }
    return arguments.isEmpty() ? IMMUTABLE : null;
  }

  private static Value copy(Value from, Value to, MethodFlow caller) {
    if (!isEmpty(from, caller)) {
      escape(to);
    }
    return Value.UNKNOWN;
  }

  private static boolean isEmpty(Value value, MethodFlow reader) {
    Set<Object> members = value.withoutNull().members();
    return !members.isEmpty()
        && members.stream()
            .allMatch(
                member ->
                    member instanceof EmptyCollection collection
                        && (!collection.mutable || collection.contents.readBy(reader).isNone()));
  }
}
