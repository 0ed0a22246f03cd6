package dev.pekoe.tools.compiler;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Puts a class path in the forms that javac and TeaVM take. */
final class ClassPaths {
  private ClassPaths() {}

  static List<File> existing(List<Path> classPath) {
    return classPath.stream().filter(Files::exists).map(Path::toFile).toList();
  }

  /** For TeaVM's plugins, which a game's libraries may add to. */
  static ClassLoader loader(List<Path> classPath) throws IOException {
    return loader(classPath, ClassPaths.class.getClassLoader());
  }

  static ClassLoader loader(List<Path> classPath, ClassLoader parent) throws IOException {
    URL[] addresses = new URL[classPath.size()];
    for (int i = 0; i < addresses.length; i++) {
      addresses[i] = classPath.get(i).toUri().toURL();
    }
    return new URLClassLoader(addresses, parent);
  }
}
