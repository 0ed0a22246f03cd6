package dev.pekoe.tools.compiler;

import java.util.Map;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContext;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContributor;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenRegistry;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.model.MethodReference;

/**
 * TeaVM calls out to JavaScript for these, or branches, though WebAssembly has an instruction with
 * the same result for each.
 */
final class MathInstructions implements WasmGCCodeGenContributor {
  private static final Map<String, WasmFloatUnaryOperation> OPERATIONS =
      Map.of(
          "sqrt",
          WasmFloatUnaryOperation.SQRT,
          "floor",
          WasmFloatUnaryOperation.FLOOR,
          "ceil",
          WasmFloatUnaryOperation.CEIL,
          "abs",
          WasmFloatUnaryOperation.ABS);

  @Override
  public void contribute(WasmGCCodeGenContext unused, WasmGCCodeGenRegistry registry) {
    OPERATIONS.forEach(
        (name, operation) ->
            registry
                .inlineIntrinsics()
                .registerIntrinsic(
                    new MethodReference(Math.class, name, double.class, double.class),
                    (call, context, code) -> {
                      context.generate(code, call.getArguments().get(0));
                      code.floatUnary(WasmFloatType.FLOAT64, operation);
                    }));
  }
}
