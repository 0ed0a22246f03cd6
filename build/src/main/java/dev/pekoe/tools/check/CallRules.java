package dev.pekoe.tools.check;

import dev.pekoe.tools.check.Operands.Call;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.Member;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Judges one call. Even a proven method can give away hash order, or turn a double into text. */
final class CallRules {
  static final Set<String> WALKS =
      Set.of("keySet", "values", "entrySet", "forEach", "iterator", "stream", "toArray");

  /** These give the same whatever the order of the collection that is passed. */
  private static final Set<String> LOOKUPS =
      Set.of(
          "containsAll",
          "removeAll",
          "retainAll",
          "disjoint",
          "frequency",
          "unmodifiableMap",
          "unmodifiableSet");

  private static final Set<String> PRINTERS =
      Set.of(
          "java.lang.String.valueOf(Object)",
          "java.lang.StringBuilder.append(Object)",
          "java.util.Objects.toString(Object)",
          "java.util.Objects.toString(Object,String)");
  private static final Member TO_STRING =
      new Member("java/lang/Object", "toString", "()Ljava/lang/String;", false);

  private final Classes classes;
  private final HashOrder order;
  private final Proven proven;

  CallRules(Classes classes, HashOrder order, Proven proven) {
    this.classes = classes;
    this.order = order;
    this.proven = proven;
  }

  Optional<Finding> judge(Call call) {
    Optional<Member> inJdk = classes.inJdk(call.target());
    Optional<Finding> misuse = walk(call);
    if (misuse.isEmpty() && !proven.has(call.target())) {
      misuse = KnownDifferences.ofCall(call.target());
    }
    return misuse
        .or(() -> handOver(call, inJdk.isPresent()))
        .or(() -> printed(call).flatMap(this::asText))
        .or(() -> inJdk.flatMap(this::ifUnproven));
  }

  Optional<Finding> ifUnproven(Member member) {
    return proven.has(member) || runsNoJdkCode(classes, member)
        ? Optional.empty()
        : Optional.of(
            Finding.unproven(member.shortName(), "No test shows that it agrees on every runtime."));
  }

  /** Reads of a game's own fields, or of a library's, are not the JDK's concern. */
  Optional<Finding> ofStaticField(Member field) {
    return classes.inJdk(field).flatMap(this::ifUnproven);
  }

  /** The JVM's cache of boxes and strings is not the browser's. */
  static Optional<Finding> ofIdentityTest(String a, String b) {
    return Stream.of(a, b)
        .filter(CallRules::hasNoIdentity)
        .findFirst()
        .map(type -> Finding.unproven("== on " + Member.simple(type) + " objects", "Use equals."));
  }

  /** Whether two equal values of a type may or may not be one object, as the runtime sees fit. */
  static boolean hasNoIdentity(String type) {
    return type.matches("java/lang/(String|Integer|Long|Short|Byte|Character|Double|Float)")
        || type.equals("dev/pekoe/ecs/Entity");
  }

  Optional<Finding> asText(String type) {
    return printsAlike(type, new HashSet<>())
        ? Optional.empty()
        : Optional.of(
            Finding.unproven(
                "the text of this " + Member.simple(type),
                "It may hold a double or a hash. Join only what is declared a whole number, a"
                    + " string or an enum."));
  }

  static Finding hashOrder(String use) {
    return Finding.unproven(
        use + " a map or set that may be in hash order", KnownDifferences.USE_ORDERED);
  }

  /** A function's one method is the game's own lambda, and an exception only carries a message. */
  static boolean runsNoJdkCode(Classes classes, Member member) {
    Class<?> owner = Classes.ofJdk(member.owner());
    if (owner == null || member.isConstructor()) {
      return classes.isA(member.owner(), Throwable.class);
    }
    return (owner.getPackageName().equals("java.util.function") || owner == Runnable.class)
        && Stream.of(owner.getMethods())
            .anyMatch(
                method ->
                    method.getName().equals(member.name())
                        && Modifier.isAbstract(method.getModifiers()));
  }

  private Optional<Finding> walk(Call call) {
    Member method = call.target();
    String receiver = call.receiver().isEmpty() ? method.owner() : call.receiver();
    if (!method.isVirtual() || !WALKS.contains(method.name()) || !order.isHashed(receiver)) {
      return Optional.empty();
    }
    return Optional.of(
        KnownDifferences.isHashType(method.owner())
            ? KnownDifferences.finding(method, KnownDifferences.USE_ORDERED)
            : hashOrder("walking"));
  }

  /** A method of the game that takes a {@code Map} or a {@code Set} is judged by its own code. */
  private Optional<Finding> handOver(Call call, boolean toJdk) {
    if (toJdk
        && (LOOKUPS.contains(call.target().name())
            || order.isHashed(call.receiver())
            || order.isSorted(call.receiver()))) {
      return Optional.empty();
    }
    Type[] parameters = Type.getArgumentTypes(call.target().descriptor());
    for (int i = 0; i < parameters.length; i++) {
      String value = call.arguments().get(i);
      String declared = parameters[i].getInternalName();
      if (order.isHidden(value, declared)
          || (toJdk && order.isHashed(value) && order.isHashed(declared))) {
        return Optional.of(hashOrder("giving " + call.target().shortName()));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> printed(Call call) {
    if (call.target().withOwner(TO_STRING.owner()).equals(TO_STRING)) {
      return Optional.of(call.receiver());
    }
    return PRINTERS.contains(call.target().fullName())
        ? Optional.of(call.arguments().get(0))
        : Optional.empty();
  }

  /** A {@code toString} that someone wrote is judged by its own code. A record's is judged here. */
  private boolean printsAlike(String type, Set<String> seen) {
    if (type.matches(
            "|[IJSBCZ]|java/lang/(String|StringBuilder|CharSequence|Integer|Long|Short|Byte|Character|Boolean)")
        || classes.isA(type, Enum.class)) {
      return true;
    }
    Optional<ClassNode> record = classes.find(type).filter(CallRules::hasGeneratedText);
    if (record.isEmpty()) {
      return classes.lineage(type).stream().anyMatch(owner -> classes.declares(owner, TO_STRING));
    }
    return !seen.add(type)
        || record.get().fields.stream()
            .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
            .allMatch(field -> printsAlike(Type.getType(field.desc).getInternalName(), seen));
  }

  private static boolean hasGeneratedText(ClassNode type) {
    return type.methods.stream()
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .anyMatch(
            step ->
                step instanceof InvokeDynamicInsnNode call
                    && call.bsm.getOwner().endsWith("/ObjectMethods")
                    && call.name.equals("toString"));
  }
}
