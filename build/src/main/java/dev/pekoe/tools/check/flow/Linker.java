package dev.pekoe.tools.check.flow;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Says how objects flow through each instruction of one activation. */
final class Linker {
  private static final Pattern VALUES =
      Pattern.compile("java/lang/(String|Integer|Long|Short|Byte|Character|Boolean|Double|Float)");

  private final Program program;
  private final Heap heap;
  private final Activation activation;
  private final Body body;

  Linker(Program program, Activation activation) {
    this.program = program;
    this.activation = activation;
    heap = program.heap;
    body = activation.body;
  }

  /** Strings and boxes never change and call nothing, so they are not followed. */
  static boolean holdsObjects(Type type) {
    return type.getSort() == Type.ARRAY
        || (type.getSort() == Type.OBJECT && !VALUES.matcher(type.getInternalName()).matches());
  }

  void link() {
    activation.steps().forEach(this::link);
  }

  private void link(Step step) {
    AbstractInsnNode instruction = step.instruction();
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      Member target = new Member(call.owner, call.name, call.desc, opcode == Opcodes.INVOKESTATIC);
      if (body.operandCount(step.index())
          == Type.getArgumentCount(call.desc) + (target.isStatic() ? 0 : 1)) {
        program.call(
            callAt(step, target),
            opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE);
      }
    } else if (instruction instanceof InvokeDynamicInsnNode call) {
      linkDynamic(step, call);
    } else if (instruction instanceof FieldInsnNode field) {
      linkField(step, field);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      heap.each(operand(step, 0), "[", array -> read(step, heap.contents(array), slotOf(step)));
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      int slot = slotOf(step);
      heap.each(operand(step, 0), "[", array -> write(step, heap.contents(array), 2, slot));
    } else if (opcode == Opcodes.ARETURN) {
      operand(step, 0).flowTo(activation.returned);
    } else if (instruction instanceof TypeInsnNode cast && opcode == Opcodes.CHECKCAST) {
      program.initialize(cast.desc, step);
      if (holdsObjects(Type.getObjectType(cast.desc))) {
        heap.each(operand(step, 0), cast.desc, result(step)::add);
      }
    } else if (instruction instanceof TypeInsnNode made && opcode == Opcodes.NEW) {
      result(step).add(heap.allocate(step, step.phase(), made.desc));
    } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
      result(step).add(heap.allocate(step, step.phase(), "["));
    } else if (instruction instanceof MultiANewArrayInsnNode arrays) {
      PointsToSet holder = result(step);
      for (int depth = arrays.dims; depth > 0; depth--) {
        HeapObject array = heap.allocate(step, step.phase(), "[".repeat(depth));
        holder.add(array);
        holder = heap.contents(array).values;
      }
    }
  }

  private void linkDynamic(Step step, InvokeDynamicInsnNode call) {
    Call made = callAt(step, new Member("java/lang/String", call.name, call.desc, true));
    if (made.arguments().size() != Type.getArgumentCount(call.desc)) {
      return;
    }
    if (call.bsm.getOwner().endsWith("/LambdaMetafactory")) {
      Handle handle = (Handle) call.bsmArgs[1];
      int tag = handle.getTag();
      HeapObject object = new HeapObject(made.returnType().getInternalName(), step);
      object.lambda =
          new HeapObject.Lambda(
              Member.of(handle),
              tag == Opcodes.H_INVOKEVIRTUAL || tag == Opcodes.H_INVOKEINTERFACE,
              made.arguments());
      result(step).add(object);
    } else {
      // Joining text, a record's own methods, or a switch on patterns.
      program.call(made, false);
    }
  }

  private void linkField(Step step, FieldInsnNode access) {
    int opcode = access.getOpcode();
    Classes.Field field = program.classes.field(access.owner, access.name).orElse(null);
    program.initialize(field == null ? access.owner : field.owner().name, step);
    if (field == null) {
      result(step).add(heap.fromEngine(Type.getType(access.desc)));
    } else if (opcode == Opcodes.GETFIELD) {
      heap.each(
          operand(step, 0),
          access.owner,
          object -> read(step, heap.field(object, field), Access.ANY_SLOT));
    } else if (opcode == Opcodes.PUTFIELD) {
      heap.each(
          operand(step, 0),
          access.owner,
          object -> {
            if (!object.equals(heap.unknown)) {
              write(step, heap.field(object, field), 1, Access.ANY_SLOT);
            }
          });
    } else if (opcode == Opcodes.GETSTATIC) {
      read(step, heap.staticField(field), Access.ANY_SLOT);
    } else {
      write(step, heap.staticField(field), 0, Access.ANY_SLOT);
    }
  }

  private void read(Step step, Location location, int slot) {
    heap.note(new Access(step, step.phase(), location, Access.Kind.READ, slot));
    location.values.flowTo(result(step));
  }

  private void write(Step step, Location location, int operand, int slot) {
    Access.Kind kind = Access.Kind.PUT;
    if (location.field != null || slot != Access.ANY_SLOT) {
      kind =
          body.onlyOrigin(step.index(), operand).filter(Linker::isZero).isPresent()
              ? Access.Kind.CLEAR
              : Access.Kind.OVERWRITE;
    }
    heap.note(new Access(step, step.phase(), location, kind, slot));
    heap.store(operand(step, operand), location);
  }

  static boolean isZero(AbstractInsnNode instruction) {
    return switch (instruction.getOpcode()) {
      case Opcodes.ACONST_NULL,
          Opcodes.ICONST_0,
          Opcodes.LCONST_0,
          Opcodes.FCONST_0,
          Opcodes.DCONST_0 ->
          true;
      default -> false;
    };
  }

  private int slotOf(Step step) {
    return body.onlyOrigin(step.index(), 1)
        .map(AbstractInsnNode::getOpcode)
        .filter(opcode -> opcode >= Opcodes.ICONST_0 && opcode <= Opcodes.ICONST_5)
        .map(opcode -> opcode - Opcodes.ICONST_0)
        .orElse(Access.ANY_SLOT);
  }

  private Call callAt(Step step, Member target) {
    List<Call.Argument> arguments =
        IntStream.range(0, body.operandCount(step.index()))
            .mapToObj(i -> new Call.Argument(operand(step, i), step, i))
            .toList();
    return new Call(step, step.phase(), Activation.Timing.DIRECT, target, arguments, result(step));
  }

  private PointsToSet result(Step step) {
    return program.value(activation, step.index());
  }

  private PointsToSet operand(Step step, int operand) {
    Set<Integer> origins = body.origins(step.index(), operand);
    if (origins.size() == 1) {
      return program.value(activation, origins.iterator().next());
    }
    PointsToSet any = heap.newSet();
    origins.forEach(origin -> program.value(activation, origin).flowTo(any));
    return any;
  }
}
