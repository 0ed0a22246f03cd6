package dev.pekoe.tools.compiler.wasm;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionBuilder;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmIntBinaryOperation;
import org.teavm.backend.wasm.model.instruction.WasmIntType;
import org.teavm.backend.wasm.model.instruction.WasmStructGet;

/**
 * TeaVM numbers the classes so that those below one class form a range, and gives each class a
 * function that tests for its range. Those with no class below them can all share one.
 */
final class TypeTests {
  /** A range starts at the class's own number, and each class takes two. */
  private static final int ONE_CLASS = 2;

  /** The test for one range has two bounds and three results. */
  private static final int CONSTANTS = 5;

  private TypeTests() {}

  /** Takes the fields of each class's description, by their index. */
  static void share(WasmModule module, Collection<Map<Integer, WasmInstruction>> tables) {
    WasmFunction shared = null;
    for (Map<Integer, WasmInstruction> fields : tables) {
      for (Map.Entry<Integer, WasmInstruction> field : fields.entrySet()) {
        if (field.getValue() instanceof WasmFunctionReference reference
            && reference.getFunction().getName().endsWith("@isSupertypes")
            && isForOneClass(reference.getFunction(), fields)) {
          shared = shared == null ? addShared(module, reference.getFunction()) : shared;
          field.setValue(new WasmFunctionReference(shared));
        }
      }
    }
  }

  private static boolean isForOneClass(WasmFunction test, Map<Integer, WasmInstruction> fields) {
    List<Integer> constants =
        Code.all(test.getBody()).stream()
            .filter(WasmInt32Constant.class::isInstance)
            .map(constant -> ((WasmInt32Constant) constant).getValue())
            .toList();
    return constants.size() == CONSTANTS
        && fields.get(numberRead(test).getFieldIndex()) instanceof WasmInt32Constant own
        && constants.equals(List.of(own.getValue(), 0, own.getValue() + ONE_CLASS, 0, 1));
  }

  /** It takes the class in question, and then the class whose test it is. */
  private static WasmFunction addShared(WasmModule module, WasmFunction like) {
    WasmFunction shared = new WasmFunction(like.getType());
    shared.setName("pekoe@isSameClass");
    WasmStructGet number = numberRead(like);
    WasmInstructionBuilder code = shared.getBody().builder();
    for (WasmType type : like.getType().getParameterTypes()) {
      WasmLocal parameter = new WasmLocal(type);
      shared.add(parameter);
      code.getLocal(parameter).structGet(number.getType(), number.getFieldIndex());
    }
    code.intBinary(WasmIntType.INT32, WasmIntBinaryOperation.SUB)
        .i32Const(ONE_CLASS)
        .intBinary(WasmIntType.INT32, WasmIntBinaryOperation.LT_UNSIGNED);
    module.functions.add(shared);
    return shared;
  }

  private static WasmStructGet numberRead(WasmFunction test) {
    return (WasmStructGet) test.getBody().getFirst().getNext();
  }
}
