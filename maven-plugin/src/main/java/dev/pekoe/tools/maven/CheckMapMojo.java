package dev.pekoe.tools.maven;

import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Prints what the build reads from a Tiled map or world, or an LDtk project. */
@Mojo(name = "check-map", threadSafe = true)
public final class CheckMapMojo extends GameMojo {
  /** The map's file. */
  @Parameter(property = "map")
  @Nullable String map;

  @Override
  void run() throws IOException, InterruptedException {
    if (map == null) {
      throw new BuildFailure("Name the map: ./mvnw pekoe:check-map -Dmap=FILE");
    }
    tools().run(List.of("-XX:TieredStopAtLevel=1"), List.of("check-map", "--", map));
  }
}
