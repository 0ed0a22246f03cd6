package dev.pekoe.tools.compiler;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.teavm.jso.JSObject;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * Gives all the lambdas of one interface a single class, which picks the body by number. TeaVM
 * would make a class for each.
 */
final class LambdaMerger {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final String JS_OBJECT = Type.getInternalName(JSObject.class);
  private static final Method CONSTRUCTOR = Method.getMethod("void <init>()");

  /** The parts of one lambda expression. */
  private record Lambda(Type[] captured, Handle body, Type exact) {}

  private record Group(Type type, Type implemented, Method method, List<Lambda> lambdas) {}

  private final Map<String, Group> groups = new LinkedHashMap<>();
  private final ResourceProvider classPath;

  LambdaMerger(ResourceProvider classPath) {
    this.classPath = classPath;
  }

  void rewrite(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof InvokeDynamicInsnNode call
          && call.bsm.getName().equals("metafactory")
          && isPlain(Type.getReturnType(call.desc))) {
        Type implemented = Type.getReturnType(call.desc);
        Method called = new Method(call.name, ((Type) call.bsmArgs[0]).getDescriptor());
        Group group =
            groups.computeIfAbsent(
                implemented + " " + called,
                key ->
                    new Group(
                        Type.getObjectType("merged/L" + groups.size()),
                        implemented,
                        called,
                        new ArrayList<>()));
        Lambda lambda =
            new Lambda(
                Type.getArgumentTypes(call.desc), (Handle) call.bsmArgs[1], (Type) call.bsmArgs[2]);
        method.instructions.insertBefore(call, new LdcInsnNode(group.lambdas().size()));
        method.instructions.set(
            call,
            new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                group.type().getInternalName(),
                "of",
                factory(group, lambda).getDescriptor()));
        group.lambdas().add(lambda);
      }
    }
  }

  List<ClassNode> classes() {
    return groups.values().stream().map(this::generate).toList();
  }

  /** An interface that extends another may need bridge methods, so it is left to TeaVM. */
  private boolean isPlain(Type implemented) {
    ClassNode type =
        implemented.getInternalName().startsWith("java/")
            ? null
            : ClassMerger.read(classPath, implemented.getInternalName());
    return type == null || type.interfaces.isEmpty() || type.interfaces.equals(List.of(JS_OBJECT));
  }

  private boolean isForeign(String name) {
    ClassNode type = name.startsWith("java/") ? null : ClassMerger.read(classPath, name);
    return name.startsWith("org/teavm/")
        || (type != null
            && (isForeign(type.superName) || type.interfaces.stream().anyMatch(this::isForeign)));
  }

  private ClassNode generate(Group group) {
    ClassNode type = new ClassNode();
    type.visit(
        Opcodes.V17,
        Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL,
        group.type().getInternalName(),
        null,
        OBJECT.getInternalName(),
        new String[] {group.implemented().getInternalName()});
    type.visitField(0, "number", "I", null, null);
    GeneratorAdapter constructor =
        new GeneratorAdapter(Opcodes.ACC_PUBLIC, CONSTRUCTOR, null, null, type);
    constructor.loadThis();
    constructor.invokeConstructor(OBJECT, CONSTRUCTOR);
    constructor.returnValue();
    Set<Object> written = new HashSet<>();
    for (Lambda lambda : group.lambdas()) {
      if (written.add(factory(group, lambda))) {
        addFactory(type, group, lambda, written);
      }
    }
    GeneratorAdapter code =
        new GeneratorAdapter(Opcodes.ACC_PUBLIC, group.method(), null, null, type);
    Label[] cases = group.lambdas().stream().map(lambda -> new Label()).toArray(Label[]::new);
    code.loadThis();
    code.getField(group.type(), "number", Type.INT_TYPE);
    code.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
    for (int i = 0; i < cases.length; i++) {
      code.mark(cases[i]);
      addCall(code, group, group.lambdas().get(i));
    }
    return type;
  }

  private void addFactory(ClassNode type, Group group, Lambda lambda, Set<Object> written) {
    GeneratorAdapter code =
        new GeneratorAdapter(
            Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, factory(group, lambda), null, null, type);
    code.newInstance(group.type());
    code.dup();
    code.invokeConstructor(group.type(), CONSTRUCTOR);
    for (int i = 0; i <= lambda.captured().length; i++) {
      boolean last = i == lambda.captured().length;
      Type stored = last ? Type.INT_TYPE : erased(lambda.captured()[i]);
      String field = last ? "number" : fieldOf(lambda, i);
      if (!last && written.add(field)) {
        type.visitField(0, field, stored.getDescriptor(), null, null);
      }
      code.dup();
      code.loadArg(i);
      code.putField(group.type(), field, stored);
    }
    code.returnValue();
  }

  private void addCall(GeneratorAdapter code, Group group, Lambda lambda) {
    Handle body = lambda.body();
    Type owner = Type.getObjectType(body.getOwner());
    boolean constructs = body.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
    if (constructs) {
      code.newInstance(owner);
      code.dup();
    } else if (body.getTag() != Opcodes.H_INVOKESTATIC) {
      wanted.add(0, owner);
    }
    int captured = lambda.captured().length;
    for (int i = 0; i < captured; i++) {
      code.loadThis();
      code.getField(group.type(), fieldOf(lambda, i), erased(lambda.captured()[i]));
      convert(code, erased(lambda.captured()[i]), lambda.captured()[i]);
    }
    for (int i = captured; i < wanted.size(); i++) {
      Type exact = lambda.exact().getArgumentTypes()[i - captured];
      code.loadArg(i - captured);
      convert(code, group.method().getArgumentTypes()[i - captured], exact);
      convert(code, exact, wanted.get(i));
    }
    int opcode =
        switch (body.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          default -> Opcodes.INVOKESPECIAL;
        };
    code.visitMethodInsn(
        opcode, body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
    if (!group.method().getReturnType().equals(Type.VOID_TYPE)) {
      convert(
          code,
          constructs ? owner : Type.getReturnType(body.getDesc()),
          lambda.exact().getReturnType());
    }
    code.returnValue();
  }

  /** Casts, boxes, unboxes or widens the value on the stack, as the JVM's own lambdas do. */
  private static void convert(GeneratorAdapter code, Type from, Type to) {
    boolean fromObject = from.getSort() >= Type.ARRAY;
    boolean toObject = to.getSort() >= Type.ARRAY;
    if (fromObject && toObject && !from.equals(to) && !to.equals(OBJECT)) {
      code.checkCast(to);
    } else if (fromObject && !toObject) {
      Type unboxed = from.equals(Type.getType(Character.class)) ? Type.CHAR_TYPE : to;
      code.unbox(unboxed);
      code.cast(unboxed, to);
    } else if (!fromObject && toObject) {
      code.valueOf(from);
    } else if (!fromObject) {
      code.cast(from, to);
    }
  }

  private Method factory(Group group, Lambda lambda) {
    return new Method(
        "of",
        group.implemented(),
        Stream.concat(Stream.of(lambda.captured()).map(this::erased), Stream.of(Type.INT_TYPE))
            .toArray(Type[]::new));
  }

  private String fieldOf(Lambda lambda, int place) {
    Type stored = erased(lambda.captured()[place]);
    return "c"
        + stored.getClassName().replace('.', '_')
        + "_"
        + Stream.of(lambda.captured())
            .limit(place)
            .filter(earlier -> erased(earlier).equals(stored))
            .count();
  }

  /** A JavaScript object would be wrapped in a field of type Object, so it keeps its own type. */
  private Type erased(Type type) {
    boolean foreign = type.getSort() == Type.OBJECT && isForeign(type.getInternalName());
    return type.getSort() >= Type.ARRAY && !foreign ? OBJECT : type;
  }
}
