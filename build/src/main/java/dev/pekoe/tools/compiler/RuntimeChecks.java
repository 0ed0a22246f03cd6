package dev.pekoe.tools.compiler;

import dev.pekoe.ecs.internal.schema.Columns;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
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
  private static final MethodReference INDEX =
      new MethodReference(JvmOperators.class, "index", int.class, int.class, int.class);

  /** These hand a caller's index straight to an array. */
  private static final Set<String> TRUSTING_LISTS =
      Set.of("java.util.TemplateCollections$ImmutableArrayList", "java.util.Arrays$ArrayAsList");

  private static final Set<String> CATCHING_AN_INDEX =
      Set.of(
          ArrayIndexOutOfBoundsException.class.getName(),
          IndexOutOfBoundsException.class.getName(),
          RuntimeException.class.getName(),
          Exception.class.getName(),
          Throwable.class.getName());

  private final boolean checksIndexes;
  private boolean gameCatchesIndexes;

  RuntimeChecks(boolean checksIndexes) {
    this.checksIndexes = checksIndexes;
  }

  /**
   * Whether a game's class so far could catch an index out of bounds. If none can, WebAssembly's
   * own trap does as well as a check, and costs nothing.
   */
  boolean gameCatchesIndexes() {
    return gameCatchesIndexes;
  }

  @Nullable ClassHolder addTo(@Nullable ClassHolder type) {
    if (type == null || !Instructions.mayCallOperators(type)) {
      return type;
    }
    // The engine checks a row before it hands it to a record's generated columns.
    boolean isGames =
        !EngineClasses.isPlatform(type.getName())
            && !Columns.class.getName().equals(type.getParent());
    for (Program program : Instructions.programsOf(type)) {
      Constants constants = new Constants(program);
      Instructions.forEach(program, instruction -> checkDivision(instruction, constants));
      if (checksIndexes && (isGames || TRUSTING_LISTS.contains(type.getName()))) {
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

  private static void checkIndex(Instruction instruction, Constants constants) {
    if (instruction instanceof GetElementInstruction get) {
      get.setIndex(checked(get, get.getArray(), get.getIndex(), constants));
    } else if (instruction instanceof PutElementInstruction put) {
      put.setIndex(checked(put, put.getArray(), put.getIndex(), constants));
    }
  }

  private static Variable checked(
      Instruction access, Variable array, Variable index, Constants constants) {
    long known = constants.valueOf(index, -1);
    // As in an array's initialiser, which may have thousands of elements.
    if (known >= 0 && known < constants.lengthOf(array)) {
      return index;
    }
    ArrayLengthInstruction length = new ArrayLengthInstruction();
    length.setArray(array);
    length.setReceiver(access.getProgram().createVariable());
    length.setLocation(access.getLocation());
    access.insertPrevious(length);
    Variable checked = access.getProgram().createVariable();
    access.insertPrevious(Instructions.call(INDEX, access, checked, index, length.getReceiver()));
    return checked;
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
