package dev.pekoe.tools.compiler.shrink;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the methods that a call can run, among the classes that have instances. */
final class Calls {
  /**
   * @param unseen whether the call may also run code that is not followed, such as a lambda's class
   */
  record Targets(Set<MethodFlow> methods, boolean unseen) {}

  private final Reachability program;
  private final Hierarchy classes;

  Calls(Reachability program) {
    this.program = program;
    classes = program.classes;
  }

  /** Has no members while the call is not known to return. */
  Value resultOf(MethodInsnNode call, List<Value> given, MethodFlow caller) {
    List<Value> arguments = new ArrayList<>(given);
    int opcode = call.getOpcode();
    if (opcode != Opcodes.INVOKESTATIC) {
      arguments.set(0, given.get(0).withoutNull());
      if (arguments.get(0).isNone()) {
        return Value.NONE;
      }
    }
    Value known = knownResult(call, arguments, caller);
    if (known != null) {
      return known;
    }
    program.archetypes.note(call, caller.method);
    Targets targets = targets(call, caller);
    Value result = Value.NONE;
    for (MethodFlow target : targets.methods()) {
      target.pass(arguments);
      result = result.or(target.result.readBy(caller));
    }
    if (targets.unseen()) {
      arguments.forEach(EmptyCollection::escape);
      result = result.or(Value.unknown(Type.getReturnType(call.desc).getSize()));
    }
    return result;
  }

  /** Notes the body of a lambda or a method reference, with the values that it captures. */
  void expose(Handle body, List<Value> captured, MethodFlow maker) {
    program.archetypes.note(body);
    int tag = body.getTag();
    if (tag < Opcodes.H_INVOKEVIRTUAL) {
      return;
    } else if (tag == Opcodes.H_NEWINVOKESPECIAL) {
      program.instantiate(body.getOwner());
    }
    boolean virtual = tag == Opcodes.H_INVOKEVIRTUAL || tag == Opcodes.H_INVOKEINTERFACE;
    for (MethodFlow target :
        targets(body.getOwner(), body.getName(), body.getDesc(), virtual, maker).methods()) {
      target.expose(tag == Opcodes.H_NEWINVOKESPECIAL ? List.of() : captured);
    }
  }

  private @Nullable Value knownResult(
      MethodInsnNode call, List<Value> arguments, MethodFlow caller) {
    Value answer = program.questions.answer(call, caller);
    if (answer != null) {
      return answer;
    } else if (call.owner.equals("java/util/Objects") && call.name.equals("requireNonNull")) {
      return arguments.get(0).withoutNull();
    } else if (call.name.equals("ordinal") && call.getOpcode() == Opcodes.INVOKEVIRTUAL) {
      Value ordinals = Value.NONE;
      for (Object member : arguments.get(0).members()) {
        if (!(member instanceof Value.EnumConstant constant)) {
          return null;
        }
        ordinals = ordinals.or(Value.of(constant.ordinal()));
      }
      return ordinals;
    }
    return EmptyCollection.resultOf(call, arguments, caller);
  }

  Targets targets(MethodInsnNode call, MethodFlow caller) {
    int opcode = call.getOpcode();
    boolean virtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
    return targets(call.owner, call.name, call.desc, virtual, caller);
  }

  private Targets targets(
      String owner, String name, String descriptor, boolean virtual, MethodFlow caller) {
    List<Hierarchy.Method> declared = classes.resolve(owner, name, descriptor);
    Set<String> receivers = new LinkedHashSet<>();
    boolean unseen = false;
    if (!virtual || declared.stream().anyMatch(Calls::isPrivate) || classes.get(owner) == null) {
      // A method that overrides one of the JDK's was exposed when its class was first made.
      receivers.add(owner);
    } else {
      receivers.addAll(program.madeSubtypes(owner, caller));
      if (!classes.isClosed(owner)) {
        receivers.add(owner);
        unseen = true;
      }
    }
    Set<MethodFlow> methods = new LinkedHashSet<>();
    for (String receiver : receivers) {
      List<Hierarchy.Method> found = classes.resolve(receiver, name, descriptor);
      unseen |= found.isEmpty();
      for (Hierarchy.Method method : found) {
        unseen |= !program.runsAsWritten(method) || mayInheritUnseen(receiver, method);
        if (method.code().instructions.size() > 0 && program.mayBeCalled(method, caller)) {
          methods.add(program.reach(method));
        }
      }
    }
    return new Targets(methods, unseen);
  }

  /** A superclass from the JDK comes before an interface's default method. */
  private boolean mayInheritUnseen(String receiver, Hierarchy.Method method) {
    return (method.owner().access & Opcodes.ACC_INTERFACE) != 0
        && !method.owner().name.equals(receiver)
        && program.extendsUnseen(receiver);
  }

  private static boolean isPrivate(Hierarchy.Method method) {
    return (method.code().access & Opcodes.ACC_PRIVATE) != 0;
  }
}
