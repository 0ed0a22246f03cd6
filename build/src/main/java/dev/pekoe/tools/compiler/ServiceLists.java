package dev.pekoe.tools.compiler;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/** A class path whose services do not list some of their providers. */
record ServiceLists(ResourceProvider whole, Set<String> unlisted) implements ResourceProvider {
  private static final String FOLDER = "META-INF/services/";

  private record Shortened(Resource list, Set<String> unlisted) implements Resource {
    @Override
    public InputStream open() {
      List<String> lines = new ArrayList<>(linesOf(list));
      lines.removeAll(unlisted);
      return new ByteArrayInputStream(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public Date getModificationDate() {
      return list.getModificationDate();
    }
  }

  static List<String> providersOf(Class<?> service, ResourceProvider resources) {
    List<String> providers = new ArrayList<>();
    resources
        .getResources(FOLDER + service.getName())
        .forEachRemaining(list -> providers.addAll(linesOf(list)));
    return providers;
  }

  @Override
  public Iterator<Resource> getResources(String name) {
    if (!name.startsWith(FOLDER)) {
      return whole.getResources(name);
    }
    List<Resource> lists = new ArrayList<>();
    whole.getResources(name).forEachRemaining(list -> lists.add(new Shortened(list, unlisted)));
    return lists.iterator();
  }

  @Override
  public void close() {
    whole.close();
  }

  private static List<String> linesOf(Resource list) {
    try (InputStream bytes = list.open()) {
      return new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(String::strip)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
