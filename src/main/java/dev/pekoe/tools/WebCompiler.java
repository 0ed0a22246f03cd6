package dev.pekoe.tools;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM on classes from this JVM's class path. */
final class WebCompiler {
  /** Holds the swarm's pixel buffer at its largest, which is 8 MB. */
  private static final int DIRECT_BUFFER_BYTES = 10 << 20;

  private WebCompiler() {}

  static byte[] compile(String mainClass, TeaVMTargetType target, Path workFolder) {
    TeaVMTool tool = new TeaVMTool();
    tool.setMainClass(mainClass);
    tool.setEntryPointName("pekoeMain");
    tool.setTargetType(target);
    tool.setTargetDirectory(workFolder.toFile());
    String fileName = target == TeaVMTargetType.JAVASCRIPT ? "game.js" : "game.wasm";
    tool.setTargetFileName(fileName);
    tool.setJsModuleType(JSModuleType.UMD);
    tool.setClassLoader(WebCompiler.class.getClassLoader());
    tool.setClassPath(classPath());
    // Strict mode makes JavaScript's hot loops six times slower. The engine checks at its API.
    tool.setOptimizationLevel(TeaVMOptimizationLevel.FULL);
    tool.setStrict(false);
    Class<?> corrections =
        target == TeaVMTargetType.JAVASCRIPT
            ? ExactArithmetic.ForJavaScript.class
            : ExactArithmetic.ForWasm.class;
    tool.getTransformers().add(corrections.getName());
    tool.setObfuscated(!Boolean.getBoolean("pekoe.readable"));
    tool.setMinDirectBuffersSize(DIRECT_BUFFER_BYTES);
    try {
      tool.generate();
      StringBuilder problems = new StringBuilder();
      for (Problem problem : tool.getProblemProvider().getSevereProblems()) {
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        problems.append('\n').append(text.getText());
        if (problem.getLocation() != null) {
          problems.append(", in ").append(problem.getLocation().getMethod());
        }
      }
      if (!problems.isEmpty()) {
        throw new IllegalStateException("TeaVM cannot compile " + mainClass + ":" + problems);
      }
      return Files.readAllBytes(workFolder.resolve(fileName));
    } catch (TeaVMToolException | IOException e) {
      throw new IllegalStateException("TeaVM failed on " + mainClass, e);
    }
  }

  static byte[] wasmRuntime() throws IOException {
    try (InputStream in =
        WebCompiler.class.getResourceAsStream("/org/teavm/backend/wasm/wasm-gc-runtime.min.js")) {
      return Objects.requireNonNull(in, "TeaVM's runtime script").readAllBytes();
    }
  }

  private static List<File> classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(File::new)
        .toList();
  }
}
