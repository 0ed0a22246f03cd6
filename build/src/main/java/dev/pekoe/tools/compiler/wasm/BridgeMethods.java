package dev.pekoe.tools.compiler.wasm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.model.WasmEntity;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmCast;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;

/**
 * A virtual table holds a bridge for each method, which casts {@code this} and calls it. TeaVM
 * writes one for every class that inherits the method. One is enough, and a method that nothing
 * else calls can move into it.
 */
final class BridgeMethods {
  private BridgeMethods() {}

  static void share(WasmModule module) {
    Map<List<WasmEntity>, WasmFunction> firsts = new HashMap<>();
    Map<WasmFunction, WasmFunction> successors = new EntityMap<>();
    for (WasmFunction bridge : module.functions) {
      WasmFunction method = methodOf(bridge);
      if (method != null) {
        castOf(bridge)
            .setTargetType((WasmType.Reference) method.getType().getParameterTypes().get(0));
        successors.put(
            bridge, firsts.computeIfAbsent(List.of(method, bridge.getType()), key -> bridge));
      }
    }
    Code.redirect(module, successors);
  }

  static void absorbMethods(WasmModule module) {
    Map<WasmEntity, Integer> uses = Code.uses(module);
    for (WasmFunction bridge : module.functions) {
      WasmFunction method = methodOf(bridge);
      if (method != null
          && uses.getOrDefault(method, 0) == 1
          && method.getExportName() == null
          && method.getImportName() == null
          && afterThis(method).equals(afterThis(bridge))) {
        absorb(bridge, method);
      }
    }
  }

  private static void absorb(WasmFunction bridge, WasmFunction method) {
    int parameters = method.getType().getParameterTypes().size();
    List<WasmLocal> moved = new ArrayList<>();
    for (WasmLocal local : method.getLocalVariables()) {
      if (local.getIndex() > 0 && local.getIndex() < parameters) {
        moved.add(bridge.getLocalVariables().get(local.getIndex()));
      } else {
        moved.add(new WasmLocal(local.getType(), local.getName()));
        bridge.add(moved.get(local.getIndex()));
      }
    }
    Locals.rename(method, local -> moved.get(local.getIndex()));
    WasmCast cast = castOf(bridge);
    while (cast.getNext() != null) {
      cast.getNext().delete();
    }
    bridge.getBody().add(new WasmSetLocal(moved.get(0)));
    bridge.getBody().transferFrom(method.getBody());
    bridge.setJavaMethod(method.getJavaMethod());
  }

  /** What a function calls, if it is a bridge. */
  private static @Nullable WasmFunction methodOf(WasmFunction function) {
    List<WasmInstruction> code = Code.top(function.getBody());
    int parameters = function.getType().getParameterTypes().size();
    return String.valueOf(function.getName()).contains("@caller")
            && code.size() == parameters + 2
            && code.get(1) instanceof WasmCast
            && code.subList(2, parameters + 1).stream().allMatch(WasmGetLocal.class::isInstance)
            && code.get(parameters + 1) instanceof WasmCall call
        ? call.getFunction()
        : null;
  }

  private static WasmCast castOf(WasmFunction bridge) {
    return (WasmCast) bridge.getBody().getFirst().getNext();
  }

  private static List<? extends WasmType> afterThis(WasmFunction function) {
    return function.getType().getParameterTypes().stream().skip(1).toList();
  }
}
