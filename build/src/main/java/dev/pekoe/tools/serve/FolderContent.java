package dev.pekoe.tools.serve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The files of a folder, and none that a path or a link reaches outside it. */
public record FolderContent(Path folder) implements LoopbackServer.Content {
  @Override
  public byte @Nullable [] get(String path, String query) throws IOException {
    try {
      Path file = Path.of(folder.toString(), path);
      return Files.isRegularFile(file) && file.toRealPath().startsWith(folder.toRealPath())
          ? Files.readAllBytes(file)
          : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }
}
