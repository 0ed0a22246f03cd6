package dev.pekoe.tools.check.flow;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A method, constructor or field as bytecode names it, with an owner like {@code java/util/List}.
 */
public record Member(String owner, String name, String descriptor, boolean isStatic) {
  public static Member of(Handle handle) {
    return new Member(
        handle.getOwner(),
        handle.getName(),
        handle.getDesc(),
        handle.getTag() == Opcodes.H_INVOKESTATIC);
  }

  public Member withOwner(String type) {
    return new Member(type, name, descriptor, isStatic);
  }

  public boolean isConstructor() {
    return name.equals("<init>");
  }

  /** Whether the code that runs depends on the object that it is called on. */
  public boolean isVirtual() {
    return !isStatic && !isConstructor();
  }

  /** Such as {@code java.util.List.add(int,Object)} or {@code java.util.ArrayList.new()}. */
  public String fullName() {
    String parameters =
        descriptor.startsWith("(")
            ? Stream.of(Type.getArgumentTypes(descriptor))
                .map(type -> simple(type.getClassName()))
                .collect(Collectors.joining(",", "(", ")"))
            : "";
    return owner.replace('/', '.') + "." + (isConstructor() ? "new" : name) + parameters;
  }

  /** The same without the package. */
  public String shortName() {
    return fullName().substring(owner.lastIndexOf('/') + 1);
  }

  /** Drops the package from a class's name, whether that has dots or slashes. */
  public static String simple(String type) {
    return type.replaceFirst(".*[./]", "");
  }
}
