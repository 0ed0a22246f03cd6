package dev.pekoe.tools.check;

import dev.pekoe.tools.check.flow.Body;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.Member;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds rigid bodies that nothing can ever move. A running game cannot tell, since it may hold its
 * bodies still on purpose, as on a title screen. Its code shows it: the call is nowhere to be seen.
 */
public final class PhysicsSetUp {
  private static final String BODY = "dev.pekoe.physics.RigidBody.new";
  private static final String INSTALL = "dev.pekoe.physics.Physics.install(World)";
  private static final String INSTALL_ALL = "dev.pekoe.physics.Physics.install(World,Schedule)";
  private static final String ADD_SYSTEM = "dev.pekoe.ecs.Schedule.add(";
  private static final String PLATFORMER = "dev.pekoe.platformer.Platformer.addTo";
  private static final String MOVE = "dev.pekoe.motion.Motion.move";
  private static final String DETECT = "dev.pekoe.collision.Collisions.detect";

  private final Classes classes;

  /** The first line of the game's own that calls each of the engine's methods, by full name. */
  private final Map<String, String> places = new HashMap<>();

  /** The line that adds a system, by the name that it gives. */
  private final Map<String, String> systems = new HashMap<>();

  /** The engine's methods that the game or its libraries call. */
  private final Set<String> called = new HashSet<>();

  private PhysicsSetUp(Classes classes) {
    this.classes = classes;
  }

  /** The mistakes in the classes that a game's own leads to, each with its line. */
  public static List<String> check(Class<?> game) {
    return check(Classes.reachedFrom(Type.getInternalName(game), game.getClassLoader()));
  }

  static List<String> check(Classes classes) {
    PhysicsSetUp setUp = new PhysicsSetUp(classes);
    Set<String> seen = new HashSet<>();
    classes.own().forEach(type -> seen.add(type.name));
    Queue<String> libraries = new ArrayDeque<>();
    classes.own().forEach(type -> setUp.scan(type, libraries));
    // A library may make the missing call. Reading them all is slow, so it waits for a suspicion.
    while (!libraries.isEmpty() && !setUp.mistakes().isEmpty()) {
      String name = libraries.remove();
      if (seen.add(name) && classes.isReadable(name)) {
        setUp.scan(classes.find(name).orElseThrow(), libraries);
      }
    }
    return setUp.mistakes();
  }

  private List<String> mistakes() {
    List<String> lines = new ArrayList<>();
    if (!calls(INSTALL) && !calls(INSTALL_ALL)) {
      placeOf(BODY)
          .map(
              place ->
                  place
                      + ": this makes a RigidBody, but no physics is installed to move it. Call"
                      + " Physics.install(world, systems) in setUp.")
          .ifPresent(lines::add);
    } else if (!calls(INSTALL_ALL) && !calls(PLATFORMER) && !calls(MOVE)) {
      placeOf(INSTALL)
          .map(
              place ->
                  place
                      + ": Physics.install(world) adds no system, and nothing calls Motion.move, so"
                      + " bodies would hang in the air. Call Physics.install(world, systems).")
          .ifPresent(lines::add);
    } else if (calls(INSTALL_ALL) && !calls(PLATFORMER)) {
      impostor("move", MOVE, "Motion::move").ifPresent(lines::add);
      impostor("collide", DETECT, "Collisions::detect").ifPresent(lines::add);
    }
    return lines;
  }

  private Optional<String> impostor(String name, String method, String system) {
    return Optional.ofNullable(systems.get(name))
        .filter(place -> !calls(method))
        .map(
            place ->
                "%s: this system is named \"%s\", so Physics.install takes it for %s and does not add"
                        .formatted(place, name, system)
                    + " that. Give it another name.");
  }

  private boolean calls(String method) {
    return called.stream().anyMatch(name -> name.startsWith(method));
  }

  private Optional<String> placeOf(String method) {
    return places.entrySet().stream()
        .filter(entry -> entry.getKey().startsWith(method))
        .map(Map.Entry::getValue)
        .sorted()
        .findFirst();
  }

  private void scan(ClassNode type, Queue<String> reached) {
    reached.add(type.superName);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        for (Member target : targetsOf(instruction)) {
          if (!classes.isEngine(target.owner())) {
            reached.add(target.owner());
          } else if (called.add(target.fullName()) && classes.isOwn(type)) {
            places.put(target.fullName(), Body.place(type, instruction));
          }
        }
      }
      if (classes.isOwn(type) && Stream.of(method.instructions.toArray()).anyMatch(this::isName)) {
        noteSystems(new Body(type, method));
      }
    }
  }

  private boolean isName(AbstractInsnNode instruction) {
    return instruction instanceof LdcInsnNode load
        && (load.cst.equals("move") || load.cst.equals("collide"));
  }

  private void noteSystems(Body body) {
    for (int i = 0; i < body.size(); i++) {
      if (body.at(i) instanceof MethodInsnNode call
          && targetsOf(call).get(0).fullName().startsWith(ADD_SYSTEM)
          && body.onlyOrigin(i, 1).orElse(null) instanceof LdcInsnNode name) {
        systems.putIfAbsent(name.cst.toString(), body.place(i));
      }
    }
  }

  /** The method that an instruction calls, or those that it refers to. */
  private static List<Member> targetsOf(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
      return List.of(new Member(call.owner, call.name, call.desc, isStatic));
    }
    return instruction instanceof InvokeDynamicInsnNode dynamic
        ? Stream.of(dynamic.bsmArgs)
            .filter(Handle.class::isInstance)
            .map(handle -> Member.of((Handle) handle))
            .toList()
        : List.of();
  }
}
