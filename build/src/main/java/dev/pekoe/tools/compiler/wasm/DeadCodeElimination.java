package dev.pekoe.tools.compiler.wasm;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import org.teavm.backend.wasm.model.WasmEntity;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionList;

/** Removes the functions, globals and signatures that nothing can reach. */
final class DeadCodeElimination {
  private DeadCodeElimination() {}

  static void prune(WasmModule module) {
    Deque<WasmEntity> due = new ArrayDeque<>(module.getFunctionTable());
    module.functions.stream()
        .filter(
            function -> function.getExportName() != null || function == module.getStartFunction())
        .forEach(due::add);
    module.globals.stream()
        .filter(global -> global.getExportName() != null || global.getImportName() != null)
        .forEach(due::add);
    Set<WasmEntity> reached = EntityMap.newSet();
    while (!due.isEmpty()) {
      WasmEntity next = due.pop();
      if (reached.add(next)) {
        Code.all(
                next instanceof WasmFunction function
                    ? function.getBody()
                    : ((WasmGlobal) next).getInitialValue())
            .stream()
            .map(Code::target)
            .filter(Objects::nonNull)
            .forEach(due::add);
      }
    }
    module.functions.removeIf(function -> !reached.contains(function));
    module.globals.removeIf(global -> !reached.contains(global));
  }

  /** Code may take a reference only to a function that is declared so, or is in a constant. */
  static void declareReferences(WasmModule module) {
    module.functions.forEach(function -> function.setReferenced(false));
    module.functions.forEach(function -> mark(function.getBody(), true));
    module.globals.forEach(global -> mark(global.getInitialValue(), false));
  }

  private static void mark(WasmInstructionList code, boolean declared) {
    for (WasmInstruction instruction : Code.all(code)) {
      if (instruction instanceof WasmFunctionReference reference) {
        reference.getFunction().setReferenced(declared);
      }
    }
  }
}
