package dev.pekoe.tools.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/** Finds component and state records, checks them, and writes and lists their column classes. */
@SupportedAnnotationTypes("*")
public final class ComponentProcessor extends AbstractProcessor {
  private static final String COMPONENT = "dev.pekoe.ecs.Component";
  private static final String STATE = "dev.pekoe.ecs.State";

  /** By the name of the generated class. */
  private final Map<String, ColumnsSource> written = new TreeMap<>();

  /** For the compiler. */
  public ComponentProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    try {
      for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
        visit(type);
      }
      if (round.processingOver() && !written.isEmpty()) {
        writeList();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return false;
  }

  private void visit(TypeElement type) throws IOException {
    boolean state = isA(type, STATE);
    if ((state || isA(type, COMPONENT)) && !type.getKind().isInterface() && isStorable(type)) {
      generate(type, state);
    }
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      visit(nested);
    }
  }

  private boolean isA(TypeElement type, String name) {
    TypeElement marker = processingEnv.getElementUtils().getTypeElement(name);
    return marker != null && processingEnv.getTypeUtils().isSubtype(type.asType(), marker.asType());
  }

  private boolean isStorable(TypeElement type) {
    String problem = null;
    if (type.getKind() != ElementKind.RECORD) {
      problem = "must be a record";
    } else if (isA(type, STATE) && isA(type, COMPONENT)) {
      problem = "must be a Component or a State, not both";
    } else if (!type.getTypeParameters().isEmpty()) {
      problem = "must not have type parameters";
    } else if (isWithin(type, Modifier.PRIVATE)) {
      problem = "must not be private or inside a private class, since its columns need to see it";
    }
    if (problem != null) {
      error(type, type.getSimpleName() + " " + problem);
    }
    return problem == null;
  }

  private static boolean isWithin(Element element, Modifier modifier) {
    Element outer = element.getEnclosingElement();
    return element.getModifiers().contains(modifier)
        || (outer != null && isWithin(outer, modifier));
  }

  private void generate(TypeElement type, boolean state) throws IOException {
    PackageElement home = processingEnv.getElementUtils().getPackageOf(type);
    FieldType whole;
    try {
      whole = new FieldTypes(processingEnv, type).read();
    } catch (FieldTypes.Refusal refusal) {
      error(type, String.valueOf(refusal.getMessage()));
      return;
    }
    ColumnsSource source =
        new ColumnsSource(
            home.getQualifiedName().toString(),
            type.getSimpleName().toString(),
            type.getQualifiedName().toString(),
            type.getModifiers().contains(Modifier.PUBLIC),
            state,
            whole,
            home.getEnclosedElements().stream()
                .map(neighbour -> neighbour.getSimpleName().toString())
                .collect(Collectors.toSet()));
    write(source, type);
  }

  private void write(ColumnsSource source, TypeElement type) throws IOException {
    ColumnsSource rival = written.putIfAbsent(source.className(), source);
    if (rival != null) {
      error(
          type,
          source.record()
              + " has the same simple name as "
              + rival.record()
              + ". Rename one of them.");
      return;
    }
    try (Writer out =
        processingEnv.getFiler().createSourceFile(source.className(), type).openWriter()) {
      out.write(source.text());
    } catch (FilerException e) {
      error(
          type,
          source.record()
              + " needs the name "
              + source.className()
              + " for its columns. Rename one of them.");
    }
  }

  private void writeList() throws IOException {
    String path = "META-INF/services/dev.pekoe.ecs.internal.schema.Schema";
    try (Writer out =
        processingEnv
            .getFiler()
            .createResource(StandardLocation.CLASS_OUTPUT, "", path)
            .openWriter()) {
      for (ColumnsSource source : written.values()) {
        out.write(source.serviceName() + "\n");
      }
    }
  }

  private void error(Element where, String message) {
    processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, where);
  }
}
