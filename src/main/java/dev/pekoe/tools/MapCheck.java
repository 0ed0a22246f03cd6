package dev.pekoe.tools;

import dev.pekoe.tools.maps.MapReport;
import dev.pekoe.tools.project.BuildFailure;
import java.nio.file.Path;

/** What {@code scripts/check-map} starts. */
public final class MapCheck {
  private MapCheck() {}

  /** Takes the map's file. */
  public static void main(String[] args) {
    try {
      MapReport.of(Path.of(args[0])).forEach(System.out::println);
    } catch (BuildFailure e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
