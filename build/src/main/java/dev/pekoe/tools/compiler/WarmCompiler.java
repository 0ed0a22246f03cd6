package dev.pekoe.tools.compiler;

import dev.pekoe.tools.data.DataCalls;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.cache.InMemoryMethodNodeCache;
import org.teavm.cache.InMemoryProgramCache;
import org.teavm.cache.InMemorySymbolTable;
import org.teavm.cache.MemoryCachedClassReaderSource;
import org.teavm.debugging.information.DebugInformation;
import org.teavm.debugging.information.DebugInformationBuilder;
import org.teavm.debugging.information.SourceMapsWriter;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles a project's sources to strict, readable JavaScript again and again, and keeps what has
 * not changed.
 */
public final class WarmCompiler {
  /**
   * One build.
   *
   * @param script the program
   * @param sourceMap its source map, whose sources are under {@code src/}
   * @param lines the same, for looking places up
   * @param usesMaps whether it loads a map, and so needs {@code window.pekoeMaps}
   * @param dataCalls its calls for data files, which need {@code window.pekoeData}
   */
  public record Output(
      byte[] script,
      String sourceMap,
      DebugInformation lines,
      boolean usesMaps,
      DataCalls dataCalls) {}

  private final Path classes;
  private final List<File> libraries;
  private final WarmJavac javac;
  private final ClassLoader plugins;
  private final ReferenceCache references = new ReferenceCache();
  private final MemoryCachedClassReaderSource classCache;
  private final InMemoryProgramCache programs;
  private final InMemoryMethodNodeCache trees;
  private Map<String, byte[]> compiled = Map.of();

  /** The libraries are all that TeaVM reads but the project's classes, which go to a folder. */
  public WarmCompiler(JavacSettings settings, List<Path> libraries, Path classes)
      throws IOException {
    this.classes = classes;
    this.libraries = ClassPaths.existing(libraries);
    javac = new WarmJavac(settings, classes);
    plugins = ClassPaths.loader(libraries);
    InMemorySymbolTable symbols = new InMemorySymbolTable();
    InMemorySymbolTable fileNames = new InMemorySymbolTable();
    InMemorySymbolTable variables = new InMemorySymbolTable();
    classCache = new MemoryCachedClassReaderSource(references, symbols, fileNames, variables);
    programs = new InMemoryProgramCache(references, symbols, fileNames, variables);
    trees = new InMemoryMethodNodeCache(references, symbols, fileNames, variables);
  }

  /** Throws a {@link BuildFailure} that names each error's file and line. */
  public Output compile(Project project, List<Path> sources) throws IOException {
    javac.compile(project.root(), sources);
    evictChanged();
    try (ResourceProvider resources =
        ResourceProvider.ofClassPath(
            Stream.concat(Stream.of(classes.toFile()), libraries.stream()).toList())) {
      return compileJavaScript(project, resources);
    } catch (RuntimeException e) {
      programs.discard();
      trees.discard();
      throw e;
    }
  }

  private void evictChanged() throws IOException {
    Map<String, byte[]> now = new HashMap<>();
    for (Path file : Folders.filesIn(classes)) {
      if (file.toString().endsWith(".class")) {
        now.put(
            classes
                .relativize(file)
                .toString()
                .replace(File.separatorChar, '.')
                .replaceFirst("\\.class$", ""),
            Files.readAllBytes(file));
      }
    }
    Map<String, byte[]> before = compiled;
    classCache.evict(
        Stream.concat(now.keySet().stream(), before.keySet().stream())
            .filter(name -> !Arrays.equals(now.get(name), before.get(name)))
            .toList());
    compiled = now;
  }

  private Output compileJavaScript(Project project, ResourceProvider resources) throws IOException {
    DataCalls dataCalls =
        DataCalls.find(
            project.mainClass(),
            Stream.concat(Stream.of(classes), libraries.stream().map(File::toPath)).toList());
    classCache.evict(List.of(DataEmbedding.COMPILED));
    ClassHolderSource parsed =
        WebCompiler.parsed(resources, references, new RuntimeChecks(RuntimeChecks.Indexes.INLINE));
    classCache.setProvider(name -> ExactArithmetic.withoutNegativeZeros(parsed.get(name)));
    DebugInformationBuilder lines = new DebugInformationBuilder(references);
    JavaScriptTarget target = new JavaScriptTarget();
    target.setObfuscated(false);
    target.setStrict(true);
    target.setModuleType(JSModuleType.UMD);
    target.setAstCache(trees);
    target.setDebugEmitter(lines);
    TeaVMBuilder builder = WebCompiler.builder(target, references, resources, plugins);
    builder.setClassSource(classCache);
    builder.setStrict(true);
    builder.setDependencyAnalyzerFactory(DevAnalyzer::new);
    TeaVM vm = builder.build();
    vm.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
    vm.setCacheStatus(classCache);
    vm.setProgramCache(programs);
    // Which methods are virtual must not change between builds, or the cached ones would be wrong.
    vm.addVirtualMethods(method -> true);
    WebCompiler.aim(vm, project);
    vm.add(new ExactArithmetic.ForJavaScript());
    vm.add(MapEmbedding.appended());
    vm.add(DataEmbedding.appended(dataCalls.types()));
    byte[] script = WebCompiler.run(vm, List.of(classes.toFile()));
    programs.commit();
    trees.commit();
    classCache.commit();
    StringWriter map = new StringWriter();
    DebugInformation information = lines.getDebugInformation();
    new SourceMapsWriter(map).write("game.js", "src", information);
    return new Output(script, map.toString(), information, MapEmbedding.isUsed(vm), dataCalls);
  }
}
