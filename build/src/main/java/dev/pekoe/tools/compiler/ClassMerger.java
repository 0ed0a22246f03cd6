package dev.pekoe.tools.compiler;

import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.JSRInlinerAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * Rewrites a program's classes so that there are fewer classes and methods. In WebAssembly each
 * costs far more than its code.
 */
final class ClassMerger {
  private ClassMerger() {}

  /** Methods are named as TeaVM prints them: {@code a.b.C.name(I)V}. */
  static void write(
      ResourceProvider classPath, List<ClassNode> classes, Set<String> reachedMethods, Path folder)
      throws IOException {
    Folders.empty(folder);
    LambdaMerger lambdas = new LambdaMerger(classPath);
    Factories factories = new Factories();
    for (ClassNode type : classes) {
      String name = type.name.replace('/', '.');
      type.methods.stream()
          .filter(method -> reachedMethods.contains(name + "." + method.name + method.desc))
          .forEach(lambdas::rewrite);
      if (EngineClasses.isPlatform(name)) {
        type.methods.forEach(StringJoining::rewrite);
        type.methods.forEach(factories::note);
      }
      RecordMerger.rewrite(type);
    }
    write(factories.share(), folder);
    for (ClassNode type : classes) {
      write(type, folder);
    }
    write(RecordMerger.base(classPath), folder);
    for (ClassNode merged : lambdas.classes()) {
      write(merged, folder);
    }
  }

  /** Null for a class that TeaVM made up. */
  static @Nullable ClassNode read(ResourceProvider classPath, String internalName) {
    Resource file = classPath.getResource(internalName + ".class");
    if (file == null) {
      return null;
    }
    try (InputStream in = file.open()) {
      ClassNode type = new ClassNode();
      new ClassReader(in).accept(withoutSubroutines(type), ClassReader.SKIP_FRAMES);
      return type;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A library that was compiled for Java 5 may have them, and the analysis cannot follow them. */
  private static ClassVisitor withoutSubroutines(ClassNode type) {
    return new ClassVisitor(Opcodes.ASM9, type) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String descriptor, String signature, String[] thrown) {
        MethodVisitor method = super.visitMethod(access, name, descriptor, signature, thrown);
        return new JSRInlinerAdapter(method, access, name, descriptor, signature, thrown);
      }
    };
  }

  /** TeaVM reads no stack frames and checks no access, so neither is kept right. */
  private static void write(ClassNode type, Path folder) throws IOException {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    Path file = folder.resolve(type.name + ".class");
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Files.write(file, writer.toByteArray());
  }
}
