package dev.pekoe;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasAnnotations;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.internal.Internal;
import dev.pekoe.tools.check.DeterminismCheck;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.web.Launcher;
import dev.pekoe.web.internal.page.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final String COLLISION_STAGES = "dev.pekoe.collision.internal";
  private static final List<String> LAYERS =
      List.of(
          "internal",
          "math",
          "diagnostics",
          "ecs",
          "motion",
          "collision",
          "input",
          "assets",
          "graphics",
          "lights",
          "maps",
          "data",
          "physics",
          "platformer",
          "audio",
          "ui",
          "editor",
          "app",
          "scenes",
          "replay",
          "web",
          "tools",
          "testkit",
          "arcade");

  /** It implements the public interfaces of ecs that a service writes to, and so names them. */
  private static final String STATE = "dev.pekoe.ecs.internal.state";

  private static final String SHELL = "dev.pekoe.app.internal.shell..";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importPaths(
              "target/classes",
              "processor/target/classes",
              "build/target/classes",
              "testkit/target/classes",
              "maven-plugin/target/classes",
              "arcade/target/classes");

  @Test
  void importsPointUpTheListOfPackages() {
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      String[] below =
          LAYERS.stream()
              .skip(i + 1)
              .map(name -> "dev.pekoe." + name + "..")
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("dev.pekoe." + LAYERS.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(below)
          .check(CLASSES);
    }
  }

  /** {@code CameraRig.within(Bounds)} is released API. */
  @Test
  void graphicsKnowsNothingOfCollisionButTheBoundsOfACameraRig() {
    assertThat(
            CLASSES.stream()
                .filter(type -> type.getPackageName().startsWith("dev.pekoe.graphics"))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(
                    use -> use.getTargetClass().getPackageName().startsWith("dev.pekoe.collision"))
                .map(
                    use ->
                        use.getOriginClass().getSimpleName()
                            + " uses "
                            + use.getTargetClass().getSimpleName()))
        .containsOnly("CameraRig uses Bounds");
  }

  @Test
  void oneClassOfLightsKnowsCollision() {
    noClasses()
        .that()
        .resideInAPackage("dev.pekoe.lights")
        .and()
        .doNotHaveSimpleName("SolidShadows")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.pekoe.collision..")
        .check(CLASSES);
  }

  @Test
  void onlyWebAndToolsKnowTeaVm() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.pekoe.web..", "dev.pekoe.tools..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.teavm..")
        .check(CLASSES);
  }

  @Test
  void onlyTheLauncherKnowsTheBrowser() {
    noClasses()
        .that()
        .resideInAPackage("dev.pekoe.arcade..")
        .and()
        .doNotHaveSimpleName("ArcadeLauncher")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.pekoe.web..")
        .check(CLASSES);
  }

  @Test
  void gamesUseOnlyThePublicApi() {
    List<String> uses =
        CLASSES.stream()
            .filter(
                type ->
                    type.getPackageName().startsWith("dev.pekoe.arcade")
                        && !type.getName().contains("Columns"))
            .flatMap(type -> type.getAccessesFromSelf().stream())
            .filter(
                access ->
                    access.getTargetOwner().getPackageName().contains(".internal")
                        || access.getTargetOwner().isAnnotatedWith(Internal.class)
                        || access.getTarget().isAnnotatedWith(Internal.class))
            .map(access -> access.getDescription())
            .toList();
    assertThat(uses).isEmpty();
  }

  @Test
  void noPackagesImportEachOtherAtAnyDepth() {
    slices()
        .matching("dev.pekoe.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            resideInAPackage("dev.pekoe.physics.internal"), resideInAPackage("dev.pekoe.physics"))
        .ignoreDependency(resideInAPackage(STATE), resideInAPackage("dev.pekoe.ecs"))
        .ignoreDependency(
            resideInAPackage(COLLISION_STAGES + ".."), resideInAPackage("dev.pekoe.collision"))
        .check(CLASSES);
  }

  @Test
  void schemasKnowNothingOfAWorld() {
    noClasses()
        .that()
        .resideInAPackage("dev.pekoe.ecs.internal.schema")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.pekoe.ecs")
        .check(CLASSES);
  }

  @Test
  void theStateClassesKnowNoWorldAndNoSchema() {
    noClasses()
        .that()
        .resideInAPackage(STATE)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(World.class, Table.class)
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("dev.pekoe.ecs.internal.schema")
        .check(CLASSES);
  }

  @Test
  void onlyThePageAndTheToolsKnowTheShell() {
    noClasses()
        .that()
        .resideOutsideOfPackages(SHELL, "dev.pekoe.web..", "dev.pekoe.tools..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(SHELL)
        .check(CLASSES);
  }

  @Test
  void whatIsInternalToAppIsRuntimeOrShellOrAGamesDeclaration() {
    assertThat(
            CLASSES.stream()
                .map(type -> type.getPackageName())
                .filter(name -> name.startsWith("dev.pekoe.app.internal."))
                .map(name -> name.replaceAll("dev.pekoe.app.internal.(\\w+).*", "$1")))
        .containsOnly("runtime", "shell", "listing", "progress");
  }

  @Test
  void theStagesOfCollisionImportOnlyEarlierOnesAndNoFacade() {
    List<String> stages =
        Stream.of("lists geometry broadphase contact tiles query mover bounce".split(" "))
            .map(stage -> COLLISION_STAGES + "." + stage)
            .toList();
    for (int i = 0; i < stages.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(COLLISION_STAGES, stages.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(stages.stream().skip(i + 1).toArray(String[]::new))
          .orShould()
          .dependOnClassesThat()
          .belongToAnyOf(Collisions.class, CollisionEvents.class, Space.class, Response.class)
          .check(CLASSES);
    }
    assertThat(CLASSES.stream().map(JavaClass::getPackageName))
        .filteredOn(name -> name.startsWith(COLLISION_STAGES + "."))
        .hasSameElementsAs(stages);
  }

  @Test
  void geometryKnowsNoWorld() {
    noClasses()
        .that()
        .resideInAPackage(COLLISION_STAGES + ".geometry")
        .should()
        .dependOnClassesThat(
            belongToAnyOf(World.class, Table.class).or(resideInAPackage("dev.pekoe.collision")))
        .check(CLASSES);
  }

  @Test
  void oneClassReadsColliders() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.pekoe.collision..", "dev.pekoe.web..")
        .and()
        .haveNameNotMatching(".*\\.(ColliderKind|(Circle)?Collider(Columns.*)?)")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.(Circle)?Collider(Columns)?")
        .check(CLASSES);
  }

  @Test
  void everyPackageIsInALayer() {
    assertThat(
            CLASSES.stream()
                .filter(type -> !type.getSimpleName().equals("package-info"))
                .map(type -> type.getPackageName().replaceAll("dev.pekoe.(\\w+).*", "$1")))
        .isSubsetOf(LAYERS);
  }

  @Test
  void onlyTheLauncherIsHandedTheWholePage() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Page.class, Launcher.class)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Page.class)
        .check(CLASSES);
  }

  @Test
  void whateverIsMarkedInternalSaysWhoNeedsIt() {
    assertThat(CLASSES.stream().flatMap(ArchitectureTest::withCodeUnits))
        .filteredOn(element -> element.isAnnotatedWith(Internal.class))
        .isNotEmpty()
        .filteredOn(element -> element.getAnnotationOfType(Internal.class).value().isBlank())
        .isEmpty();
  }

  private static Stream<HasAnnotations<?>> withCodeUnits(JavaClass type) {
    return Stream.concat(Stream.of(type), type.getCodeUnits().stream());
  }

  @Test
  void anOptionalPartIsListedAsAServiceAndNamedByNothingElse() throws IOException {
    StringBuilder listed = new StringBuilder();
    for (Path list : Folders.filesIn(Path.of("target/classes/META-INF/services"))) {
      listed.append(Files.readString(list));
    }
    assertThat(
            CLASSES.stream()
                .filter(
                    type ->
                        type.isAnnotatedWith(InstalledBy.class)
                            && !type.getPackageName().contains(".arcade")))
        .hasSizeGreaterThan(20)
        .allSatisfy(
            part -> {
              assertThat(listed.toString().lines()).contains(part.getName());
              assertThat(part.getDirectDependenciesToSelf())
                  .allMatch(use -> isSameFile(use.getOriginClass(), part));
            });
  }

  private static boolean isSameFile(JavaClass one, JavaClass other) {
    return one.getName()
        .replaceFirst("\\$.*", "")
        .equals(other.getName().replaceFirst("\\$.*", ""));
  }

  @Test
  void aClassIsFinalUnlessItIsExtended() {
    assertThat(
            CLASSES.stream()
                .filter(
                    type ->
                        type.isTopLevelClass()
                            && !type.isInterface()
                            && !type.getPackageName().contains(".tools")
                            && type.getSubclasses().isEmpty()))
        .allMatch(type -> type.getModifiers().contains(JavaModifier.FINAL));
  }

  @Test
  void noGameImportsAnother() {
    slices().matching("dev.pekoe.arcade.(*)..").should().notDependOnEachOther().check(CLASSES);
  }

  @Test
  void staticFieldsAreFinal() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }

  @Test
  void theEngineIsCompiledWithoutTheArcade() throws IOException {
    assertThat(Path.of("target/classes/dev/pekoe/arcade")).doesNotExist();
    assertThat(
            Files.readString(
                Path.of("target/classes/META-INF/services/dev.pekoe.ecs.internal.schema.Schema")))
        .contains("Position")
        .doesNotContain("arcade");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "math",
        "diagnostics",
        "ecs",
        "motion",
        "collision",
        "input",
        "graphics",
        "lights",
        "maps",
        "data",
        "physics",
        "platformer",
        "audio",
        "ui",
        "app",
        "scenes",
        "replay",
        "arcade"
      })
  void simulationCodeUsesNothingThatDiffersBetweenRuntimes(String layer) throws IOException {
    Path classes =
        Path.of(
            layer.equals("arcade") ? "arcade/target/classes" : "target/classes",
            "dev/pekoe",
            layer);
    assertThat(DeterminismCheck.checkAll(classes).lines()).isEmpty();
  }
}
