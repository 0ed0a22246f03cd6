package dev.pekoe.tools.compiler.wasm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.backend.wasm.model.WasmBlockType;
import org.teavm.backend.wasm.model.WasmCompositeType;
import org.teavm.backend.wasm.model.WasmEntity;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmFunctionType;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmConditional;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmNullConstant;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;

/**
 * Puts what is alike side by side, where gzip can find it. TeaVM sorts everything by how often it
 * is used, though that pays only for the first 128, whose numbers take one byte.
 */
final class GzipOrdering {
  private static final int SHORT_NUMBERS = 128;

  private GzipOrdering() {}

  static void functions(WasmModule module) {
    Set<WasmEntity> busiest =
        busiest(
            module,
            module.functions.stream().filter(function -> function.getImportName() == null),
            SHORT_NUMBERS
                - module.functions.stream()
                    .filter(function -> function.getImportName() != null)
                    .count());
    Map<WasmFunction, String> places = new EntityMap<>();
    module.functions.forEach(
        function ->
            places.put(function, (busiest.contains(function) ? "a" : "b") + kinship(function)));
    module.functions.sort(Comparator.comparing(function -> places.getOrDefault(function, "")));
  }

  /**
   * The rest go by kind: strings, variables, and other constants. Each kind is in the order of
   * first use, and a global follows those that its value is made of.
   */
  static void globals(WasmModule module) {
    Set<WasmEntity> busiest = busiest(module, module.globals.stream(), SHORT_NUMBERS);
    Set<WasmGlobal> ordered = EntityMap.newSet();
    module.globals.stream()
        .filter(global -> busiest.contains(global) && needs(global).isEmpty())
        .forEach(ordered::add);
    List<WasmGlobal> used =
        Code.all(module).stream()
            .map(Code::target)
            .filter(WasmGlobal.class::isInstance)
            .map(WasmGlobal.class::cast)
            .toList();
    used.stream().filter(StringPool::holds).forEach(ordered::add);
    used.stream().filter(global -> !global.isImmutable()).forEach(global -> add(global, ordered));
    used.forEach(global -> add(global, ordered));
    module.globals.forEach(global -> add(global, ordered));
    module.globals.clear();
    ordered.forEach(module.globals::add);
  }

  /**
   * Signatures that only functions have go last, in the order of those. Unused ones are dropped.
   */
  static void signatures(WasmModule module) {
    WasmUsageCounter counter = new WasmUsageCounter();
    counter.applyToModule(module);
    Map<WasmCompositeType, Integer> owners = new LinkedHashMap<>();
    module.functions.forEach(function -> owners.merge(function.getType(), 1, Integer::sum));
    Set<WasmCompositeType> pinned = namedUncounted(module);
    Set<WasmCompositeType> free = new HashSet<>();
    for (int i = SHORT_NUMBERS; i < module.types.size(); i++) {
      if (module.types.get(i) instanceof WasmFunctionType type
          && type.isFinal()
          && !pinned.contains(type)
          && counter.usages(type) == owners.getOrDefault(type, 0)) {
        free.add(type);
      }
    }
    module.types.removeIf(free::contains);
    owners.keySet().stream().filter(free::contains).forEach(module.types::add);
  }

  /** The signatures in the places that TeaVM's counter passes over. */
  private static Set<WasmCompositeType> namedUncounted(WasmModule module) {
    Set<WasmCompositeType> named = new HashSet<>();
    List<WasmType> values = new ArrayList<>();
    module.tags.forEach(tag -> named.add(tag.getType()));
    module.functions.forEach(
        function -> function.getLocalVariables().forEach(local -> values.add(local.getType())));
    for (WasmInstruction instruction : Code.all(module)) {
      if (instruction instanceof WasmNullConstant nothing) {
        values.add(nothing.getType());
      } else if (instruction instanceof WasmConditional choice) {
        if (choice.getType() instanceof WasmBlockType.Function block) {
          named.add(block.ref);
        } else if (choice.getType() instanceof WasmBlockType.Value block) {
          values.add(block.type);
        }
      }
    }
    for (WasmType value : values) {
      if (value instanceof WasmType.CompositeReference reference) {
        named.add(reference.composite);
      }
    }
    return named;
  }

  /** Written code goes by its class. What is generated is more like its namesakes in others. */
  private static String kinship(WasmFunction function) {
    String name = String.valueOf(function.getName());
    return Stream.of("@caller", "@isSupertypes", "Columns").anyMatch(name::contains)
        ? "~" + name.replaceAll(".*(::|@is)|_\\d+", "") + name
        : name;
  }

  private static Set<WasmEntity> busiest(
      WasmModule module, Stream<? extends WasmEntity> among, long count) {
    Map<WasmEntity, Integer> uses = Code.uses(module);
    return among
        .sorted(Comparator.comparing(entity -> -uses.getOrDefault(entity, 0)))
        .limit(Math.max(0, count))
        .collect(Collectors.toSet());
  }

  private static void add(WasmGlobal global, Set<WasmGlobal> ordered) {
    if (!ordered.contains(global)) {
      needs(global).forEach(needed -> add(needed, ordered));
      ordered.add(global);
    }
  }

  private static List<WasmGlobal> needs(WasmGlobal global) {
    return Code.all(global.getInitialValue()).stream()
        .filter(WasmGetGlobal.class::isInstance)
        .map(get -> ((WasmGetGlobal) get).getGlobal())
        .toList();
  }
}
