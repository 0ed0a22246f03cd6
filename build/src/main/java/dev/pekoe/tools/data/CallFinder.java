package dev.pekoe.tools.data;

import dev.pekoe.data.Data;
import dev.pekoe.data.internal.DataForm;
import dev.pekoe.tools.project.BuildFailure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Finds the calls to {@link Data} in a class, and what can be known of their arguments. */
final class CallFinder {
  static final String DATA = Type.getInternalName(Data.class);

  private static final Map<String, DataForm> FORMS =
      Map.of(
          "json", DataForm.VALUE,
          "jsonList", DataForm.LIST,
          "jsonMap", DataForm.MAP,
          "text", DataForm.TEXT,
          "lines", DataForm.LINES);

  /** Follows a value through local variables, to the instructions that can have made it. */
  private static final class Origins extends SourceInterpreter {
    Origins() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      return new SourceValue(type.getSize(), new InsnNode(Opcodes.NOP));
    }
  }

  private CallFinder() {}

  static List<DataCall> in(ClassNode type) {
    List<DataCall> calls = new ArrayList<>();
    for (MethodNode method : type.methods) {
      Frame<SourceValue>[] frames = framesOf(type, method);
      String caller = type.sourceFile == null ? type.name : type.sourceFile;
      String place = caller;
      for (AbstractInsnNode instruction : method.instructions) {
        Frame<SourceValue> frame = frames[method.instructions.indexOf(instruction)];
        if (instruction instanceof LineNumberNode line) {
          place = caller + ":" + line.line;
        } else if (frame != null
            && instruction instanceof MethodInsnNode call
            && call.owner.equals(DATA)) {
          calls.addAll(direct(place, formOf(call.name), frame));
        } else if (instruction instanceof InvokeDynamicInsnNode lambda
            && lambda.bsmArgs.length > 1
            && lambda.bsmArgs[1] instanceof Handle target
            && target.getOwner().equals(DATA)) {
          DataForm form = formOf(target.getName());
          if (form.isJson()) {
            throw needsLiteral(place);
          }
          calls.add(new DataCall(place, form, DataCall.ANY, String.class.getName()));
        }
      }
    }
    return calls;
  }

  private static List<DataCall> direct(String place, DataForm form, Frame<SourceValue> frame) {
    int top = frame.getStackSize() - 1;
    List<String> types =
        form.isJson()
            ? frame.getStack(top).insns.stream().map(origin -> typeOf(origin, place)).toList()
            : List.of(String.class.getName());
    return frame.getStack(form.isJson() ? top - 1 : top).insns.stream()
        .flatMap(key -> types.stream().map(type -> new DataCall(place, form, keyOf(key), type)))
        .sorted(Comparator.comparing(DataCall::key).thenComparing(DataCall::type))
        .toList();
  }

  private static String keyOf(AbstractInsnNode origin) {
    if (origin instanceof LdcInsnNode literal && literal.cst instanceof String key) {
      return key;
    } else if (origin instanceof InvokeDynamicInsnNode joined
        && joined.name.equals("makeConcatWithConstants")) {
      return (String) joined.bsmArgs[0];
    }
    return DataCall.ANY;
  }

  private static String typeOf(AbstractInsnNode origin, String place) {
    if (origin instanceof LdcInsnNode literal && literal.cst instanceof Type type) {
      return type.getInternalName().replace('/', '.');
    }
    throw needsLiteral(place);
  }

  private static DataForm formOf(String method) {
    return FORMS.getOrDefault(method, DataForm.VALUE);
  }

  private static Frame<SourceValue>[] framesOf(ClassNode type, MethodNode method) {
    try {
      return new Analyzer<>(new Origins()).analyze(type.name, method);
    } catch (AnalyzerException e) {
      throw new BuildFailure(type.name + " is not a valid class: " + e.getMessage());
    }
  }

  private static BuildFailure needsLiteral(String place) {
    return new BuildFailure(
        place
            + ": write the type in the call to Data, as in Enemy.class or Integer.class, so that"
            + " the build can check the file against it.");
  }
}
