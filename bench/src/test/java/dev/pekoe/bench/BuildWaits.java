package dev.pekoe.bench;

import dev.pekoe.testing.Sites;
import dev.pekoe.tools.compiler.JavacSettings;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.serve.DevRequest;
import dev.pekoe.tools.serve.DevSite;
import dev.pekoe.tools.serve.Rebuilder;
import dev.pekoe.tools.serve.SourceSet;
import dev.pekoe.tools.site.BuildRequest;
import dev.pekoe.tools.site.Packager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The waits of a developer: a released build, and the rebuild after saving a file. */
final class BuildWaits {
  private static final int USUAL_CLASSES = 10;
  private static final int USUAL_ASSETS = 20;

  private static final Path ROOT = Path.of("target/bench-waits").toAbsolutePath();
  private static final Path COMPILED = ROOT.resolve("target/classes");

  private interface Work {
    void run() throws IOException;
  }

  private final GeneratedProject project;
  private final Rebuilder rebuilder;

  /** Writes a project, and makes its first development build. */
  private BuildWaits(int classes, int seed) throws IOException {
    Folders.empty(ROOT);
    project = new GeneratedProject(ROOT, classes, USUAL_ASSETS, seed);
    DevRequest request =
        new DevRequest(
            new SourceSet(List.of(project.sources), List.of(), List.of()),
            List.of(),
            new JavacSettings(Sites.CLASS_PATH, List.of(), "UTF-8", List.of()),
            Sites.CLASS_PATH,
            COMPILED);
    rebuilder = new Rebuilder(ROOT, request, new DevSite(), BuildWaits::requireSuccess);
    rebuilder.rebuildIfChanged();
  }

  /** The scales start with 1. */
  static List<WaitsBench.Wait> measure(List<Integer> scales, int seed) throws IOException {
    List<Double> releaseByClasses = new ArrayList<>();
    List<Double> savingAClass = new ArrayList<>();
    List<Double> releaseByAssets = new ArrayList<>();
    List<Double> savingAPicture = new ArrayList<>();
    // Largest first, so that warming up the JVM is not charged to the usual size.
    for (int i = scales.size() - 1; i >= 0; i--) {
      BuildWaits build = new BuildWaits(scales.get(i) * USUAL_CLASSES, seed);
      savingAClass.add(0, build.timeRebuildAfter(() -> build.project.writeClass(0)));
      releaseByClasses.add(0, timeRelease());
      // The project of the usual size goes on to grow its assets.
      for (int scale : i == 0 ? scales : List.<Integer>of()) {
        build.project.writeAssets(scale * USUAL_ASSETS);
        build.rebuilder.rebuildIfChanged();
        savingAPicture.add(build.timeRebuildAfter(() -> build.project.writePicture(0)));
        releaseByAssets.add(scale == 1 ? releaseByClasses.get(0) : timeRelease());
      }
    }
    String classes = USUAL_CLASSES + " classes";
    String assets = USUAL_ASSETS + " assets";
    return List.of(
        new WaitsBench.Wait("A released build", classes, releaseByClasses),
        new WaitsBench.Wait("A released build", assets, releaseByAssets),
        new WaitsBench.Wait("Saving a class in development", classes, savingAClass),
        new WaitsBench.Wait("Saving a picture in development", assets, savingAPicture));
  }

  private double timeRebuildAfter(Work edit) throws IOException {
    edit.run();
    return time(rebuilder::rebuildIfChanged);
  }

  private static double timeRelease() throws IOException {
    List<Path> classPath = Stream.concat(Stream.of(COMPILED), Sites.CLASS_PATH.stream()).toList();
    BuildRequest request = new BuildRequest(Project.read(ROOT), classPath, ROOT.resolve("target"));
    return time(() -> Packager.release(request));
  }

  private static void requireSuccess(String line) {
    if (!line.startsWith("Built in") && !line.startsWith("Warning")) {
      throw new IllegalStateException(line);
    }
  }

  private static double time(Work work) throws IOException {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }
}
