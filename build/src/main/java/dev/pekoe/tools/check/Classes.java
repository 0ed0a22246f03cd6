package dev.pekoe.tools.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** The classes under check, and what they inherit from each other, from libraries and the JDK. */
final class Classes {
  private final List<ClassNode> checked;
  private final Class<?> neighbour;
  private final Map<String, Optional<ClassNode>> nodes = new HashMap<>();
  private final Map<String, List<String>> lineages = new HashMap<>();

  /** Libraries are looked for on the class path of {@code neighbour}. */
  private Classes(List<ClassNode> checked, Class<?> neighbour) {
    this.checked = checked;
    this.neighbour = neighbour;
    checked.forEach(type -> nodes.put(type.name, Optional.of(type)));
  }

  static Classes in(Path... places) throws IOException {
    List<ClassNode> types = new ArrayList<>();
    for (Path place : places) {
      for (Path file : classFiles(place)) {
        try {
          types.add(parse(Files.readAllBytes(file)));
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
          throw new IllegalArgumentException(file + " is not a class file that can be read", e);
        }
      }
    }
    return new Classes(types, Classes.class);
  }

  static Classes reachedFrom(Class<?> start) {
    String home = start.getProtectionDomain().getCodeSource().getLocation().toString();
    List<String> reached = new ArrayList<>(List.of(Type.getInternalName(start)));
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            URL file = reached.contains(name) ? null : start.getResource("/" + name + ".class");
            if (file != null && file.toString().contains(home)) {
              reached.add(name);
            }
            return name;
          }
        };
    List<ClassNode> types = new ArrayList<>();
    for (int i = 0; i < reached.size(); i++) {
      types.add(load(start, reached.get(i)).orElseThrow());
      types.get(i).accept(new ClassRemapper(new ClassNode(), collector));
    }
    return new Classes(types, start);
  }

  List<ClassNode> checked() {
    return checked;
  }

  /** A class outside the JDK, if it can be found. */
  Optional<ClassNode> find(String name) {
    return nodes.computeIfAbsent(name, key -> isJdk(key) ? Optional.empty() : load(neighbour, key));
  }

  boolean isA(String name, Class<?> type) {
    return lineage(name).contains(Type.getInternalName(type));
  }

  /** The member of the JDK that a call reaches, by its own name or by inheritance, if any. */
  Optional<Member> inJdk(Member member) {
    if (isJdk(member.owner())) {
      return Optional.of(member);
    }
    List<String> owners = lineage(member.owner());
    if (member.isConstructor() || owners.stream().anyMatch(owner -> declares(owner, member))) {
      return Optional.empty();
    }
    return owners.stream().map(member::withOwner).filter(Classes::existsInJdk).findFirst();
  }

  /** Whether a class outside the JDK has the method itself. */
  boolean declares(String owner, Member method) {
    return find(owner).stream()
        .flatMap(type -> type.methods.stream())
        .anyMatch(own -> own.name.equals(method.name()) && own.desc.equals(method.descriptor()));
  }

  /** A type and all that it extends or implements, classes first. */
  List<String> lineage(String name) {
    List<String> known = lineages.get(name);
    if (known == null) {
      Class<?> jdk = ofJdk(name);
      Stream<String> parents =
          find(name).stream()
              .flatMap(
                  type ->
                      Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream()))
              .flatMap(parent -> lineage(parent).stream());
      known = (jdk == null ? Stream.concat(Stream.of(name), parents) : lineage(jdk)).toList();
      lineages.put(name, known);
    }
    return known;
  }

  static Stream<String> lineage(Class<?> type) {
    Class<?> parent = type.isInterface() ? Object.class : type.getSuperclass();
    return Stream.concat(
            Stream.of(Type.getInternalName(type)),
            Stream.concat(Stream.ofNullable(parent), Stream.of(type.getInterfaces()))
                .flatMap(Classes::lineage))
        .distinct();
  }

  /** The JDK is read by reflection, since its class files may be newer than the parser. */
  static @Nullable Class<?> ofJdk(String name) {
    try {
      return name.startsWith("[")
          ? null
          : Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader());
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  static boolean existsInJdk(Member method) {
    Class<?> owner = ofJdk(method.owner());
    return owner != null
        && Stream.concat(Stream.of(owner.getMethods()), Stream.of(owner.getDeclaredMethods()))
            .map(
                own ->
                    new Member(method.owner(), own.getName(), Type.getMethodDescriptor(own), false))
            .filter(own -> own.name().equals(method.name()))
            .anyMatch(own -> own.fullName().equals(method.fullName()));
  }

  private static boolean isJdk(String name) {
    return name.startsWith("java/") || ofJdk(name) != null;
  }

  private static List<Path> classFiles(Path place) throws IOException {
    List<Path> files = List.of();
    if (Files.exists(place)) {
      try (Stream<Path> paths = Files.walk(place)) {
        files = paths.filter(path -> path.toString().endsWith(".class")).sorted().toList();
      }
    }
    if (files.isEmpty()) {
      throw new IllegalArgumentException(
          "There are no class files in " + place + ". Compile first.");
    }
    return files;
  }

  private static Optional<ClassNode> load(Class<?> neighbour, String name) {
    try (InputStream in = neighbour.getResourceAsStream("/" + name + ".class")) {
      return in == null ? Optional.empty() : Optional.of(parse(in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ClassNode parse(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
    return type;
  }
}
