package dev.pekoe.tools.check;

import dev.pekoe.tools.check.flow.Member;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import probe.Probe;

/** Runs the probe on the JVM, and notes each call that it really makes, and on what. */
public final class ProbeCalls extends ClassLoader {
  private static final List<Member> SITES = new ArrayList<>();
  private static final Map<Member, Set<Class<?>>> RECEIVERS = new HashMap<>();

  private ProbeCalls() {
    super(ProbeCalls.class.getClassLoader());
  }

  /** Each member that was used, with the classes of the objects that it was called on. */
  static Map<Member, Set<Class<?>>> record() throws ReflectiveOperationException {
    Runnable silent = () -> {};
    new ProbeCalls()
        .loadClass(Probe.class.getName())
        .getMethod("run", Runnable.class)
        .invoke(null, silent);
    return RECEIVERS;
  }

  /** The rewritten probe calls this before each of its own calls. */
  public static void note(Object receiver, int site) {
    Set<Class<?>> seen = RECEIVERS.computeIfAbsent(SITES.get(site), member -> new HashSet<>());
    if (receiver != null) {
      seen.add(receiver.getClass());
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith("probe.")) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      ClassNode type = new ClassNode();
      new ClassReader(in).accept(type, 0);
      if (!name.equals("probe.Log")) {
        type.methods.forEach(ProbeCalls::watch);
      }
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(writer);
      byte[] bytes = writer.toByteArray();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void watch(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call) {
        Member member =
            new Member(call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC);
        method.instructions.insertBefore(call, noting(member, method.maxLocals));
      } else if (instruction instanceof FieldInsnNode get && get.getOpcode() == Opcodes.GETSTATIC) {
        method.instructions.insertBefore(
            get, noting(new Member(get.owner, get.name, get.desc, true), 0));
      }
    }
  }

  /** The receiver is under the arguments, so they are put aside in spare variables meanwhile. */
  private static InsnList noting(Member member, int spare) {
    InsnList code = new InsnList();
    code.add(new InsnNode(member.isVirtual() ? Opcodes.DUP : Opcodes.ACONST_NULL));
    code.add(new LdcInsnNode(SITES.size()));
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(ProbeCalls.class),
            "note",
            "(Ljava/lang/Object;I)V"));
    SITES.add(member);
    if (member.isVirtual()) {
      for (Type argument : Type.getArgumentTypes(member.descriptor())) {
        code.insert(new VarInsnNode(argument.getOpcode(Opcodes.ISTORE), spare));
        code.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), spare));
        spare += argument.getSize();
      }
    }
    return code;
  }
}
