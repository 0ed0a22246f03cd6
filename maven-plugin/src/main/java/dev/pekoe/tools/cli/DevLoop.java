package dev.pekoe.tools.cli;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.serve.DevRequest;
import dev.pekoe.tools.serve.DevSite;
import dev.pekoe.tools.serve.LoopbackServer;
import dev.pekoe.tools.serve.Rebuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Serves a development build, and follows the project's files and what Maven says of its POM. */
public final class DevLoop {
  private static final int LOOK_EVERY_MS = 60;

  /** What Maven sends as JSON each time that it has read the POM: a request, or why it has none. */
  public record Update(@Nullable DevRequest request, String error) {}

  private DevLoop() {}

  /** Returns when the stream ends, so the server never outlives Maven. */
  static void run(Path root, int port, InputStream fromMaven)
      throws IOException, InterruptedException {
    MappingIterator<Update> stream =
        new ObjectMapper().readerFor(Update.class).readValues(fromMaven);
    DevSite site = new DevSite();
    Rebuilder rebuilder =
        new Rebuilder(
            root, Objects.requireNonNull(stream.next().request()), site, System.out::println);
    BlockingQueue<Update> updates = new LinkedBlockingQueue<>();
    Thread reader = new Thread(() -> stream.forEachRemaining(updates::add));
    reader.start();
    System.out.println("Starting the compiler...");
    rebuilder.warmUp();
    try (LoopbackServer server = new LoopbackServer(site, port)) {
      Browser.announce(server.address());
      while (reader.isAlive()) {
        Update update = updates.poll(LOOK_EVERY_MS, TimeUnit.MILLISECONDS);
        if (update != null && update.request() != null) {
          rebuilder.use(update.request());
        } else if (update != null) {
          rebuilder.refuse(update.error());
        }
        rebuilder.rebuildIfChanged();
      }
    }
  }
}
