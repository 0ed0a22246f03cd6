package dev.pekoe.tools.data;

import dev.pekoe.data.Data;
import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** The calls to {@link Data} in all the classes that a game's main class leads to. */
public final class DataCalls {
  /** A call, with its class and what its file must hold. */
  record Typed(DataCall call, Class<?> type, DataType file) {}

  /** The tags of a field, a method and an interface's method, in a class file's constants. */
  private static final Set<Integer> MEMBER_TAGS = Set.of(9, 10, 11);

  final List<Typed> calls = new ArrayList<>();
  final DataTypes types = new DataTypes();
  private final Set<String> seen = new HashSet<>();
  private final Deque<String> waiting = new ArrayDeque<>();

  private DataCalls() {}

  /** Throws a {@link BuildFailure} for a call whose type no file can fill. */
  public static DataCalls find(String mainClass, List<Path> classPath) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    // Apart from the tools' own classes, which may hold an older form of the game's records.
    URLClassLoader game =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    DataCalls found = new DataCalls();
    found.use(mainClass.replace('.', '/'));
    URL[] engineOnly = {Data.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader engine = new URLClassLoader(engineOnly, null)) {
      while (!found.waiting.isEmpty()) {
        String file = found.waiting.remove() + ".class";
        if (!file.matches("(java|org/teavm)/.*") && engine.findResource(file) == null) {
          found.scan(file, game);
        }
      }
    }
    if (found.calls.isEmpty()) {
      game.close();
    }
    return found;
  }

  /** The classes that the calls name or lead to, each at its number. */
  public List<Class<?>> types() {
    return types.all();
  }

  private void use(String type) {
    if (seen.add(type)) {
      waiting.add(type);
    }
  }

  private void scan(String file, ClassLoader game) throws IOException {
    try (InputStream bytes = game.getResourceAsStream(file)) {
      if (bytes == null) {
        return;
      }
      ClassReader reader = new ClassReader(bytes);
      List<String> used = classesUsedBy(reader);
      used.forEach(this::use);
      if (used.contains(CallFinder.DATA)) {
        ClassNode type = new ClassNode();
        reader.accept(type, 0);
        CallFinder.in(type).forEach(call -> add(call, game));
      }
    }
  }

  private void add(DataCall call, ClassLoader game) {
    try {
      Class<?> type = Class.forName(call.type(), false, game);
      calls.add(new Typed(call, type, types.ofFile(type, call.form(), call.caller())));
    } catch (ClassNotFoundException | LinkageError e) {
      throw new BuildFailure(call.caller() + ": " + call.type() + " cannot be loaded: " + e);
    }
    // A record that only files make may read files of its own.
    types.all().forEach(type -> use(Type.getInternalName(type)));
  }

  /** Those whose members it uses, and so whose code it can run. */
  private static List<String> classesUsedBy(ClassReader reader) {
    List<String> names = new ArrayList<>();
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int i = 1; i < reader.getItemCount(); i++) {
      int at = reader.getItem(i);
      if (at > 0 && MEMBER_TAGS.contains(reader.readByte(at - 1))) {
        names.add(reader.readClass(at, buffer));
      }
    }
    names.addAll(List.of(reader.getInterfaces()));
    return names;
  }
}
