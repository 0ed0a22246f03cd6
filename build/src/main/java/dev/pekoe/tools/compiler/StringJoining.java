package dev.pekoe.tools.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Turns {@code a + b + c} on strings into one call. TeaVM would write out the making of a {@code
 * StringBuilder}, and a call for each part, at every such place.
 */
final class StringJoining {
  private static final int MOST_PARTS = 4;
  private static final String STRING = "Ljava/lang/String;";

  /** Stands for an argument in the recipe that javac writes. */
  private static final String ARGUMENT = "\1";

  private static final Pattern PART = Pattern.compile(ARGUMENT + "|[^" + ARGUMENT + "]+");

  /** Runs in the browser. No analysis reaches this class, so it is not rewritten itself. */
  static final class Parts {
    private Parts() {}

    static String join(@Nullable String a, @Nullable String b) {
      return join(a, b, "", "");
    }

    static String join(@Nullable String a, @Nullable String b, @Nullable String c) {
      return join(a, b, c, "");
    }

    static String join(
        @Nullable String a, @Nullable String b, @Nullable String c, @Nullable String d) {
      return a + b + c + d;
    }
  }

  private StringJoining() {}

  static void rewrite(MethodNode method) {
    for (AbstractInsnNode step : method.instructions.toArray()) {
      if (step instanceof InvokeDynamicInsnNode call
          && call.name.equals("makeConcatWithConstants")
          && call.bsmArgs.length == 1) {
        method.instructions.insert(
            call, joining((String) call.bsmArgs[0], Type.getArgumentTypes(call.desc), method));
        method.instructions.remove(call);
      }
    }
  }

  private static InsnList joining(String recipe, Type[] arguments, MethodNode method) {
    InsnList code = new InsnList();
    List<Integer> slots = new ArrayList<>();
    for (Type argument : arguments) {
      code.insert(new VarInsnNode(argument.getOpcode(Opcodes.ISTORE), method.maxLocals));
      slots.add(method.maxLocals);
      method.maxLocals += argument.getSize();
    }
    int parts = 0;
    int next = 0;
    for (String part : PART.matcher(recipe).results().map(MatchResult::group).toList()) {
      if (parts == MOST_PARTS) {
        code.add(join(parts));
        parts = 1;
      }
      parts++;
      if (part.equals(ARGUMENT)) {
        Type argument = arguments[next];
        code.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), slots.get(next++)));
        if (!argument.getDescriptor().equals(STRING)) {
          code.add(toText(argument));
        }
      } else {
        code.add(new LdcInsnNode(part));
      }
    }
    if (parts == 1) {
      code.add(new LdcInsnNode(""));
    }
    code.add(join(Math.max(2, parts)));
    return code;
  }

  private static MethodInsnNode toText(Type type) {
    String taken =
        switch (type.getSort()) {
          case Type.OBJECT, Type.ARRAY -> "Ljava/lang/Object;";
          case Type.BYTE, Type.SHORT -> "I";
          default -> type.getDescriptor();
        };
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, "java/lang/String", "valueOf", "(" + taken + ")" + STRING);
  }

  private static MethodInsnNode join(int parts) {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(Parts.class),
        "join",
        "(" + STRING.repeat(parts) + ")" + STRING);
  }
}
