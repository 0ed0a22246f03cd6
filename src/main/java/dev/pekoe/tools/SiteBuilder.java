package dev.pekoe.tools;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Packager;
import java.io.IOException;
import java.nio.file.Path;

/** What {@code scripts/build} starts. */
public final class SiteBuilder {
  private SiteBuilder() {}

  /** Builds the project in the working folder, which must be on the class path. */
  public static void main(String[] args) throws IOException {
    try {
      Packager.release(Project.read(Path.of(""))).forEach(System.out::println);
    } catch (BuildFailure e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
