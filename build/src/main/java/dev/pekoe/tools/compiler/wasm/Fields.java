package dev.pekoe.tools.compiler.wasm;

import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmStructure;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;

/** A structure repeats its parent's fields, so code may name a field through either. */
final class Fields {
  private Fields() {}

  /** Every new object's table is then set by the same bytes, whatever its class. */
  static void setThroughOwners(WasmModule module) {
    for (WasmInstruction instruction : Code.all(module)) {
      if (instruction instanceof WasmStructSet set) {
        set.setType(owner(set.getType(), set.getFieldIndex()));
      }
    }
  }

  /** The structure that declares a field. */
  static WasmStructure owner(WasmStructure type, int field) {
    WasmStructure parent = type.getSupertype();
    return parent != null && field < parent.getFields().size() ? owner(parent, field) : type;
  }
}
