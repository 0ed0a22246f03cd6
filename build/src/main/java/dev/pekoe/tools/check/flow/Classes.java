package dev.pekoe.tools.check.flow;

import dev.pekoe.ecs.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A game's classes, and what they inherit from each other, from libraries and the JDK. */
public final class Classes {
  /** A field, with the class that declares it. */
  public record Field(ClassNode owner, FieldNode node) {
    @Override
    public int hashCode() {
      return 31 * owner.name.hashCode() + node.name.hashCode();
    }
  }

  /** A method, with the class that declares it. */
  public record Method(ClassNode owner, MethodNode node) {
    Member member() {
      return new Member(owner.name, node.name, node.desc, (node.access & Opcodes.ACC_STATIC) != 0);
    }

    @Override
    public int hashCode() {
      return 31 * owner.name.hashCode() + node.name.hashCode();
    }
  }

  private static final String ENGINE_HOME =
      homeOf(World.class.getClassLoader(), Type.getInternalName(World.class));

  private final Map<String, ClassNode> own = new LinkedHashMap<>();
  private final ClassLoader libraries;
  private final Map<String, Optional<ClassNode>> nodes = new HashMap<>();
  private final Map<String, List<String>> lineages = new HashMap<>();
  private final Map<String, Boolean> inEngine = new HashMap<>();
  private final Map<List<Object>, Optional<Method>> resolved = new HashMap<>();

  private Classes(ClassLoader libraries) {
    this.libraries = libraries;
  }

  /** Class files, or folders of them. Their libraries are looked for on this JVM's class path. */
  public static Classes in(Path... places) throws IOException {
    Classes classes = new Classes(Classes.class.getClassLoader());
    for (Path place : places) {
      for (Path file : classFiles(place)) {
        try {
          classes.addOwn(parse(Files.readAllBytes(file)));
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
          throw new IllegalArgumentException(file + " is not a class file that can be read", e);
        }
      }
    }
    return classes;
  }

  /**
   * A class, and each class of its project that it leads to. Those are the ones beside it or in any
   * folder, where a library is in a jar.
   */
  public static Classes reachedFrom(String start, ClassLoader loader) {
    Classes classes = new Classes(loader);
    String home = homeOf(loader, start);
    Set<String> seen = new HashSet<>();
    Queue<String> reached = new ArrayDeque<>();
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            if (seen.add(name) && !isJdk(name) && !classes.isEngine(name)) {
              String place = homeOf(loader, name);
              if (place.startsWith("file:") || (!place.isEmpty() && place.equals(home))) {
                reached.add(name);
              }
            }
            return name;
          }
        };
    collector.map(start);
    while (!reached.isEmpty()) {
      ClassNode type = classes.find(reached.remove()).orElseThrow();
      classes.addOwn(type);
      type.accept(new ClassRemapper(new ClassNode(), collector));
    }
    return classes;
  }

  private void addOwn(ClassNode type) {
    own.put(type.name, type);
    nodes.put(type.name, Optional.of(type));
  }

  /** The folder or jar that a class is in, or nothing. */
  private static String homeOf(ClassLoader loader, String name) {
    URL file = loader.getResource(name + ".class");
    // By counting folders, since an address escapes some characters of a name.
    return file == null
        ? ""
        : file.toString().replaceFirst("(/[^/]*){" + name.split("/", -1).length + "}$", "");
  }

  /** The game's own, as against its libraries'. */
  public Collection<ClassNode> own() {
    return own.values();
  }

  public boolean isOwn(ClassNode type) {
    return own.containsKey(type.name);
  }

  public boolean isEngine(String name) {
    return name.startsWith("dev/pekoe/")
        && inEngine.computeIfAbsent(
            name, key -> homeOf(World.class.getClassLoader(), key).equals(ENGINE_HOME));
  }

  /** Whether a class is the game's or a library's, so that its code is followed. */
  public boolean isReadable(String name) {
    return !isEngine(name) && !name.startsWith("org/teavm/") && find(name).isPresent();
  }

  /** A class outside the JDK, if it can be found. */
  public Optional<ClassNode> find(String name) {
    return nodes.computeIfAbsent(name, key -> isJdk(key) ? Optional.empty() : load(key));
  }

  /** The code that a call on an object of a type runs, unless it is the JDK's or the engine's. */
  public Optional<Method> resolve(String type, Member member) {
    return resolved.computeIfAbsent(
        List.of(type, member),
        key ->
            methodsOf(type)
                .filter(method -> !member.isConstructor() || method.owner().name.equals(type))
                .filter(
                    method ->
                        method.node().name.equals(member.name())
                            && method.node().desc.equals(member.descriptor()))
                // A class's method comes before any interface's default.
                .min(
                    Comparator.comparing(
                        method -> (method.owner().access & Opcodes.ACC_INTERFACE) != 0)));
  }

  /**
   * The methods by which a class implements or overrides those of a type of the JDK or the engine.
   */
  public List<Method> overrides(String type, String parent) {
    if (!isA(type, parent)) {
      return List.of();
    }
    return methodsOf(type)
        .map(Method::member)
        .filter(member -> member.isVirtual() && !existsInJdk(member.withOwner("java/lang/Object")))
        .filter(
            member ->
                lineage(parent).stream()
                    .anyMatch(
                        owner -> declares(owner, member) || existsInJdk(member.withOwner(owner))))
        .flatMap(member -> resolve(type, member).stream())
        .distinct()
        .toList();
  }

  private Stream<Method> methodsOf(String type) {
    return readableLineage(type)
        .flatMap(owner -> owner.methods.stream().map(node -> new Method(owner, node)))
        .filter(method -> method.node().instructions.size() > 0);
  }

  Optional<Field> field(String type, String name) {
    return readableLineage(type)
        .flatMap(owner -> owner.fields.stream().map(node -> new Field(owner, node)))
        .filter(field -> field.node().name.equals(name))
        .findFirst();
  }

  private Stream<ClassNode> readableLineage(String type) {
    return lineage(type).stream().filter(this::isReadable).flatMap(name -> find(name).stream());
  }

  /** Whether the game's code may run when a method of a type is called. */
  boolean canBeOverridden(String type) {
    Class<?> jdk = isJdk(type) ? ofJdk(type) : null;
    int access =
        jdk != null
            ? jdk.getModifiers()
            : find(type).map(node -> node.access).orElse(Opcodes.ACC_FINAL);
    return isReadable(type) || ((access & Opcodes.ACC_FINAL) == 0 && !type.startsWith("java/io/"));
  }

  /** Whether a method of an interface is one that a lambda supplies. */
  public boolean isAbstract(Member method) {
    return lineage(method.owner()).stream()
        .anyMatch(
            owner -> {
              Class<?> jdk = ofJdk(owner);
              return jdk == null
                  ? find(owner).stream()
                      .flatMap(type -> type.methods.stream())
                      .anyMatch(
                          own ->
                              own.name.equals(method.name())
                                  && (own.access & Opcodes.ACC_ABSTRACT) != 0)
                  : Stream.of(jdk.getMethods())
                      .anyMatch(
                          own ->
                              own.getName().equals(method.name())
                                  && (own.getModifiers() & Opcodes.ACC_ABSTRACT) != 0);
            });
  }

  public boolean isA(String name, String type) {
    return lineage(name).contains(type);
  }

  public boolean isA(String name, Class<?> type) {
    return lineage(name).contains(Type.getInternalName(type));
  }

  /** The member of the JDK that a call reaches, by its own name or by inheritance, if any. */
  public Optional<Member> inJdk(Member member) {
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
  public boolean declares(String owner, Member method) {
    return find(owner).stream()
        .flatMap(type -> type.methods.stream())
        .anyMatch(own -> own.name.equals(method.name()) && own.desc.equals(method.descriptor()));
  }

  /** A type and all that it extends or implements, classes first. */
  public List<String> lineage(String name) {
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

  public static Stream<String> lineage(Class<?> type) {
    Class<?> parent = type.isInterface() ? Object.class : type.getSuperclass();
    return Stream.concat(
            Stream.of(Type.getInternalName(type)),
            Stream.concat(Stream.ofNullable(parent), Stream.of(type.getInterfaces()))
                .flatMap(Classes::lineage))
        .distinct();
  }

  /** The JDK is read by reflection, since its class files may be newer than the parser. */
  public static @Nullable Class<?> ofJdk(String name) {
    try {
      return !name.matches("(javax?|jdk|sun|com/sun|org/w3c|org/xml)/.*")
          ? null
          : Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader());
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  public static boolean existsInJdk(Member method) {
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

  private Optional<ClassNode> load(String name) {
    try (InputStream in = libraries.getResourceAsStream(name + ".class")) {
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
