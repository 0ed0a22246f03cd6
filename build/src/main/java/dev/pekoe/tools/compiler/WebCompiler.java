package dev.pekoe.tools.compiler;

import dev.pekoe.tools.compiler.jdk.PatchedJdk;
import dev.pekoe.tools.compiler.wasm.WasmOptimizer;
import dev.pekoe.tools.data.DataCalls;
import dev.pekoe.tools.project.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.MethodReference;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.teavm.vm.TeaVMPhase;
import org.teavm.vm.TeaVMProgressFeedback;
import org.teavm.vm.TeaVMProgressListener;
import org.teavm.vm.TeaVMTarget;

/** Makes the two released builds from compiled classes. */
public final class WebCompiler {
  private static final String ENTRY_POINT = "pekoeMain";

  /** Holds the swarm's pixel buffer at its largest, which is 8 MB. */
  private static final int DIRECT_BUFFER_BYTES = 10 << 20;

  private static final boolean OBFUSCATED = !Boolean.getBoolean("pekoe.readable");

  private final Project project;
  private final List<File> classPath = new ArrayList<>();
  private final ClassLoader plugins;
  private final boolean usesMaps;
  private final OptionalParts parts;
  private final DataCalls dataCalls;
  private final RuntimeChecks checks = new RuntimeChecks(RuntimeChecks.Indexes.INLINE);
  private String packedMaps = "";
  private String packedData = "";

  /** Finds what the program can run, and writes smaller forms of those classes to a folder. */
  public WebCompiler(Project project, List<Path> program, Path workFolder) throws IOException {
    this.project = project;
    classPath.addAll(ClassPaths.existing(program));
    plugins = ClassPaths.loader(program);
    dataCalls = DataCalls.find(project.mainClass(), program);
    try (ResourceProvider classes = ResourceProvider.ofClassPath(classPath)) {
      parts = new OptionalParts(classes, parsed(classes, new ReferenceCache(), checks), project);
      TeaVM analysis = prepare(new JavaScriptTarget(), classes, checks, Patches.none());
      parts.watch(analysis);
      analysis.setProgressListener(
          new TeaVMProgressListener() {
            @Override
            public TeaVMProgressFeedback phaseStarted(TeaVMPhase phase, int count) {
              return phase == TeaVMPhase.DEPENDENCY_ANALYSIS
                  ? TeaVMProgressFeedback.CONTINUE
                  : TeaVMProgressFeedback.CANCEL;
            }

            @Override
            public TeaVMProgressFeedback progressReached(int progress) {
              return TeaVMProgressFeedback.CONTINUE;
            }
          });
      analysis.build(new MemoryBuildTarget(), "unused");
      CompileProblems.check(analysis, classPath);
      usesMaps = MapEmbedding.isUsed(analysis);
      parts.learnFrom(analysis.getDependencyInfo());
      Set<String> reached = new HashSet<>();
      for (MethodReference method : analysis.getDependencyInfo().getReachableMethods()) {
        if (analysis.getDependencyInfo().getMethod(method).isUsed()) {
          reached.add(method.toString());
        }
      }
      ClassMerger.write(
          classes,
          EnginePruning.run(classes, analysis.getDependencyInfo(), parts),
          reached,
          workFolder);
    }
    classPath.add(0, workFolder.toFile());
  }

  /** Whether the program loads a map, and so needs {@link #embed}. */
  public boolean usesMaps() {
    return usesMaps;
  }

  /** The program's calls for data files. */
  public DataCalls dataCalls() {
    return dataCalls;
  }

  /** Sets the maps and the data files that both builds hold. */
  public void embed(String packedMaps, String packedData) {
    this.packedData = packedData;
    this.packedMaps = packedMaps;
  }

  /**
   * The JavaScript build. Strict mode would make its hot loops six times slower, so the engine
   * checks at its API instead, and only a game's own code gets {@link RuntimeChecks} of indexes.
   */
  public byte[] javaScript() {
    JavaScriptTarget target = new JavaScriptTarget();
    target.setObfuscated(OBFUSCATED);
    target.setModuleType(JSModuleType.UMD);
    return EmptyConstructors.apply(compile(target, checks, new ExactArithmetic.ForJavaScript()));
  }

  /** The WebAssembly build. */
  public byte[] wasm() {
    WasmGCTarget target = new WasmGCTarget();
    target.setObfuscated(OBFUSCATED);
    target.setBufferHeapMinSize(DIRECT_BUFFER_BYTES);
    target.contributeToCodeGen(new MathInstructions());
    WasmOptimizer optimizer = new WasmOptimizer();
    target.contributeToCodeGen(optimizer);
    return optimizer.trim(
        compile(target, checks.forWasm(), new ExactArithmetic.ForWasm()), OBFUSCATED);
  }

  private byte[] compile(
      TeaVMTarget target, RuntimeChecks checks, ClassHolderTransformer corrections) {
    try (ResourceProvider classes = ResourceProvider.ofClassPath(classPath)) {
      return run(prepare(target, classes, checks, corrections), classPath);
    }
  }

  private TeaVM prepare(
      TeaVMTarget target,
      ResourceProvider classes,
      RuntimeChecks checks,
      ClassHolderTransformer corrections) {
    ReferenceCache references = new ReferenceCache();
    TeaVMBuilder builder = builder(target, references, parts.classPath(classes), plugins);
    builder.setClassSource(parsed(classes, references, checks));
    builder.setObfuscated(OBFUSCATED);
    TeaVM vm = builder.build();
    // FULL inlines every short method everywhere, which doubles the size and is no faster.
    vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    aim(vm, project);
    vm.add(corrections);
    vm.add(parts.openingUnmade());
    vm.add(MapEmbedding.constant(packedMaps));
    vm.add(DataEmbedding.constant(dataCalls.types(), packedData));
    vm.add(Patches.forRelease());
    return vm;
  }

  static TeaVMBuilder builder(
      TeaVMTarget target,
      ReferenceCache references,
      ResourceProvider classes,
      ClassLoader plugins) {
    TeaVMBuilder builder = new TeaVMBuilder(StoreOrder.keptBy(target));
    builder.setReferenceCache(references);
    builder.setClassLoader(plugins);
    builder.setResourceProvider(classes);
    return builder;
  }

  static ClassHolderSource parsed(
      ResourceProvider classes, ReferenceCache references, RuntimeChecks checks) {
    ClassHolderSource patched = new PatchedJdk(classes, references);
    return new PreOptimizingClassHolderSource(name -> checks.addTo(patched.get(name)));
  }

  static void aim(TeaVM vm, Project project) {
    vm.installPlugins();
    vm.add(RecordMethods.BOOTSTRAP, new RecordMethods());
    vm.setEntryPoint(project.mainClass());
    vm.setEntryPointName(ENTRY_POINT);
  }

  static byte[] run(TeaVM vm, List<File> classPath) {
    MemoryBuildTarget output = new MemoryBuildTarget();
    vm.build(output, "game");
    CompileProblems.check(vm, classPath);
    return output.getContent(output.getNames().iterator().next());
  }
}
