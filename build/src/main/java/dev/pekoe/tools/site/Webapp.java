package dev.pekoe.tools.site;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import ro.isdc.wro.model.resource.processor.support.JSMin;

/** The files of a site that come from the library. */
final class Webapp {
  private static final String FOLDER = "/dev/pekoe/webapp/";

  private Webapp() {}

  static byte[] bytes(String name) throws IOException {
    return resource(FOLDER + name);
  }

  static String text(String name) throws IOException {
    return new String(bytes(name), StandardCharsets.UTF_8);
  }

  /** A script without its comments and spare spaces. */
  static byte[] shrunk(String name) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      new JSMin(new ByteArrayInputStream(bytes(name)), out).jsmin();
    } catch (Exception e) { // JSMin's own exceptions are private classes.
      throw new IOException("Cannot shrink " + name, e);
    }
    return out.toByteArray();
  }

  /** A style sheet without its comments and spare spaces. */
  static String shrunkStyle(String name) throws IOException {
    return text(name).replaceAll("(?s)/\\*.*?\\*/", "").replaceAll("\\s*([{};])\\s*", "$1");
  }

  static byte[] wasmRuntime() throws IOException {
    return resource("/org/teavm/backend/wasm/wasm-gc-runtime.min.js");
  }

  /** The licences of what is compiled into a game. */
  static String notices() throws IOException {
    return text("NOTICE") + new String(resource("/META-INF/LICENSE-teavm"), StandardCharsets.UTF_8);
  }

  private static byte[] resource(String path) throws IOException {
    try (InputStream in = Webapp.class.getResourceAsStream(path)) {
      return Objects.requireNonNull(in, path).readAllBytes();
    }
  }
}
