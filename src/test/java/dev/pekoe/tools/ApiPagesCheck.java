package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.pekoe.internal.Internal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Holds the Javadoc to the classes: all of the API, and nothing that is marked internal. */
final class ApiPagesCheck {
  private ApiPagesCheck() {}

  static void run(Path first) throws IOException {
    assertThat(first).content().contains("href=\"dev/pekoe/app/Game.html\"");
    assertThat(first.resolveSibling("package-search-index.js"))
        .content()
        .contains("dev.pekoe.testkit")
        .doesNotContain("internal", "tools", "arcade");

    for (JavaClass type :
        new ClassFileImporter().importPaths("target/classes", "testkit/target/classes")) {
      if (type.getName().matches("dev\\.pekoe\\.(?!internal)\\w+\\.\\w+(?<!Columns)")
          && type.getModifiers().contains(JavaModifier.PUBLIC)) {
        Path page = first.resolveSibling(type.getName().replace('.', '/') + ".html");
        if (type.isAnnotatedWith(Internal.class)) {
          assertThat(page).doesNotExist();
        } else {
          checkMethods(type, Files.readString(page));
        }
      }
    }
  }

  /** An internal method may share its name with one of the API, so the sections are counted. */
  private static void checkMethods(JavaClass type, String page) {
    assertThat(page).as(type.getName()).doesNotContain("/internal/", ">@Internal<");
    List<JavaMethod> api =
        type.getAllMethods().stream()
            // Javadoc shows what a package-private superclass declares as the class's own.
            .filter(
                method ->
                    method.getOwner().equals(type)
                        || !method.getOwner().getModifiers().contains(JavaModifier.PUBLIC))
            .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
            .filter(method -> !method.isAnnotatedWith(Internal.class))
            .filter(method -> !method.getModifiers().contains(JavaModifier.SYNTHETIC))
            .toList();
    for (JavaMethod method : type.getMethods()) {
      String name = method.getName();
      String section = "<section class=\"detail\" id=\"" + name + "(";
      assertThat(Pattern.compile(section, Pattern.LITERAL).matcher(page).results())
          .as(method.getFullName())
          .hasSize((int) api.stream().filter(other -> other.getName().equals(name)).count());
    }
  }
}
