package dev.pekoe.tools.site;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.project.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import ro.isdc.wro.model.resource.processor.support.JSMin;

/**
 * The hand-written files of a site. Each comes from a project's own folder if it is there, and
 * otherwise from the engine.
 */
record Webapp(Path own) {
  static final String EXTRA_STYLE = "extra.css";
  static final String EXTRA_HEAD = "head.html";
  static final String EXTRA_BODY = "body.html";

  private static final String FOLDER = "/dev/pekoe/webapp/";

  private static final String EARLY_MENU = "early-menu";

  /** The files in the folder {@code loader}. Each comes after those that it imports. */
  private static final List<String> LOADER_PARTS =
      List.of(
          "site", "downloads", "assets", "install", "controls", "early-input", EARLY_MENU, "main");

  /** A comment, the spaces around a brace or a semicolon, or a string or address, which is kept. */
  private static final Pattern STYLE_FILLER =
      Pattern.compile(
          "(?s)(\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|url\\([^\"')]*\\))"
              + "|\\s*([{};])(?:\\s|/\\*.*?\\*/)*+|/\\*.*?\\*/");

  byte[] bytes(String name) throws IOException {
    Path file = own.resolve(name);
    return Files.isRegularFile(file) ? Files.readAllBytes(file) : resource(FOLDER + name);
  }

  String text(String name) throws IOException {
    String text = TextFiles.decode(bytes(name));
    TextFiles.requireReadable(Project.WEBAPP + "/" + name, text);
    return text;
  }

  /** One of the three files that only a project has, or nothing. */
  String extra(String name) throws IOException {
    return Files.isRegularFile(own.resolve(name)) ? text(name) : "";
  }

  /** The project's files that are no part of the page, by their paths. */
  Map<String, byte[]> otherFiles() throws IOException {
    Map<String, byte[]> others = new TreeMap<>();
    for (Path file : Folders.filesIn(own)) {
      String name = own.relativize(file).toString().replace(File.separatorChar, '/');
      if (Webapp.class.getResource(FOLDER + name) == null
          && !List.of(EXTRA_STYLE, EXTRA_HEAD, EXTRA_BODY).contains(name)
          && !name.matches("(.*/)?\\.DS_Store|.*~")) {
        others.put(name, Files.readAllBytes(file));
      }
    }
    return others;
  }

  /**
   * The loader's modules, joined into one classic script. Only a site with a menu needs them all.
   */
  byte[] loader(boolean withMenu) throws IOException {
    StringBuilder script = new StringBuilder("\"use strict\";\n(() => {\n");
    for (String part : LOADER_PARTS) {
      if (withMenu || !part.equals(EARLY_MENU)) {
        script.append(text("loader/" + part + ".js").replaceAll("(?m)^(import .*|export )", ""));
      }
    }
    return script.append("})();\n").toString().getBytes(StandardCharsets.UTF_8);
  }

  /** A script without its comments and spare spaces. */
  byte[] shrunk(String name) throws IOException {
    return shrunk(name, bytes(name));
  }

  static byte[] shrunk(String name, byte[] script) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      new JSMin(new ByteArrayInputStream(script), out).jsmin();
    } catch (Exception e) { // JSMin's own exceptions are private classes.
      throw new BuildFailure(name + " is not valid JavaScript: " + e.getClass().getSimpleName());
    }
    return out.toByteArray();
  }

  /** A style sheet without its comments and spare spaces. */
  String shrunkStyle(String name) throws IOException {
    return STYLE_FILLER.matcher(text(name)).replaceAll("$1$2");
  }

  static byte[] wasmRuntime() throws IOException {
    return resource("/org/teavm/backend/wasm/wasm-gc-runtime.min.js");
  }

  /** The licences of what is compiled into a game. */
  String notices() throws IOException {
    return text("NOTICE") + new String(resource("/META-INF/LICENSE-teavm"), StandardCharsets.UTF_8);
  }

  private static byte[] resource(String path) throws IOException {
    try (InputStream in = Webapp.class.getResourceAsStream(path)) {
      return Objects.requireNonNull(in, path).readAllBytes();
    }
  }
}
