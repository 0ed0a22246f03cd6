package dev.pekoe.tools.compiler.wasm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.instruction.WasmBlock;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;

/**
 * Lets locals of one type share a slot when one is done with before the next is first set. It
 * relies on Java's rule that a variable is assigned before it is read.
 */
final class LocalCoalescing {
  /** The places, in the order written, of a first and a last instruction. */
  private record Span(int first, int last) {
    Span with(Span other) {
      return new Span(Math.min(first, other.first), Math.max(last, other.last));
    }

    /** What goes into a loop or out of it may be needed on any later turn. */
    Span through(Span loop) {
      boolean overlaps = first <= loop.last && last >= loop.first;
      return overlaps && (first < loop.first || last > loop.last) ? with(loop) : this;
    }
  }

  private LocalCoalescing() {}

  static void share(WasmFunction function) {
    if (function.getJavaMethod() == null) {
      return;
    }
    Map<WasmLocal, Integer> slotsBusyUntil = new LinkedHashMap<>();
    Map<WasmLocal, WasmLocal> slots = new HashMap<>();
    spans(function).entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getValue().first()))
        .forEach(
            entry -> {
              WasmLocal local = entry.getKey();
              WasmLocal slot =
                  slotsBusyUntil.entrySet().stream()
                      .filter(busy -> busy.getKey().getType().equals(local.getType()))
                      .filter(busy -> busy.getValue() < entry.getValue().first())
                      .map(Map.Entry::getKey)
                      .findFirst()
                      .orElse(local);
              slots.put(local, slot);
              slotsBusyUntil.put(slot, entry.getValue().last());
            });
    Locals.rename(function, local -> slots.getOrDefault(local, local));
  }

  private static Map<WasmLocal, Span> spans(WasmFunction function) {
    int parameters = function.getType().getParameterTypes().size();
    List<WasmInstruction> code = Code.all(function.getBody());
    Map<WasmLocal, Span> spans = new LinkedHashMap<>();
    List<Span> loops = new ArrayList<>();
    for (int i = 0; i < code.size(); i++) {
      WasmInstruction instruction = code.get(i);
      WasmLocal written =
          instruction instanceof WasmSetLocal set
              ? set.getLocal()
              : instruction instanceof WasmTeeLocal tee ? tee.getLocal() : null;
      if (written != null) {
        spans.merge(written, new Span(written.getIndex() < parameters ? -1 : i, i), Span::with);
      } else if (instruction instanceof WasmGetLocal get) {
        // What is read before it is set holds an argument, or the zero that it starts with.
        spans.merge(
            get.getLocal(), new Span(spans.containsKey(get.getLocal()) ? i : -1, i), Span::with);
      } else if (instruction instanceof WasmBlock block && block.isLoop()) {
        loops.add(new Span(i, i + Code.all(block.getBody()).size()));
      }
    }
    loops.forEach(loop -> spans.replaceAll((local, span) -> span.through(loop)));
    return spans;
  }
}
