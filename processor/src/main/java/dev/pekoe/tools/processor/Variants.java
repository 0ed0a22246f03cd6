package dev.pekoe.tools.processor;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** Lists what a sealed interface permits. Hashes hold each one's place, so no name may sway it. */
final class Variants {
  private final @Nullable Trees trees;

  Variants(ProcessingEnvironment environment) {
    trees = treesOf(environment);
  }

  static boolean isSealedInterface(TypeElement type) {
    return type.getKind().isInterface() && type.getModifiers().contains(Modifier.SEALED);
  }

  /** A sealed interface among them stands for all that it permits. */
  List<TypeElement> of(TypeElement sealed) {
    return permitted(sealed).stream()
        .flatMap(type -> isSealedInterface(type) ? of(type).stream() : Stream.of(type))
        .distinct()
        .toList();
  }

  private List<TypeElement> permitted(TypeElement sealed) {
    List<TypeElement> types = new ArrayList<>();
    sealed
        .getPermittedSubclasses()
        .forEach(type -> types.add((TypeElement) ((DeclaredType) type).asElement()));
    Trees sources = trees;
    ClassTree source = sources == null ? null : sources.getTree(sealed);
    if (sources != null && source != null && source.getPermitsClause().isEmpty()) {
      // Without a clause, javac lists them as it meets them, which another file's import can
      // change.
      types.sort(Comparator.comparingLong(type -> startOf(sources, type)));
    }
    return types;
  }

  private static long startOf(Trees sources, TypeElement type) {
    TreePath path = sources.getPath(type);
    return sources.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
  }

  /** Null in an editor's own compiler. */
  private static @Nullable Trees treesOf(ProcessingEnvironment environment) {
    try {
      return Trees.instance(environment);
    } catch (IllegalArgumentException notJavac) {
      return null;
    }
  }
}
