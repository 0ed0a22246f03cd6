package dev.pekoe.tools.compiler.wasm;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.backend.wasm.model.WasmField;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmStructure;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionList;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmNullConstant;
import org.teavm.backend.wasm.model.instruction.WasmStructNew;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;

/**
 * Turns the code that fills in each class's description and virtual table into constants. They are
 * shorter, and those that nothing names can then be pruned, with the methods that only they hold.
 */
final class ClassTables {
  /** Where a class's description holds its virtual table. */
  private static final int VIRTUAL_TABLE = 0;

  private final WasmModule module;
  private final WasmFunction fillClass;
  private final WasmFunction fillTable;

  /** The values found so far for each table, by the index of the field. */
  private final Map<WasmGlobal, Map<Integer, WasmInstruction>> tables = new EntityMap<>();

  ClassTables(WasmModule module) {
    this.module = module;
    fillClass = Code.named(module, "teavm@fillRegularClass");
    fillTable = Code.named(module, "teavm@objectVirtualTable");
  }

  void fold() {
    List<WasmInstruction> code = Code.top(Code.start(module).getBody());
    for (int end = 3; end <= code.size(); end++) {
      int length =
          code.get(end - 1) instanceof WasmCall call && call.getFunction() == fillClass ? 4 : 3;
      List<WasmInstruction> statement = code.subList(end - length, end);
      if (statement.subList(0, length - 1).stream().allMatch(ClassTables::isConstant)
          && statement.get(0) instanceof WasmGetGlobal subject
          && absorb(subject.getGlobal(), statement)) {
        statement.forEach(WasmInstruction::delete);
      }
    }
    TypeTests.share(module, tables.values());
    tables.forEach(ClassTables::write);
  }

  /** Notes what a statement sets, if it concerns an ordinary class. Arrays are left as they are. */
  private boolean absorb(WasmGlobal subject, List<WasmInstruction> statement) {
    WasmInstruction action = statement.get(statement.size() - 1);
    WasmInstruction value = statement.get(1);
    if (action instanceof WasmStructSet set && tables.containsKey(subject) && !isTable(value)) {
      fieldsOf(subject).put(set.getFieldIndex(), value);
    } else if (Code.target(action) == fillClass) {
      run(fillClass, statement);
    } else if (Code.target(action) == fillTable && tables.containsKey(Code.target(value))) {
      run(fillTable, statement);
      // A constant cannot hold what holds it, and only an array's class is asked for its table.
      fieldsOf(((WasmGetGlobal) value).getGlobal()).remove(VIRTUAL_TABLE);
    } else {
      return false;
    }
    return true;
  }

  /** Such a function only sets fields, each with three instructions: target, value and set. */
  private void run(WasmFunction filler, List<WasmInstruction> arguments) {
    List<WasmInstruction> code =
        Code.top(filler.getBody()).stream()
            .map(
                step ->
                    step instanceof WasmGetLocal get
                        ? arguments.get(get.getLocal().getIndex())
                        : step)
            .toList();
    for (int i = 0; i < code.size(); i += 3) {
      fieldsOf(((WasmGetGlobal) code.get(i)).getGlobal())
          .put(((WasmStructSet) code.get(i + 2)).getFieldIndex(), code.get(i + 1));
    }
  }

  private Map<Integer, WasmInstruction> fieldsOf(WasmGlobal table) {
    return tables.computeIfAbsent(table, unused -> new TreeMap<>());
  }

  /** One class's link to another might close a circle. */
  private static boolean isTable(WasmInstruction value) {
    return value instanceof WasmGetGlobal get
        && !"java.lang.String".equals(structure(get.getGlobal().getType()).getName());
  }

  private static void write(WasmGlobal table, Map<Integer, WasmInstruction> values) {
    WasmStructure type = structure(table.getType());
    WasmInstructionList constant = table.getInitialValue();
    constant.clear();
    for (WasmField field : type.getFields()) {
      WasmInstruction value = values.get(field.getIndex());
      if (value instanceof WasmGetGlobal get) {
        constant.add(new WasmGetGlobal(get.getGlobal()));
      } else if (value instanceof WasmFunctionReference reference) {
        constant.add(new WasmFunctionReference(reference.getFunction()));
      } else if (field.getUnpackedType() instanceof WasmType.Reference reference) {
        constant.add(new WasmNullConstant(reference));
      } else {
        constant.add(
            new WasmInt32Constant(
                value instanceof WasmInt32Constant number ? number.getValue() : 0));
      }
    }
    constant.add(new WasmStructNew(type));
  }

  private static boolean isConstant(WasmInstruction instruction) {
    return instruction instanceof WasmInt32Constant
        || instruction instanceof WasmFunctionReference
        || (instruction instanceof WasmGetGlobal get && get.getGlobal().isImmutable());
  }

  private static WasmStructure structure(WasmType reference) {
    return (WasmStructure) ((WasmType.CompositeReference) reference).composite;
  }
}
