package dev.pekoe.tools.check;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.State;
import dev.pekoe.tools.check.flow.Activation;
import dev.pekoe.tools.check.flow.Body;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.Member;
import dev.pekoe.tools.check.flow.Phase;
import dev.pekoe.tools.check.flow.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * Finds each {@code ==} on a value that a stored snapshot brings back as an equal copy. A test such
 * as {@code enemy.kind() == BOSS} would be false after Continue, though the hash is right.
 */
final class IdentityTests {
  private static final Pattern NAMED_TYPE = Pattern.compile("L([^;<]+)");

  private final Rules rules;
  private final Classes classes;

  /** The types that the game's components and state records hold, at any depth. */
  private final Set<String> held = new HashSet<>();

  IdentityTests(Rules rules) {
    this.rules = rules;
    classes = rules.classes;
    for (ClassNode type : classes.own()) {
      if (classes.isA(type.name, Component.class) || classes.isA(type.name, State.class)) {
        addPartsOf(type);
      }
    }
  }

  List<UnsavedState.Change> find() {
    Map<Body, Map<AbstractInsnNode, String>> scanned = new HashMap<>();
    List<UnsavedState.Change> found = new ArrayList<>();
    for (Activation activation : rules.program.activations()) {
      Body body = activation.body;
      // An equals method that starts with == goes on to compare the fields.
      if ((activation.phase == Phase.TICK || activation.phase == Phase.VIEW)
          && classes.isOwn(body.type)
          && !body.method.name.equals("equals")) {
        scanned
            .computeIfAbsent(body, this::testsIn)
            .forEach(
                (test, type) ->
                    found.add(describe(new Step(activation, body.indexOf(test)), type)));
      }
    }
    return found;
  }

  private void addPartsOf(ClassNode type) {
    List<String> parts = new ArrayList<>();
    for (FieldNode field : type.fields) {
      if ((field.access & Opcodes.ACC_STATIC) == 0) {
        NAMED_TYPE
            .matcher(Objects.requireNonNullElse(field.signature, field.desc))
            .results()
            .forEach(name -> parts.add(name.group(1)));
      }
    }
    parts.addAll(Objects.requireNonNullElse(type.permittedSubclasses, List.of()));
    for (String part : parts) {
      if (!classes.isA(part, Enum.class) && held.add(part)) {
        classes.find(part).ifPresent(this::addPartsOf);
      }
    }
  }

  /** The type that each of a method's tests compares. */
  private Map<AbstractInsnNode, String> testsIn(Body body) {
    Map<AbstractInsnNode, String> tests = new HashMap<>();
    Operands operands = new Operands(body.type, body.method);
    for (AbstractInsnNode step : body.method.instructions) {
      if (step.getOpcode() == Opcodes.IF_ACMPEQ || step.getOpcode() == Opcodes.IF_ACMPNE) {
        Stream.of(operands.at(1), operands.at(0))
            .filter(this::isCopied)
            .findFirst()
            .ifPresent(type -> tests.put(step, type));
      }
      operands.pass(step);
    }
    return tests;
  }

  private boolean isCopied(String type) {
    return held.contains(type)
        || CallRules.hasNoIdentity(type)
        || (!type.isEmpty() && classes.isA(type, State.class));
  }

  private static UnsavedState.Change describe(Step test, String type) {
    String name = Member.simple(type).replaceAll(".*\\$", "");
    return new UnsavedState.Change(
        test,
        test.place() + " " + type,
        test.place()
            + ": == is used on "
            + name
            + " objects, which a snapshot brings back as copies"
            + UnsavedState.COST
            + "Use equals.");
  }
}
