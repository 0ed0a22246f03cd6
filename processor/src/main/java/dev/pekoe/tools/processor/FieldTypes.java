package dev.pekoe.tools.processor;

import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Reads the types of one record's fields, at every depth, and refuses those that cannot be kept.
 */
final class FieldTypes {
  /** Its message names the field, and says what to use instead. */
  static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
      super(message);
    }
  }

  private final Elements elements;
  private final Variants variants;
  private final TypeElement root;

  /** The records and sealed interfaces that are being read, outermost first. */
  private final List<Element> open = new ArrayList<>();

  FieldTypes(ProcessingEnvironment environment, TypeElement root) {
    elements = environment.getElementUtils();
    variants = new Variants(environment);
    this.root = root;
  }

  FieldType read() throws Refusal {
    return record("", root, root.getSimpleName().toString());
  }

  private FieldType record(String field, TypeElement type, String path) throws Refusal {
    requireNotGeneric(type, path);
    if (isInsideItself(type)) {
      throw new Refusal(
          path
              + " is "
              + type
              + ", which would be inside itself. Make its parts into entities, or keep them in one"
              + " list and refer to them by index.");
    }
    open.add(type);
    List<FieldType> parts = new ArrayList<>();
    for (RecordComponentElement part : type.getRecordComponents()) {
      String name = part.getSimpleName().toString();
      parts.add(read(name, part.asType(), path + "." + name));
    }
    open.remove(open.size() - 1);
    return new FieldType(field, type.toString(), "RECORD", hasPackage(type), parts);
  }

  /** A record may come again beyond a sealed interface, which ends the reading when it does too. */
  private boolean isInsideItself(TypeElement record) {
    return open.contains(record)
        && open.subList(open.lastIndexOf(record), open.size()).stream()
            .noneMatch(type -> type.getKind().isInterface());
  }

  private FieldType sealed(String field, TypeElement type, String path) throws Refusal {
    requireNotGeneric(type, path);
    List<FieldType> parts = new ArrayList<>();
    if (!open.contains(type)) {
      open.add(type);
      for (TypeElement variant : variants.of(type)) {
        String name = variant.getSimpleName().toString();
        String permits = path + " is " + type + ", which permits ";
        if (variant.getKind() != ElementKind.RECORD) {
          throw new Refusal(
              permits + variant + ". Make that a record, with no fields if it needs none.");
        } else if (parts.stream().anyMatch(other -> other.field().equals(name))) {
          throw new Refusal(permits + "two records named " + name + ". Rename one of them.");
        }
        requireVisible(variant);
        parts.add(record(name, variant, path + "." + name));
      }
      open.remove(open.size() - 1);
    }
    return new FieldType(field, type.toString(), "SEALED", hasPackage(type), parts);
  }

  private static void requireNotGeneric(TypeElement type, String path) throws Refusal {
    if (!type.getTypeParameters().isEmpty()) {
      throw new Refusal(path + " is " + type + ", which must not have type parameters.");
    }
  }

  private FieldType read(String field, TypeMirror type, String path) throws Refusal {
    TypeElement element =
        type instanceof DeclaredType declared ? (TypeElement) declared.asElement() : null;
    String name = element == null ? type.toString() : element.toString();
    String kind = kindOf(name, field.isEmpty());
    if (kind != null) {
      return new FieldType(field, name, kind, element != null, List.of());
    } else if (name.equals("java.util.List")) {
      List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
      if (arguments.isEmpty()) {
        throw new Refusal(path + " is a raw List. Say what it holds, as in List<Integer>.");
      }
      return new FieldType(
          field, name, "LIST", true, List.of(read("", arguments.get(0), path + "[]")));
    } else if (element != null && element.getKind() == ElementKind.ENUM) {
      requireVisible(element);
      return new FieldType(field, name, "ENUM", hasPackage(element), List.of());
    } else if (element != null && element.getKind() == ElementKind.RECORD) {
      requireVisible(element);
      return record(field, element, path);
    } else if (element != null && Variants.isSealedInterface(element)) {
      requireVisible(element);
      return sealed(field, element, path);
    }
    throw new Refusal(path + " is " + name + ". " + advice(type, name, field.isEmpty()));
  }

  private static @Nullable String kindOf(String name, boolean inList) {
    return switch (name) {
      case "double" -> "DOUBLE";
      case "int" -> "INT";
      case "long" -> "LONG";
      case "float" -> "FLOAT";
      case "boolean" -> "BOOLEAN";
      case "java.lang.Double" -> inList ? "DOUBLE" : null;
      case "java.lang.Integer" -> inList ? "INT" : null;
      case "java.lang.Long" -> inList ? "LONG" : null;
      case "java.lang.Float" -> inList ? "FLOAT" : null;
      case "java.lang.Boolean" -> inList ? "BOOLEAN" : null;
      case "java.lang.String" -> "STRING";
      case "dev.pekoe.ecs.Entity" -> "ENTITY";
      default -> null;
    };
  }

  private static String advice(TypeMirror type, String name, boolean inList) {
    String whole = inList ? "Integer" : "int";
    if (type instanceof ArrayType) {
      return "Use a List: an array could change after it is stored.";
    } else if (name.startsWith("?")) {
      return "Name the type of the elements, without a wildcard.";
    }
    return switch (name.replace("java.lang.", "").replace("java.util.", "")) {
      case "Float" -> "Use float.";
      case "Long" -> "Use long.";
      case "byte", "short", "char", "Byte", "Short", "Character", "Integer" -> "Use " + whole + ".";
      case "Double" -> "Use double.";
      case "Boolean" -> "Use boolean.";
      case "ArrayList", "LinkedList", "Collection", "Set", "HashSet", "EnumSet" ->
          "Declare it as a List.";
      case "Map", "HashMap", "EnumMap" -> "Use a List of records, each with a key and a value.";
      default ->
          "Use double, float, int, long, boolean, an enum, String, Entity, a record, a sealed"
              + " interface of records, or a List of those.";
    };
  }

  private void requireVisible(TypeElement type) throws Refusal {
    boolean near = elements.getPackageOf(type).equals(elements.getPackageOf(root));
    for (Element at = type; at instanceof TypeElement; at = at.getEnclosingElement()) {
      if (near
          ? at.getModifiers().contains(Modifier.PRIVATE)
          : !at.getModifiers().contains(Modifier.PUBLIC)) {
        throw new Refusal(
            type
                + (near ? " must not be private" : " must be public")
                + ", since "
                + root.getSimpleName()
                + "'s columns need to see it");
      }
    }
  }

  private boolean hasPackage(TypeElement type) {
    return !elements.getPackageOf(type).isUnnamed();
  }
}
