package dev.pekoe.tools.check;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.tools.check.flow.Body;
import dev.pekoe.tools.check.flow.Classes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds what can make two runs of a game differ: operations that differ between runtimes, uses of
 * the JDK that are not {@link Proven} to agree, and state outside the world. It passes over what is
 * marked {@link DeterminismExempt}.
 */
public final class DeterminismCheck {
  private static final String GRAPHICS = Type.getDescriptor(Graphics.class);

  private DeterminismCheck() {}

  /** Checks the rules of each game among some class files or folders, or all of them if none is. */
  public static Report check(Path... places) throws IOException {
    Classes classes = Classes.in(places);
    List<ClassNode> games = Rules.gamesIn(classes);
    if (games.isEmpty()) {
      return checkAll(classes);
    }
    Report all = check(new Rules(classes, games), false);
    Stream<String> differing =
        Stream.concat(all.differing().stream(), checkRepeated(classes).differing().stream());
    return new Report(differing.distinct().toList(), all.unproven());
  }

  /** Checks every method that takes no {@link Graphics}, whatever calls it. */
  public static Report checkAll(Path... places) throws IOException {
    return checkAll(Classes.in(places));
  }

  /** Checks the operations that one game's rules can reach. */
  public static Report check(Class<?> game) throws IOException {
    Classes classes = Classes.reachedFrom(Type.getInternalName(game), game.getClassLoader());
    return check(
        new Rules(classes, List.of(classes.find(Type.getInternalName(game)).orElseThrow())), false);
  }

  /** Checks those of a program's games whose runs are replayed, continued or played online. */
  static Report checkRepeated(Classes classes) throws IOException {
    List<ClassNode> games =
        Rules.gamesIn(classes).stream().filter(game -> Rules.areRepeated(classes, game)).toList();
    return games.isEmpty()
        ? new Report(List.of(), List.of())
        : check(new Rules(classes, games), true);
  }

  private static Report check(Rules rules, boolean withState) throws IOException {
    Report code = new ReachedCode(rules).report();
    List<String> state = withState ? new KeptState(rules).find() : List.of();
    return new Report(
        Stream.concat(code.differing().stream(), state.stream()).toList(), code.unproven());
  }

  private static Report checkAll(Classes classes) throws IOException {
    HashOrder order = new HashOrder(classes);
    CallRules rules = new CallRules(classes, order, Proven.read());
    Set<String> differing = new LinkedHashSet<>();
    Set<String> unproven = new LinkedHashSet<>();
    for (ClassNode type : classes.own()) {
      for (MethodNode method : type.methods) {
        if (!Exemptions.covers(type, method)
            && !Exemptions.holdsFor(type, method, outer -> outer.desc.contains(GRAPHICS))) {
          new MethodScan(rules, order, type, method)
              .run(
                  (instruction, finding) ->
                      (finding.differs() ? differing : unproven)
                          .add(finding.at(Body.place(type, instruction))));
        }
      }
    }
    return new Report(List.copyOf(differing), List.copyOf(unproven));
  }
}
