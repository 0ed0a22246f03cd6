package dev.pekoe.tools.check.flow;

import dev.pekoe.math.Rng;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Knows which methods of the JDK, and of {@link Rng}, change an object. */
final class JdkWrites {
  /**
   * @param argument the one that changes, where the receiver is 0
   * @param reads whether the call's result depends on what was there
   */
  record Write(int argument, Access.Kind kind, boolean reads) {}

  private static final Pattern UPDATES =
      Pattern.compile(
          "add\\w*|offer\\w*|push|pop|poll\\w*|remove\\w*|retainAll|append\\w*|insert|delete\\w*|merge"
              + "|compute\\w*|replaceAll|reverse|shuffle|swap|rotate|flip|and|andNot|or|xor|accept"
              + "|getAnd\\w+|\\w+AndGet|compareAndSet|increment|decrement");
  private static final Pattern PUTS = Pattern.compile("put\\w*|set\\w*|replace|sort|clear|fill");
  private static final Pattern DRAWS =
      Pattern.compile("next\\w*|between|chance|ints|longs|doubles");

  /** Their methods give new objects, whatever they are called. */
  private static final Pattern IMMUTABLE =
      Pattern.compile(
          "java/(lang/(?!StringBu).*|math/.*|time/.*|util/(Optional|function/|stream/|regex/|Objects|Comparator).*)");

  private JdkWrites() {}

  static Optional<Write> of(Call call, Classes classes) {
    Member target = call.target();
    if (target.name().equals("arraycopy")) {
      boolean fromStart = isZero(call, 3);
      return Optional.of(new Write(2, fromStart ? Access.Kind.OVERWRITE : Access.Kind.PUT, false));
    }
    AbstractInsnNode next = Body.after(call.site().instruction());
    boolean isUsed =
        call.timing() != Activation.Timing.DIRECT
            ? !call.returnType().equals(Type.VOID_TYPE)
                && !call.returnType().equals(Type.BOOLEAN_TYPE)
            : !call.returnType().equals(Type.VOID_TYPE)
                && !call.returnType().getInternalName().equals(target.owner())
                && next != null
                && next.getOpcode() != Opcodes.POP;
    return kindOf(call, classes)
        .map(kind -> new Write(0, kind, isUsed && kind != Access.Kind.MEMOIZE));
  }

  private static Optional<Access.Kind> kindOf(Call call, Classes classes) {
    Member target = call.target();
    String name = target.name();
    String owner = target.owner();
    boolean isGenerator = owner.contains("Random") || classes.isA(owner, Rng.class);
    Access.Kind kind = null;
    if (target.isConstructor()) {
      boolean isEmpty =
          target.descriptor().equals("()V")
              || (target.descriptor().equals("(I)V") && !owner.contains("Atomic"));
      kind = isEmpty && !isGenerator ? Access.Kind.CLEAR : Access.Kind.OVERWRITE;
    } else if (IMMUTABLE.matcher(owner).matches()
        || (target.isStatic() && !owner.matches("java/util/(Arrays|Collections)"))) {
      return Optional.empty();
    } else if (isGenerator) {
      kind =
          name.matches("setSeed|reseed|restore")
              ? Access.Kind.OVERWRITE
              : DRAWS.matcher(name).matches() ? Access.Kind.UPDATE : null;
    } else if ((name.equals("clear") && call.arguments().size() == 1)
        || (name.equals("setLength") && isZero(call, 1))) {
      kind = Access.Kind.CLEAR;
    } else if (name.equals("fill")
        || name.equals("setAll")
        || (name.equals("set") && owner.contains("Atomic") && call.arguments().size() == 2)) {
      kind = isZero(call, call.arguments().size() - 1) ? Access.Kind.CLEAR : Access.Kind.OVERWRITE;
    } else if (name.equals("computeIfAbsent") && capturesNothing(call)) {
      kind = Access.Kind.MEMOIZE;
    } else if (UPDATES.matcher(name).matches()) {
      kind = Access.Kind.UPDATE;
    } else if (PUTS.matcher(name).matches()) {
      kind = Access.Kind.PUT;
    }
    return Optional.ofNullable(kind).filter(any -> !call.arguments().isEmpty());
  }

  private static boolean isZero(Call call, int argument) {
    return originOf(call, argument).filter(Linker::isZero).isPresent();
  }

  /** The object that a lambda is written in does not count, since its fields are judged apart. */
  private static boolean capturesNothing(Call call) {
    String self = "(L" + call.site().body().type.name + ";)";
    return originOf(call, 2)
        .filter(
            origin ->
                origin instanceof InvokeDynamicInsnNode lambda
                    && (lambda.desc.startsWith("()") || lambda.desc.startsWith(self)))
        .isPresent();
  }

  private static Optional<AbstractInsnNode> originOf(Call call, int argument) {
    Call.Argument given = call.arguments().get(argument);
    return given.operand() == Call.Argument.COMPUTED
        ? Optional.empty()
        : given.from().body().onlyOrigin(given.from().index(), given.operand());
  }
}
