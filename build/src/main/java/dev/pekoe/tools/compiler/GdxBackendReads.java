package dev.pekoe.tools.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.util.ProgramUtils;

/**
 * Finds a game's uses of {@code Gdx.graphics} and its like. They compile, but only a libGDX backend
 * sets those fields, so each would fail on null in play.
 */
final class GdxBackendReads {
  private static final String GDX = "com.badlogic.gdx.Gdx";

  record Read(MethodReference method, @Nullable TextLocation line, String field) {
    String problem() {
      return "Gdx." + field + " is null, since no libGDX backend runs." + adviceFor(field);
    }
  }

  private final List<Read> reads = new ArrayList<>();

  /** The fields that the game sets or tests for null, as code shared with a libGDX game may. */
  private final Set<String> handled = new HashSet<>();

  private GdxBackendReads() {}

  static List<Read> find(DependencyInfo reached, Predicate<String> isOwn) {
    if (reached.getReachableFields().stream()
        .noneMatch(field -> field.getClassName().equals(GDX))) {
      return List.of();
    }
    GdxBackendReads found = new GdxBackendReads();
    for (MethodReference method : reached.getReachableMethods()) {
      if (reached.getMethod(method).isUsed() && isOwn.test(method.getClassName())) {
        found.scan(reached.getClassSource().resolve(method));
      }
    }
    return found.reads.stream().filter(read -> !found.handled.contains(read.field())).toList();
  }

  private void scan(@Nullable MethodReader method) {
    if (method == null || method.getProgram() == null) {
      return;
    }
    Map<Variable, String> holding = new HashMap<>();
    for (BasicBlock block : ProgramUtils.copy(method.getProgram()).getBasicBlocks()) {
      for (Instruction step : block) {
        if (step instanceof GetFieldInstruction get && get.getField().getClassName().equals(GDX)) {
          holding.put(get.getReceiver(), get.getField().getFieldName());
          reads.add(
              new Read(method.getReference(), get.getLocation(), get.getField().getFieldName()));
        } else if (step instanceof PutFieldInstruction put
            && put.getField().getClassName().equals(GDX)) {
          handled.add(put.getField().getFieldName());
        } else if (step instanceof BranchingInstruction test
            && holding.containsKey(test.getOperand())) {
          handled.add(holding.get(test.getOperand()));
        }
      }
    }
  }

  private static String adviceFor(String field) {
    return switch (field) {
      case "app" -> " To log, use System.out.println.";
      case "audio" -> " Use AudioManager.of(world).";
      case "files" -> " Put the file in assets/, and read it with Data.text or Data.json.";
      case "graphics" -> " Use world.dt() for the time step, and the Graphics that draw is given.";
      case "input" -> " Use InputState.of(world).";
      default -> "";
    };
  }
}
