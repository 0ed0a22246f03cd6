package dev.pekoe.tools;

import dev.pekoe.tools.compiler.WebCompiler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a project's site, its zip and its single file. The same sources give the same bytes. */
public final class SiteBuilder {
  /** Zip files hold times, and this one never changes. */
  private static final LocalDateTime ZIPPED_AT = LocalDateTime.of(2000, 1, 1, 0, 0);

  private SiteBuilder() {}

  /** Builds the project in the working folder, which must be on the class path. */
  public static void main(String[] args) throws IOException {
    try {
      Project project = Project.read(Path.of(""));
      Site site = compile(project, project.target().resolve("dist"));
      Files.writeString(project.target().resolve(project.name() + ".html"), site.singleFile());
      zip(site, project.target().resolve(project.name() + ".zip"));
      write(site, project.target().resolve("dist"));
      int code = gzipped(site, site.firstCode);
      System.out.printf(
          Locale.ROOT,
          "Gzipped: code %.1f KB, all before the menu %.1f KB, sounds after it %.1f KB. The"
              + " JavaScript fallback is %.1f KB.%n",
          code / 1000.0,
          (code + gzipped(site, site.firstData) + gzipped(Site.utf8(site.page()))) / 1000.0,
          gzipped(
                  site,
                  site.files.keySet().stream()
                      .filter(file -> file.startsWith("assets/") && !site.firstData.contains(file))
                      .toList())
              / 1000.0,
          gzipped(
                  site,
                  site.files.keySet().stream()
                      .filter(file -> file.matches("game\\.\\w+\\.js"))
                      .toList())
              / 1000.0);
    } catch (BuildFailure e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  /** Builds only the site, into a folder, replacing the one there. */
  public static void build(Project project, Path output) throws IOException {
    write(compile(project, output), output);
  }

  private static Site compile(Project project, Path output) throws IOException {
    if (!Files.exists(output.resolve("index.html")) && !Folders.filesIn(output).isEmpty()) {
      throw new BuildFailure(
          output + " holds files that are not a built site, so it is left alone");
    }
    // First, so that a broken sheet is named before the long part.
    AssetFolder assets = AssetFolder.read(project.assets());
    WebCompiler compiler =
        new WebCompiler(project, output.resolveSibling(output.getFileName() + "-classes"));
    // One after the other: TeaVM orders its output by a counter that all threads share.
    return new Site(project, assets, compiler.wasm(), compiler.javaScript());
  }

  private static void write(Site site, Path output) throws IOException {
    Files.createDirectories(output);
    // The page is emptied first and dated last, so a build that is cut short is never taken for a
    // whole one.
    Files.writeString(output.resolve("index.html"), "");
    Files.setLastModifiedTime(output.resolve("index.html"), FileTime.fromMillis(0));
    Folders.empty(output.resolve("assets"));
    try (Stream<Path> old = Files.list(output)) {
      for (Path file :
          old.filter(path -> !Files.isDirectory(path) && !path.endsWith("index.html")).toList()) {
        Files.delete(file);
      }
    }
    for (Map.Entry<String, byte[]> file : site.files.entrySet()) {
      Files.write(output.resolve(file.getKey()), file.getValue());
    }
    Files.writeString(output.resolve("index.html"), site.page());
  }

  private static void zip(Site site, Path output) throws IOException {
    Map<String, byte[]> files = new TreeMap<>(site.files);
    files.put("index.html", Site.utf8(site.page()));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(output))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(ZIPPED_AT);
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
  }

  private static int gzipped(Site site, List<String> files) throws IOException {
    int sum = 0;
    for (String file : Set.copyOf(files)) {
      sum += gzipped(Objects.requireNonNull(site.files.get(file)));
    }
    return sum;
  }

  private static int gzipped(byte[] bytes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(out)) {
      gzip.write(bytes);
    }
    return out.size();
  }
}
