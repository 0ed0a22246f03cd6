package dev.pekoe.tools.compiler;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs javac again and again in this JVM, with its jars open and its processors loaded. */
final class WarmJavac {
  private static final int MOST_ERRORS = 10;

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files;
  private final JavaFileManager withWarmProcessors;
  private final List<String> options = new ArrayList<>(List.of("-g", "-implicit:none"));
  private final Path classes;

  WarmJavac(JavacSettings settings, Path classes) throws IOException {
    this.classes = classes;
    options.addAll(settings.options());
    options.addAll(List.of("-d", classes.toString()));
    files =
        javac.getStandardFileManager(null, Locale.ENGLISH, Charset.forName(settings.encoding()));
    files.setLocation(StandardLocation.CLASS_PATH, ClassPaths.existing(settings.classPath()));
    ClassLoader processors =
        ClassPaths.loader(
            settings.processorPath().isEmpty() ? settings.classPath() : settings.processorPath(),
            javac.getClass().getClassLoader());
    withWarmProcessors =
        new ForwardingJavaFileManager<>(files) {
          /** Javac closes the loader that it is given, so it gets a child. */
          @Override
          public ClassLoader getClassLoader(Location location) {
            return new ClassLoader(processors) {};
          }
        };
  }

  /** Throws a {@link BuildFailure} that names each error's file, from the root, and its line. */
  void compile(Path root, List<Path> sources) throws IOException {
    Folders.empty(classes);
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    JavaCompiler.CompilationTask task;
    try {
      task =
          javac.getTask(
              null,
              withWarmProcessors,
              found,
              options,
              null,
              files.getJavaFileObjectsFromPaths(sources));
    } catch (IllegalArgumentException e) {
      throw new BuildFailure(
          "The javac of JDK "
              + Runtime.version().feature()
              + " refuses the compiler settings in pom.xml: "
              + e.getMessage());
    }
    if (!task.call()) {
      boolean warningsFail = options.contains("-Werror");
      throw new BuildFailure(
          found.getDiagnostics().stream()
              .filter(problem -> warningsFail || problem.getKind() == Diagnostic.Kind.ERROR)
              .sorted(Comparator.comparing(Diagnostic::getKind))
              .limit(MOST_ERRORS)
              .map(problem -> describe(root, problem))
              .collect(Collectors.joining("\n\n")));
    }
  }

  private static String describe(Path root, Diagnostic<? extends JavaFileObject> problem) {
    String message = problem.getMessage(Locale.ENGLISH);
    if (problem.getSource() == null || problem.getLineNumber() < 1) {
      return message;
    }
    String file = root.toUri().relativize(problem.getSource().toUri()).getPath();
    try {
      String line =
          problem
              .getSource()
              .getCharContent(true)
              .toString()
              .lines()
              .skip(problem.getLineNumber() - 1)
              .findFirst()
              .orElse("");
      return file + ":" + problem.getLineNumber() + ": " + message + "\n" + line;
    } catch (IOException e) {
      return file + ":" + problem.getLineNumber() + ": " + message;
    }
  }
}
