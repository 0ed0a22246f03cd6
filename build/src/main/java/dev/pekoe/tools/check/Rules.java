package dev.pekoe.tools.check;

import dev.pekoe.app.Game;
import dev.pekoe.tools.check.flow.Activation;
import dev.pekoe.tools.check.flow.Body;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.HeapObject;
import dev.pekoe.tools.check.flow.Phase;
import dev.pekoe.tools.check.flow.Program;
import dev.pekoe.tools.check.flow.Slice;
import dev.pekoe.tools.check.flow.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
  final Slice slice;
  final List<Activation> setUps = new ArrayList<>();

  /** What the engine calls between ticks, whether for a result or only to show it. */
  final List<Activation> readers = new ArrayList<>();

  Rules(Classes classes, List<ClassNode> games) {
    this.classes = classes;
    program = new Program(classes);
    games.forEach(game -> start(program.construct(game)));
    slice = new Slice(program, readers.stream().filter(reader -> reader.phase.isRules()).toList());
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
        setUps.add(program.start(method, Phase.SET_UP, game));
      } else if (name.equals("info")) {
        program.start(method, Phase.START, game);
      } else {
        Activation reader =
            program.start(method, ANSWERS.contains(name) ? Phase.TICK : Phase.VIEW, game);
        readers.add(reader);
        if (name.equals("bot")) {
          program.callResultOf(reader, "dev/pekoe/app/Bot");
        }
      }
    }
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
        : slice.steps().stream()
            .filter(step -> step.activation().phase.isRules())
            .filter(
                step ->
                    step.instruction() instanceof FieldInsnNode get
                        && get.getOpcode() == Opcodes.GETSTATIC
                        && get.owner.equals(body.type.name))
            .findFirst();
  }

  boolean isExempt(Step step) {
    Step own = ownStep(step);
    return Exemptions.covers(own.body().type, own.body().method);
  }
}
