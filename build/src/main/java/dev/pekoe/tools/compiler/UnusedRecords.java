package dev.pekoe.tools.compiler;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * A class path on which the records of some packages are not listed. TeaVM compiles the storage of
 * every listed one, used or not.
 */
record UnusedRecords(ResourceProvider classes, List<String> packages) implements ResourceProvider {
  private static final List<String> OPTIONAL =
      List.of("dev.pekoe.platformer.", "dev.pekoe.scenes.");
  private static final String LIST = "META-INF/services/dev.pekoe.ecs.internal.schema.Schema";

  private record Text(String text, Resource original) implements Resource {
    @Override
    public InputStream open() {
      return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public Date getModificationDate() {
      return original.getModificationDate();
    }
  }

  /** The optional packages that none of a program's classes names from outside. */
  static List<String> unnamedBy(Collection<String> reached, ResourceProvider classes) {
    return OPTIONAL.stream().filter(prefix -> !isNamed(prefix, reached, classes)).toList();
  }

  private static boolean isNamed(
      String prefix, Collection<String> reached, ResourceProvider classes) {
    return reached.stream()
        .filter(name -> !name.startsWith(prefix) && !name.startsWith("java."))
        .map(name -> classes.getResource(name.replace('.', '/') + ".class"))
        .anyMatch(file -> file != null && read(file).contains(prefix.replace('.', '/')));
  }

  @Override
  public Iterator<Resource> getResources(String name) {
    if (!name.equals(LIST)) {
      return classes.getResources(name);
    }
    List<Resource> lists = new ArrayList<>();
    classes
        .getResources(name)
        .forEachRemaining(list -> lists.add(new Text(withoutPackages(read(list)), list)));
    return lists.iterator();
  }

  @Override
  public void close() {
    classes.close();
  }

  private String withoutPackages(String list) {
    return list.lines()
        .filter(line -> packages.stream().noneMatch(line::startsWith))
        .collect(Collectors.joining("\n"));
  }

  private static String read(Resource file) {
    try (InputStream bytes = file.open()) {
      return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
