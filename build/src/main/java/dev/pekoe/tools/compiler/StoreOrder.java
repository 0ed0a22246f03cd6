package dev.pekoe.tools.compiler;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.util.DefinitionExtractor;
import org.teavm.model.util.UsageExtractor;
import org.teavm.vm.TeaVMTarget;

/**
 * Keeps the value of a store from being computed after the place that it is stored in.
 *
 * <p>TeaVM folds a variable that is used once into its use. So {@code int x = grow(); array[i] =
 * x;} can become {@code array[i] = grow()}, which reads the field {@code array} before {@code grow}
 * has replaced it. TeaVM only ever folds the statement just before, so an unused assignment after
 * the call prevents this.
 */
final class StoreOrder {
  /** For each variable, the instruction that gives it its value, and how often it is read. */
  private final @Nullable Instruction[] definitions;

  private final int[] uses;
  private final Map<Instruction, Integer> positions = new HashMap<>();

  private StoreOrder(Program program) {
    definitions = new Instruction[program.variableCount()];
    uses = new int[program.variableCount()];
    DefinitionExtractor defined = new DefinitionExtractor();
    for (BasicBlock block : program.getBasicBlocks()) {
      block
          .getPhis()
          .forEach(phi -> phi.getIncomings().forEach(in -> uses[in.getValue().getIndex()]++));
      for (Instruction instruction : block) {
        positions.put(instruction, positions.size());
        instruction.acceptVisitor(defined);
        for (Variable variable : defined.getDefinedVariables()) {
          definitions[variable.getIndex()] = instruction;
        }
        operandsOf(instruction).forEach(variable -> uses[variable.getIndex()]++);
        Variable constructed = constructedBy(instruction);
        if (constructed != null) {
          definitions[constructed.getIndex()] = instruction;
        }
      }
    }
  }

  /** A target that corrects each method after TeaVM's optimisations, which would undo it. */
  static TeaVMTarget keptBy(TeaVMTarget target) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          try {
            Object result = method.invoke(target, arguments);
            if (method.getName().equals("afterOptimizations")) {
              correct((Program) arguments[0]);
            }
            return result;
          } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
          }
        };
    return (TeaVMTarget)
        Proxy.newProxyInstance(
            TeaVMTarget.class.getClassLoader(), new Class<?>[] {TeaVMTarget.class}, handler);
  }

  private static void correct(Program program) {
    StoreOrder order = new StoreOrder(program);
    List<Instruction> early = new ArrayList<>();
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction instruction : block) {
        if (instruction instanceof PutElementInstruction store) {
          order.findEarly(List.of(store.getArray(), store.getIndex()), store.getValue(), early);
        } else if (instruction instanceof PutFieldInstruction store
            && store.getInstance() != null) {
          order.findEarly(List.of(store.getInstance()), store.getValue(), early);
        }
      }
    }
    early.forEach(instruction -> addBarrier(program, instruction));
  }

  /** Adds the parts of a value that must stay ahead of some part of the place. */
  private void findEarly(List<Variable> place, Variable value, List<Instruction> early) {
    List<Instruction> ofPlace = foldedAccesses(place, new ArrayList<>());
    for (Instruction part : foldedAccesses(List.of(value), new ArrayList<>())) {
      if (ofPlace.stream().anyMatch(other -> mustPrecede(part, other))) {
        early.add(part);
      }
    }
  }

  /** Blocks are in no useful order, so an instruction in another block is taken to be earlier. */
  private boolean mustPrecede(Instruction first, Instruction second) {
    return (first instanceof InvokeInstruction || second instanceof InvokeInstruction)
        && (!first.getBasicBlock().equals(second.getBasicBlock())
            || positions.getOrDefault(first, 0) < positions.getOrDefault(second, 0));
  }

  /** Adds the calls and the reads of memory that TeaVM could fold into some variables' use. */
  private List<Instruction> foldedAccesses(List<Variable> variables, List<Instruction> found) {
    for (Variable variable : variables) {
      Instruction definition = definitions[variable.getIndex()];
      if (definition != null && uses[variable.getIndex()] == 1) {
        if (definition instanceof InvokeInstruction
            || definition instanceof GetFieldInstruction
            || definition instanceof GetElementInstruction) {
          found.add(definition);
        }
        foldedAccesses(operandsOf(definition), found);
      }
    }
    return found;
  }

  /** TeaVM joins a constructor's call with its {@code new}, so the object is no operand of it. */
  private static List<Variable> operandsOf(Instruction instruction) {
    if (instruction instanceof InvokeInstruction call && constructedBy(call) != null) {
      return List.copyOf(call.getArguments());
    }
    UsageExtractor used = new UsageExtractor();
    instruction.acceptVisitor(used);
    return List.of(used.getUsedVariables());
  }

  private static @Nullable Variable constructedBy(Instruction instruction) {
    return instruction instanceof InvokeInstruction call
            && call.getMethod().getName().equals("<init>")
        ? call.getInstance()
        : null;
  }

  /** It assigns {@code -0}, since TeaVM would remove the assignment of a plain constant. */
  private static void addBarrier(Program program, Instruction after) {
    IntegerConstantInstruction zero = new IntegerConstantInstruction();
    zero.setReceiver(program.createVariable());
    NegateInstruction unused = new NegateInstruction(NumericOperandType.INT);
    unused.setOperand(zero.getReceiver());
    unused.setReceiver(program.createVariable());
    after.insertNextAll(List.of(zero, unused));
  }
}
