package dev.pekoe.tools.compiler.wasm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmDrop;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;

/** Drops the locals that nothing reads, and declares those of one type together. */
final class Locals {
  private Locals() {}

  static void tidy(WasmModule module) {
    Map<WasmFunction, WasmFunction> successors = new EntityMap<>();
    for (WasmFunction function : module.functions) {
      if (function.getImportName() == null) {
        shorten(function);
        dropUnread(function);
        successors.put(function, redeclared(function));
      }
    }
    module.functions.removeIf(successors::containsKey);
    successors.values().forEach(module.functions::add);
    Code.redirect(module, successors);
  }

  static void rename(WasmFunction function, UnaryOperator<WasmLocal> successor) {
    for (WasmInstruction instruction : Code.all(function.getBody())) {
      if (instruction instanceof WasmGetLocal get) {
        get.setLocal(successor.apply(get.getLocal()));
      } else if (instruction instanceof WasmSetLocal set) {
        set.setLocal(successor.apply(set.getLocal()));
      } else if (instruction instanceof WasmTeeLocal tee) {
        tee.setLocal(successor.apply(tee.getLocal()));
      }
    }
  }

  private static void shorten(WasmFunction function) {
    for (WasmInstruction instruction : Code.all(function.getBody())) {
      if (instruction instanceof WasmSetLocal set && gives(set.getPrevious(), set.getLocal())) {
        set.getPrevious().delete();
        set.delete();
      } else if (instruction instanceof WasmTeeLocal tee
          && gives(tee.getPrevious(), tee.getLocal())) {
        tee.delete();
      } else if (instruction instanceof WasmSetLocal set
          && set.getNext() instanceof WasmGetLocal get
          && get.getLocal() == set.getLocal()) {
        set.insertPrevious(new WasmTeeLocal(set.getLocal()));
        set.delete();
        get.delete();
      }
    }
  }

  private static boolean gives(@Nullable WasmInstruction instruction, WasmLocal local) {
    return instruction instanceof WasmGetLocal get && get.getLocal() == local;
  }

  private static void dropUnread(WasmFunction function) {
    List<WasmInstruction> code = Code.all(function.getBody());
    Set<WasmLocal> read = new HashSet<>();
    for (WasmInstruction instruction : code) {
      if (instruction instanceof WasmGetLocal get) {
        read.add(get.getLocal());
      }
    }
    for (WasmInstruction instruction : code) {
      if (instruction instanceof WasmTeeLocal tee && !read.contains(tee.getLocal())) {
        tee.delete();
      } else if (instruction instanceof WasmSetLocal set && !read.contains(set.getLocal())) {
        set.insertPrevious(new WasmDrop());
        set.delete();
      }
    }
  }

  /** A function's locals can only be added to, so its code moves to a new one. */
  private static WasmFunction redeclared(WasmFunction old) {
    WasmFunction function = new WasmFunction(old.getType());
    function.setName(old.getName());
    function.setExportName(old.getExportName());
    function.setJavaMethod(old.getJavaMethod());
    List<? extends WasmType> parameters = old.getType().getParameterTypes();
    parameters.forEach(type -> function.add(new WasmLocal(type)));
    Map<WasmLocal, WasmLocal> successors = new HashMap<>();
    Map<WasmType, List<WasmLocal>> byType = new LinkedHashMap<>();
    Function<WasmLocal, WasmLocal> declare =
        local -> {
          if (local.getIndex() < parameters.size()) {
            return function.getLocalVariables().get(local.getIndex());
          }
          WasmLocal fresh = new WasmLocal(local.getType(), local.getName());
          byType.computeIfAbsent(local.getType(), type -> new ArrayList<>()).add(fresh);
          return fresh;
        };
    rename(old, local -> successors.computeIfAbsent(local, declare));
    byType.values().forEach(alike -> alike.forEach(function::add));
    function.getBody().transferFrom(old.getBody());
    return function;
  }
}
