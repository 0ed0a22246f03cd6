package dev.pekoe.tools;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.DeterminismExempt;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Finds the operations in compiled classes whose results differ between runtimes. It passes over
 * methods that take {@link Graphics}, and what is marked {@link DeterminismExempt}.
 */
public final class DeterminismCheck {
  private static final String EXEMPT = Type.getDescriptor(DeterminismExempt.class);
  private static final String GRAPHICS = Type.getDescriptor(Graphics.class);

  private DeterminismCheck() {}

  /** Takes folders of classes, prints each finding, and exits with 1 if there are any. */
  public static void main(String[] args) throws IOException {
    List<String> findings = new ArrayList<>();
    try {
      for (String folder : args) {
        findings.addAll(check(Path.of(folder)));
      }
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
    findings.forEach(System.out::println);
    System.out.println(
        findings.isEmpty()
            ? "Nothing here differs between runtimes."
            : findings.size() + " to mend.");
    System.exit(findings.isEmpty() ? 0 : 1);
  }

  /** A line for each finding in a class file, or a folder of them: where, what, and what to use. */
  public static List<String> check(Path classes) throws IOException {
    List<Path> files = List.of();
    if (Files.exists(classes)) {
      try (Stream<Path> paths = Files.walk(classes)) {
        files = paths.filter(path -> path.toString().endsWith(".class")).sorted().toList();
      }
    }
    if (files.isEmpty()) {
      throw new IllegalArgumentException(
          "There are no class files in " + classes + ". Compile first.");
    }
    List<String> findings = new ArrayList<>();
    for (Path file : files) {
      ClassScan scan = new ClassScan();
      try {
        new ClassReader(Files.readAllBytes(file)).accept(scan, 0);
      } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
        throw new IllegalArgumentException(file + " is not a class file that can be read", e);
      }
      findings.addAll(scan.findings());
    }
    return findings;
  }

  /** The same for a class, and for each class of its own project that it leads to. */
  public static List<String> check(Class<?> start) throws IOException {
    URL home = start.getProtectionDomain().getCodeSource().getLocation();
    List<String> findings = new ArrayList<>();
    List<String> reached = new ArrayList<>(List.of(Type.getInternalName(start)));
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            URL file = start.getResource("/" + name + ".class");
            if (file != null
                && file.toString().contains(home.toString())
                && !reached.contains(name)) {
              reached.add(name);
            }
            return name;
          }
        };
    for (int i = 0; i < reached.size(); i++) {
      try (InputStream in =
          Objects.requireNonNull(start.getResourceAsStream("/" + reached.get(i) + ".class"))) {
        ClassScan scan = new ClassScan();
        new ClassReader(in).accept(new ClassRemapper(scan, collector), 0);
        findings.addAll(scan.findings());
      }
    }
    return findings;
  }

  private static final class ClassScan extends ClassVisitor {
    private final List<MethodScan> methods = new ArrayList<>();
    private String source = "";
    private boolean exempt;

    ClassScan() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visitSource(@Nullable String file, @Nullable String debug) {
      source = file == null ? "" : file;
    }

    @Override
    public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
      exempt |= descriptor.equals(EXEMPT);
      return null;
    }

    @Override
    public MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] exceptions) {
      MethodScan method = new MethodScan(source, name, EXEMPT);
      method.exempt = descriptor.contains(GRAPHICS);
      methods.add(method);
      return method;
    }

    List<String> findings() {
      List<String> findings = new ArrayList<>();
      for (MethodScan method : methods) {
        if (!exempt && !isExempt(method)) {
          findings.addAll(method.findings);
        }
      }
      return findings;
    }

    /** A lambda is exempt if the method that it is written in is. */
    private boolean isExempt(MethodScan method) {
      return method.exempt
          || methods.stream()
              .anyMatch(outer -> outer.lambdas.contains(method.name) && isExempt(outer));
    }
  }
}
