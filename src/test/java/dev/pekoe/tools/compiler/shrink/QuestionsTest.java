package dev.pekoe.tools.compiler.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.WholeProgram;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

class QuestionsTest {
  private static final String GAMES = Type.getInternalName(Games.class);
  private static final List<String> FOLLOWED =
      List.of(
          GAMES,
          Type.getInternalName(Solid.class),
          Type.getInternalName(Slide.class),
          Type.getInternalName(Position.class),
          Type.getInternalName(Velocity.class));

  /** Each method is a whole game, and {@code engine} runs beside it. */
  @SuppressWarnings("unused") // They are found by name.
  static final class Games {
    static void engine(Table table, List<String> log) {
      if (table.has(Solid.class)) {
        log.add("has");
      }
      if (WholeProgram.uses(Solid.class)) {
        log.add("uses");
      }
      if (WholeProgram.combines(Solid.class, Slide.class)) {
        log.add("combines");
      }
    }

    static void noSolids(World world) {
      world.spawn(new Slide());
    }

    static void marked(World world) {
      WholeProgram.markUsed(Solid.class);
    }

    static void apart(World world, Position at) {
      Entity hero = world.spawn(new Slide(), at);
      world.add(hero, new Velocity(1, 0));
      world.set(hero, new Slide());
      world.spawn(new Solid(), at, new Velocity(0, 0), solid());
    }

    static void together(World world) {
      world.spawn(new Slide(), solid());
    }

    static void togetherAmongMany(World world, Position at) {
      world.spawn(at, new Velocity(0, 0), solid(), new Slide());
    }

    static void inBulk(World world) {
      world.spawnMany(2, table -> {}, new Slide(), solid());
    }

    static void addedLater(World world) {
      world.add(world.spawn(new Slide()), solid());
    }

    static void addedToAll(World world) {
      world.spawn(solid());
      world.addAll(world.query(Position.class), new Slide());
    }

    static void eitherOfTwo(World world, boolean crate) {
      world.spawn(solid(), crate ? new Slide() : new Velocity(0, 0));
    }

    static void throughAnArray(World world) {
      Component[] parts = {solid(), new Velocity(0, 0)};
      Component[] alias = parts;
      alias[1] = new Slide();
      world.spawn(parts);
    }

    static void throughAList(World world) {
      world.spawn(List.<Component>of(solid(), new Slide()).toArray(new Component[0]));
    }

    static void byReference(World world) {
      BiConsumer<Entity, Component> adding = world::add;
      adding.accept(world.spawn(solid()), new Slide());
    }

    private static Solid solid() {
      return new Solid();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "noSolids, ''",
    "marked, has uses",
    "apart, has uses",
    "together, has uses combines",
    "togetherAmongMany, has uses combines",
    "inBulk, has uses combines",
    "addedLater, has uses combines",
    "addedToAll, has uses combines",
    "eitherOfTwo, has uses combines",
    "throughAnArray, has uses combines",
    "throughAList, has uses combines",
    "byReference, has uses combines"
  })
  void theEngineKeepsOnlyTheBranchesThatAGameCanNeed(String game, String kept) {
    Hierarchy classes = new Hierarchy(QuestionsTest::read, name -> true);
    List<MethodNode> methods = Objects.requireNonNull(classes.get(GAMES)).methods;
    Reachability program = new Reachability(classes, trigger -> List.of(), name -> false);
    MethodNode engine = named("engine", methods);
    program.enter(GAMES, engine.name, engine.desc);
    program.enter(GAMES, game, named(game, methods).desc);
    program.removeDeadCode();

    List<String> texts = new ArrayList<>();
    for (AbstractInsnNode step : engine.instructions) {
      if (step instanceof LdcInsnNode load && load.cst instanceof String text) {
        texts.add(text);
      }
    }
    assertThat(String.join(" ", texts)).isEqualTo(kept);
  }

  private static MethodNode named(String name, List<MethodNode> methods) {
    return methods.stream().filter(method -> method.name.equals(name)).findFirst().orElseThrow();
  }

  private static @Nullable ClassNode read(String name) {
    if (!FOLLOWED.contains(name)) {
      return null;
    }
    try {
      ClassNode type = new ClassNode();
      new ClassReader(name).accept(type, ClassReader.SKIP_FRAMES);
      return type;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
