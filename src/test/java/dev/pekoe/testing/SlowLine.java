package dev.pekoe.testing;

import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.GZIPOutputStream;

/** A network line of limited speed, which all of a server's answers share. */
final class SlowLine {
  private static final int PACKET = 8192;

  /**
   * A host compresses ahead of time, so the first visit should not be the only one that waits for
   * it.
   */
  private static final Map<ByteBuffer, byte[]> GZIPPED = new ConcurrentHashMap<>();

  private final int bitsPerSecond;
  private final int latencyMs;
  private long freeAt = System.nanoTime();

  SlowLine(int bitsPerSecond, int latencyMs) {
    this.bitsPerSecond = bitsPerSecond;
    this.latencyMs = latencyMs;
  }

  void send(HttpExchange exchange, byte[] plain) throws IOException {
    long answerAt = System.nanoTime() + latencyMs * 1_000_000L;
    byte[] body = GZIPPED.computeIfAbsent(ByteBuffer.wrap(plain), key -> gzip(plain));
    LockSupport.parkNanos(answerAt - System.nanoTime());
    exchange.getResponseHeaders().set("Content-Encoding", "gzip");
    exchange.sendResponseHeaders(200, body.length);
    for (int at = 0; at < body.length; at += PACKET) {
      int length = Math.min(PACKET, body.length - at);
      LockSupport.parkNanos(book(length) - System.nanoTime());
      exchange.getResponseBody().write(body, at, length);
      exchange.getResponseBody().flush();
    }
  }

  private synchronized long book(int bytes) {
    freeAt = Math.max(freeAt, System.nanoTime()) + 8_000_000_000L * bytes / bitsPerSecond;
    return freeAt;
  }

  private static byte[] gzip(byte[] plain) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
      out.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }
}
