package dev.pekoe.tools.check;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * A method, constructor or field as bytecode names it, with an owner like {@code java/util/List}.
 */
record Member(String owner, String name, String descriptor, boolean isStatic) {
  Member withOwner(String type) {
    return new Member(type, name, descriptor, isStatic);
  }

  boolean isConstructor() {
    return name.equals("<init>");
  }

  /** Whether the code that runs depends on the object that it is called on. */
  boolean isVirtual() {
    return !isStatic && !isConstructor();
  }

  /** Such as {@code java.util.List.add(int,Object)} or {@code java.util.ArrayList.new()}. */
  String fullName() {
    String parameters =
        descriptor.startsWith("(")
            ? Stream.of(Type.getArgumentTypes(descriptor))
                .map(type -> simple(type.getClassName()))
                .collect(Collectors.joining(",", "(", ")"))
            : "";
    return owner.replace('/', '.') + "." + (isConstructor() ? "new" : name) + parameters;
  }

  /** The same without the package. */
  String shortName() {
    return fullName().substring(owner.lastIndexOf('/') + 1);
  }

  /** Drops the package from a class's name, whether that has dots or slashes. */
  static String simple(String type) {
    return type.replaceFirst(".*[./]", "");
  }
}
