package dev.pekoe.tools.processor;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Spells types in one generated class. A qualified name is not always safe: Java takes its first
 * word for a field or a class of that name, if there is one, before it thinks of a package.
 */
final class TypeNames {
  private final Set<String> fields;
  private final Set<String> neighbours;
  private final Set<String> unpackaged;
  private final Map<String, String> imports = new TreeMap<>();

  /**
   * Takes the names of the class's fields, of the classes in its package, and of the types that it
   * uses from the unnamed package, which cannot be imported.
   */
  TypeNames(Set<String> fields, Set<String> neighbours, Set<String> unpackaged) {
    this.unpackaged = unpackaged;
    this.fields = fields;
    this.neighbours = neighbours;
  }

  /** Where only a type can stand. No field hides it there, and nothing does in an import. */
  String type(String qualified) {
    if (unpackaged.contains(qualified) || !neighbours.contains(firstWord(qualified))) {
      return qualified;
    }
    // If its own simple name is needed for another type, that of a class around it may be free.
    for (String outer = qualified;
        outer.contains(".");
        outer = outer.substring(0, outer.lastIndexOf('.'))) {
      if (tryImport(outer)) {
        return qualified.substring(outer.lastIndexOf('.') + 1);
      }
    }
    return qualified;
  }

  private boolean tryImport(String qualified) {
    String simple = qualified.substring(qualified.lastIndexOf('.') + 1);
    return unpackaged.stream().noneMatch(own -> firstWord(own).equals(simple))
        && imports.computeIfAbsent(simple, free -> qualified).equals(qualified);
  }

  /** Before a static member. A cast is a place where only a type can stand. */
  String owner(String qualified) {
    String type = type(qualified);
    return fields.contains(firstWord(type)) ? "((" + type + ") null)" : type;
  }

  /** The lines that the names given out so far rely on. */
  String imports() {
    return imports.values().stream()
        .map(type -> "import " + type + ";\n")
        .collect(Collectors.joining());
  }

  private static String firstWord(String name) {
    return name.split("\\.", 2)[0];
  }

  /** A name for something of the generated class's own, which hides none of the author's. */
  static String unlike(Set<String> taken, String wanted) {
    return taken.contains(wanted) ? unlike(taken, wanted + "_") : wanted;
  }
}
