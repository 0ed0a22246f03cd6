package dev.pekoe.tools.cli;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.site.BuildRequest;
import dev.pekoe.tools.site.BuildResult;
import dev.pekoe.tools.site.Packager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Skips a released build when its inputs and its outputs are as the last one left them. */
final class BuildCache {
  private static final String FILE = "maven-status/pekoe/site.json";

  private record Entry(BuildResult result, String fingerprint) {}

  private BuildCache() {}

  static BuildResult release(BuildRequest request) throws IOException {
    ObjectMapper json = new ObjectMapper();
    Path file = request.target().resolve(FILE);
    try {
      Entry last = Files.exists(file) ? json.readValue(file.toFile(), Entry.class) : null;
      if (last != null && last.fingerprint().equals(fingerprint(request, last.result()))) {
        return last.result();
      }
    } catch (JacksonException e) {
      // Another version wrote it, or the last build was cut short.
      Files.delete(file);
    }
    System.out.println("Building the site...");
    BuildResult result = Packager.release(request);
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    json.writeValue(file.toFile(), new Entry(result, fingerprint(request, result)));
    return result;
  }

  private static String fingerprint(BuildRequest request, BuildResult result) throws IOException {
    List<Path> places = new ArrayList<>(request.classPath());
    places.addAll(result.inputs());
    places.addAll(List.of(result.site(), result.zip(), result.singleFile()));
    // A project that was copied with its target folder must not pass for the original.
    return request.project().root() + " " + Fingerprint.of(places);
  }
}
