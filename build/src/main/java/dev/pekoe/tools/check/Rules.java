package dev.pekoe.tools.check;

import dev.pekoe.app.Game;
import dev.pekoe.tools.check.flow.Activation;
import dev.pekoe.tools.check.flow.Body;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.HeapObject;
import dev.pekoe.tools.check.flow.Location;
import dev.pekoe.tools.check.flow.Phase;
import dev.pekoe.tools.check.flow.Program;
import dev.pekoe.tools.check.flow.Slice;
import dev.pekoe.tools.check.flow.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** The code of some games, and the part of it that can affect a run. */
final class Rules {
  private static final String GAME = Type.getInternalName(Game.class);
  private static final Set<String> ANSWERS = Set.of("score", "checkpoint", "seatAsked");

  final Program program;
  final Classes classes;
  final List<Activation> setUps = new ArrayList<>();

  /** What the engine calls between ticks, whether for a result or only to show it. */
  final List<Activation> readers = new ArrayList<>();

  /** The class of the game that each of those set-ups and readers belongs to. */
  private final Map<Activation, String> gamesByRoot = new HashMap<>();

  private @Nullable Slice slice;

  Rules(Classes classes, List<ClassNode> games) {
    this(new Program(classes), games);
  }

  /** Uses the instances of the games that a program has already made, with all that they hold. */
  Rules(Program program, List<ClassNode> games) {
    this.program = program;
    classes = program.classes;
    for (ClassNode game : games) {
      List<HeapObject> instances = program.heap.instancesOf(game.name);
      (instances.isEmpty() ? List.of(program.construct(game)) : instances).forEach(this::start);
    }
  }

  /** The steps that can affect a run. They are worked out when first asked for. */
  Slice slice() {
    if (slice == null) {
      slice =
          new Slice(program, readers.stream().filter(reader -> reader.phase.isRules()).toList());
    }
    return slice;
  }

  static List<ClassNode> gamesIn(Classes classes) {
    return classes.own().stream()
        .filter(type -> (type.access & Opcodes.ACC_ABSTRACT) == 0 && classes.isA(type.name, GAME))
        .toList();
  }

  /** Whether a game's runs are replayed, continued or played online. */
  static boolean areRepeated(Classes classes, ClassNode game) {
    Program program = new Program(classes);
    for (Classes.Method method : classes.overrides(game.name, GAME)) {
      if (method.node().name.equals("checkpoint")) {
        return true;
      } else if (method.node().name.equals("info")) {
        program.start(method, Phase.START, program.construct(game));
      }
    }
    return program.activations().stream()
        .flatMap(Activation::steps)
        .flatMap(step -> step.opaqueCalls().stream())
        .anyMatch(
            call ->
                call.target().fullName().matches("dev.pekoe.app.GameInfo.(replays|online)\\(.*"));
  }

  private void start(HeapObject game) {
    for (Classes.Method method : classes.overrides(game.type, GAME)) {
      String name = method.node().name;
      if (name.equals("setUp")) {
        Activation setUp = program.start(method, Phase.SET_UP, game);
        setUps.add(setUp);
        gamesByRoot.put(setUp, game.type);
      } else if (name.equals("info")) {
        program.start(method, Phase.START, game);
      } else {
        Activation reader =
            program.start(method, ANSWERS.contains(name) ? Phase.TICK : Phase.VIEW, game);
        readers.add(reader);
        gamesByRoot.put(reader, game.type);
        if (name.equals("bot")) {
          program.callResultOf(reader, "dev/pekoe/app/Bot");
        }
      }
    }
  }

  /** The classes of the games whose code leads to a step. */
  Set<String> gamesReaching(Step step) {
    Set<String> games = new HashSet<>();
    Set<Activation> seen = new HashSet<>();
    Queue<Activation> work = new ArrayDeque<>(List.of(step.activation()));
    while (!work.isEmpty()) {
      Activation activation = work.remove();
      if (seen.add(activation)) {
        Optional.ofNullable(gamesByRoot.get(activation)).ifPresent(games::add);
        activation.callers.forEach(call -> work.add(call.site().activation()));
      }
    }
    return games;
  }

  /** The step itself, or the game's own line that leads to it in a library. */
  Step ownStep(Step step) {
    Step own = step;
    while (!classes.isOwn(own.body().type) && own.activation().cause != null) {
      own = firstReadOfStatics(own.body()).orElse(own.activation().cause);
    }
    return own;
  }

  /** A static initializer is due to the line that needs its result, not the one that set it off. */
  private Optional<Step> firstReadOfStatics(Body body) {
    return !body.method.name.equals("<clinit>")
        ? Optional.empty()
        : slice().steps().stream()
            .filter(step -> step.activation().phase.isRules())
            .filter(
                step ->
                    step.instruction() instanceof FieldInsnNode get
                        && get.getOpcode() == Opcodes.GETSTATIC
                        && get.owner.equals(body.type.name))
            .findFirst();
  }

  /** Visits a location and what it holds, for as long as the visitor agrees. A game is no part. */
  void reach(Location start, Predicate<Location> visitor) {
    Set<Location> seen = new HashSet<>();
    Queue<Location> work = new ArrayDeque<>(List.of(start));
    while (!work.isEmpty()) {
      Location location = work.remove();
      if (seen.add(location) && visitor.test(location)) {
        location.values.objects().stream()
            .filter(object -> !classes.isA(object.type, Game.class))
            .forEach(object -> work.addAll(object.locations()));
      }
    }
  }

  boolean isExempt(Step step) {
    Step own = ownStep(step);
    return Exemptions.covers(own.body().type, own.body().method);
  }
}
