package dev.pekoe.tools.compiler.shrink;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;

/** What each of the engine's fields may hold, in any instance of its class. */
final class Fields {
  private final Reachability program;
  private final Map<Hierarchy.Field, Fact> values = new HashMap<>();

  Fields(Reachability program) {
    this.program = program;
  }

  Value read(FieldInsnNode access, MethodFlow reader) {
    Hierarchy.Field field = followed(access);
    if (field == null) {
      return Value.unknown(Type.getType(access.desc).getSize());
    } else if ((field.node().access & Opcodes.ACC_ENUM) != 0) {
      return Value.of(new Value.EnumConstant(field.owner().name, Hierarchy.ordinalOf(field)));
    }
    boolean exists =
        access.getOpcode() == Opcodes.GETSTATIC || program.mayHaveInstance(access.owner, reader);
    return exists ? valueOf(field).readBy(reader) : Value.NONE;
  }

  void write(FieldInsnNode access, Value value) {
    Hierarchy.Field field = followed(access);
    if (field == null) {
      EmptyCollection.escape(value);
    } else {
      valueOf(field).add(value);
    }
  }

  /** Null for a field that may hold anything. A static field's class is initialised. */
  Hierarchy.@Nullable Field followed(FieldInsnNode access) {
    Hierarchy.Field field = program.classes.field(access.owner, access.name);
    if (field != null && (field.node().access & Opcodes.ACC_STATIC) != 0) {
      program.initialise(field.owner().name);
    }
    return field != null
            && field.node().value == null
            && program.classes.isClosed(field.owner().name)
        ? field
        : null;
  }

  private Fact valueOf(Hierarchy.Field field) {
    return values.computeIfAbsent(
        field,
        key -> {
          Fact fact = new Fact();
          if (!Constructors.setBeforeAnyRead(field)) {
            fact.add(Value.initial(Type.getType(field.node().desc)));
          }
          return fact;
        });
  }
}
