package dev.pekoe.tools.compiler;

import dev.pekoe.ecs.internal.schema.Columns;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.TryCatchBlock;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;
import org.teavm.model.util.DefinitionExtractor;

/**
 * Makes a division by zero, and an index out of bounds in a game's own code, throw what they throw
 * on the JVM. This comes before TeaVM's optimiser, which drops either if its result is not used.
 */
final class RuntimeChecks {
  /** How indexes are checked. */
  enum Indexes {
    UNCHECKED,
    BY_CALL,
    /** By {@link InlineIndexCheck}, which only JavaScript can do. */
    INLINE
  }

  static final MethodReference INDEX =
      new MethodReference(JvmOperators.class, "checkIndex", int.class, int.class, void.class);

  /** These methods of the JDK hand a caller's index straight to an array. */
  private static final Map<String, Set<String>> TRUSTING =
      Map.of(
          "java.util.TemplateCollections$ImmutableArrayList", Set.of("get"),
          "java.util.Arrays$ArrayAsList", Set.of("get", "set"),
          "java.util.Arrays", Set.of("fill"));

  private static final Set<String> CATCHING_AN_INDEX =
      Set.of(
          ArrayIndexOutOfBoundsException.class.getName(),
          IndexOutOfBoundsException.class.getName(),
          RuntimeException.class.getName(),
          Exception.class.getName(),
          Throwable.class.getName());

  private final Indexes indexes;
  private boolean gameCatchesIndexes;

  RuntimeChecks(Indexes indexes) {
    this.indexes = indexes;
  }

  /**
   * The checks for WebAssembly, given the classes that these have seen. Unless the game could catch
   * an index out of bounds, WebAssembly's own trap does as well as a check, and costs nothing.
   */
  RuntimeChecks forWasm() {
    return new RuntimeChecks(gameCatchesIndexes ? Indexes.BY_CALL : Indexes.UNCHECKED);
  }

  @Nullable ClassHolder addTo(@Nullable ClassHolder type) {
    if (type == null || !Instructions.mayCallOperators(type)) {
      return type;
    }
    // The engine checks a row before it hands it to a record's generated columns.
    boolean isGames =
        !EngineClasses.isPlatform(type.getName())
            && !Columns.class.getName().equals(type.getParent());
    Set<String> trusting = TRUSTING.getOrDefault(type.getName(), Set.of());
    for (MethodHolder method : Instructions.withBodies(type)) {
      Program program = method.getProgram();
      Constants constants = new Constants(program);
      Instructions.forEach(program, instruction -> checkDivision(instruction, constants));
      if (indexes != Indexes.UNCHECKED && (isGames || trusting.contains(method.getName()))) {
        Instructions.forEach(program, instruction -> checkIndex(instruction, constants));
      }
      gameCatchesIndexes |= isGames && catchesIndexes(program);
    }
    return type;
  }

  private static boolean catchesIndexes(Program program) {
    for (BasicBlock block : program.getBasicBlocks()) {
      for (TryCatchBlock handler : block.getTryCatchBlocks()) {
        String caught = handler.getExceptionType();
        if (caught != null && CATCHING_AN_INDEX.contains(caught)) {
          return true;
        }
      }
    }
    return false;
  }

  private static void checkDivision(Instruction instruction, Constants constants) {
    if (instruction instanceof BinaryInstruction binary
        && (binary.getOperation() == BinaryOperation.DIVIDE
            || binary.getOperation() == BinaryOperation.MODULO)) {
      Class<?> type = Instructions.classOf(binary.getOperandType());
      long divisor = constants.valueOf(binary.getSecondOperand(), 0);
      if ((type == int.class || type == long.class) && (divisor == 0 || divisor == -1)) {
        String name = binary.getOperation() == BinaryOperation.DIVIDE ? "divide" : "remainder";
        binary.replace(
            Instructions.call(
                new MethodReference(JvmOperators.class, name, type, type, type),
                binary,
                binary.getReceiver(),
                binary.getFirstOperand(),
                binary.getSecondOperand()));
      }
    }
  }

  private void checkIndex(Instruction instruction, Constants constants) {
    if (instruction instanceof GetElementInstruction get) {
      checkBefore(get, get.getArray(), get.getIndex(), constants);
    } else if (instruction instanceof PutElementInstruction put) {
      checkBefore(put, put.getArray(), put.getIndex(), constants);
    }
  }

  private void checkBefore(
      Instruction access, Variable array, Variable index, Constants constants) {
    long known = constants.valueOf(index, -1);
    // As in an array's initialiser, which may have thousands of elements.
    if (known >= 0 && known < constants.lengthOf(array)) {
      return;
    }
    if (indexes == Indexes.INLINE) {
      access.insertPrevious(Instructions.call(InlineIndexCheck.MARKER, access, null, array, index));
      return;
    }
    ArrayLengthInstruction length = new ArrayLengthInstruction();
    length.setArray(array);
    length.setReceiver(access.getProgram().createVariable());
    length.setLocation(access.getLocation());
    access.insertPrevious(length);
    access.insertPrevious(Instructions.call(INDEX, access, null, index, length.getReceiver()));
  }

  /** What is known of a method's variables, each of which is given its value once. */
  private static final class Constants {
    private final Map<Variable, Instruction> definitions = new HashMap<>();

    Constants(Program program) {
      DefinitionExtractor extractor = new DefinitionExtractor();
      Instructions.forEach(
          program,
          instruction -> {
            instruction.acceptVisitor(extractor);
            for (Variable defined : extractor.getDefinedVariables()) {
              definitions.put(defined, instruction);
            }
          });
    }

    long valueOf(Variable number, long unknown) {
      Instruction origin = originOf(number);
      return origin instanceof IntegerConstantInstruction small
          ? small.getConstant()
          : origin instanceof LongConstantInstruction large ? large.getConstant() : unknown;
    }

    /** 0 if it is not known. */
    long lengthOf(Variable array) {
      return originOf(array) instanceof ConstructArrayInstruction made
          ? valueOf(made.getSize(), 0)
          : 0;
    }

    private @Nullable Instruction originOf(Variable variable) {
      Instruction definition = definitions.get(variable);
      if (definition instanceof AssignInstruction copy) {
        return originOf(copy.getAssignee());
      }
      return definition instanceof UnwrapArrayInstruction unwrap
          ? originOf(unwrap.getArray())
          : definition;
    }
  }
}
