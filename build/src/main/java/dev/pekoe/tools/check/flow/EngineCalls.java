package dev.pekoe.tools.check.flow;

import dev.pekoe.app.Game;
import dev.pekoe.ecs.Stateful;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/** What the engine does with what a game hands it, told from the types in its API. */
final class EngineCalls {
  /** A callback that is passed to a method which names one of these is kept for later ticks. */
  private static final Pattern KEEPERS =
      Pattern.compile("dev/pekoe/\\w+/(Schedule|GameSystem|TileGrid|Scenes)\\b");

  private static final Pattern READERS =
      Pattern.compile(
          "(get|has|is)\\w*|of|tick|dt|seed|random|state|single|query|with|without|service|events|count"
              + "|size|entityCount|entityAt|componentsOf|hash|dump|held|pressed|released|axis|seat");

  private final Program program;

  EngineCalls(Program program) {
    this.program = program;
  }

  /** Whether a call may change the world. One that is not known to be a reader is taken to. */
  static boolean mayChangeWorld(Call call, Classes classes) {
    Member target = call.target();
    return classes.isEngine(target.owner())
        && !Output.isOutput(target, classes)
        && !target.isConstructor()
        && !target.owner().matches("dev/pekoe/(math|ui|assets|data)/.*")
        && (call.returnType().equals(Type.VOID_TYPE)
            ? !target.name().startsWith("forEach")
            : !READERS.matcher(target.name()).matches()
                && !classes.isA(target.owner(), Record.class));
  }

  void link(Call call) {
    Heap heap = program.heap;
    Member target = call.target();
    boolean onWorld = target.owner().equals(heap.world.type);
    if (target.owner().equals("dev/pekoe/web/Launcher")) {
      // The check starts each method of the games itself, in the right phase.
      return;
    } else if (onWorld && target.name().equals("addService")) {
      call.objects(1).each(service -> addService(call, service));
      return;
    } else if (onWorld && target.name().equals("random")) {
      call.objects(0)
          .each(
              world ->
                  call.result().add(world.equals(heap.world) ? heap.worldRandom : heap.unknown));
      return;
    } else if (Linker.holdsObjects(call.returnType())) {
      call.result().add(heap.unknown);
    }
    if (target.isConstructor()) {
      call.objects(0).each(made -> heap.note(call, heap.contents(made), Access.Kind.OVERWRITE));
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      Type type = call.typeOf(i);
      if (Linker.holdsObjects(type) && !(target.isConstructor() && i == 0)) {
        if (!Output.isOutput(target, program.classes)) {
          heap.readDeeply(call.site(), call.phase(), call.objects(i));
        }
        program.eachCallback(call, i, callback -> take(call, callback));
      }
    }
  }

  private void take(Call call, HeapObject callback) {
    Heap heap = program.heap;
    Member target = call.target();
    if (target.isConstructor()) {
      call.objects(0).each(made -> heap.callbacks(made).add(callback));
    } else if (program.classes.isEngine(call.returnType().getInternalName())
        && !call.returnType().getInternalName().matches(".*/(Schedule|GameInfo)")) {
      // The result may be a wrapper, which calls it when it is used.
      HeapObject wrapper =
          heap.allocate(call.site(), call.phase(), call.returnType().getInternalName());
      heap.callbacks(wrapper).add(callback);
      call.result().add(wrapper);
    }
    if (target.owner().endsWith("/GameInfo")) {
      callLater(call, callback, target.name().equals("assistedWhen") ? Phase.TICK : Phase.VIEW);
    } else if (call.phase().isRules()
        && KEEPERS.matcher(target.owner() + " " + target.descriptor()).find()
        && !target.name().equals("run")) {
      callLater(call, callback, Phase.TICK);
    } else {
      PointsToSet results = heap.newSet();
      program.callBack(
          call,
          callback,
          call.phase(),
          Activation.Timing.CALLBACK,
          heap.setOf(heap.unknown),
          results);
      heap.readDeeply(call.site(), call.phase(), results);
    }
  }

  private void addService(Call call, HeapObject service) {
    if (service.madeAt == null) {
      return;
    }
    program.heap.services.add(service);
    for (String type : program.classes.lineage(service.type)) {
      if (program.classes.isEngine(type)) {
        Phase phase = type.equals(Type.getInternalName(Stateful.class)) ? Phase.SAVE : Phase.TICK;
        for (Classes.Method method : program.classes.overrides(service.type, type)) {
          if (!program.classes.isA(type, Game.class)) {
            callLater(call, program.bound(service, method, call.arguments().get(1)), phase);
          }
        }
      }
    }
  }

  private void callLater(Call call, HeapObject callback, Phase phase) {
    Heap heap = program.heap;
    program.callBack(
        call, callback, phase, Activation.Timing.LATER, heap.setOf(heap.unknown), heap.newSet());
  }
}
