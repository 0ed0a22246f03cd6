package dev.pekoe.tools.compiler.wasm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.model.WasmEntity;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmDefaultInstructionVisitor;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionList;
import org.teavm.backend.wasm.model.instruction.WasmSetGlobal;

/**
 * Ways to walk the instructions of a module. Each gives a copy, so the caller may edit as it goes.
 */
final class Code {
  private Code() {}

  /** The instructions of one block, without those of the blocks in it. */
  static List<WasmInstruction> top(WasmInstructionList block) {
    List<WasmInstruction> found = new ArrayList<>();
    block.forEach(found::add);
    return found;
  }

  /** Every instruction, in the order written. A block comes before its contents. */
  static List<WasmInstruction> all(WasmInstructionList block) {
    List<WasmInstruction> found = new ArrayList<>();
    new WasmDefaultInstructionVisitor() {
      @Override
      public void visitDefault(WasmInstruction instruction) {
        found.add(instruction);
        super.visitDefault(instruction);
      }
    }.visitMany(block);
    return found;
  }

  /** Those of all functions, and of the globals' first values. */
  static List<WasmInstruction> all(WasmModule module) {
    List<WasmInstruction> found = new ArrayList<>();
    module.functions.forEach(function -> found.addAll(all(function.getBody())));
    module.globals.forEach(global -> found.addAll(all(global.getInitialValue())));
    return found;
  }

  /** The function or the global that an instruction names. */
  static @Nullable WasmEntity target(WasmInstruction instruction) {
    if (instruction instanceof WasmCall call) {
      return call.getFunction();
    } else if (instruction instanceof WasmFunctionReference reference) {
      return reference.getFunction();
    } else if (instruction instanceof WasmGetGlobal get) {
      return get.getGlobal();
    }
    return instruction instanceof WasmSetGlobal set ? set.getGlobal() : null;
  }

  /** How many instructions name each function and global. */
  static Map<WasmEntity, Integer> uses(WasmModule module) {
    Map<WasmEntity, Integer> uses = new EntityMap<>();
    all(module).stream()
        .map(Code::target)
        .filter(Objects::nonNull)
        .forEach(target -> uses.merge(target, 1, Integer::sum));
    return uses;
  }

  /** Makes all that names one of the keys name its value. */
  static void redirect(WasmModule module, Map<WasmFunction, WasmFunction> successors) {
    UnaryOperator<WasmFunction> successor = old -> successors.getOrDefault(old, old);
    for (WasmInstruction instruction : all(module)) {
      if (instruction instanceof WasmCall call) {
        call.setFunction(successor.apply(call.getFunction()));
      } else if (instruction instanceof WasmFunctionReference reference) {
        reference.setFunction(successor.apply(reference.getFunction()));
      }
    }
    module.getFunctionTable().replaceAll(successor);
    module.setStartFunction(successor.apply(module.getStartFunction()));
  }

  /** The function that sets up classes and strings before anything else runs. */
  static WasmFunction start(WasmModule module) {
    return named(module, "teavm@initializer");
  }

  /** TeaVM's own functions have fixed names, so a new TeaVM that renames one stops the build. */
  static WasmFunction named(WasmModule module, String name) {
    return module.functions.stream()
        .filter(function -> name.equals(function.getName()))
        .findFirst()
        .orElseThrow(() -> new LinkageError("TeaVM no longer writes " + name));
  }
}
