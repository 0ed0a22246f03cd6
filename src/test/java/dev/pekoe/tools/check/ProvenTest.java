package dev.pekoe.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.Member;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Ties the list of proven members to the probe, which {@code SameEverywhereTest} runs. */
class ProvenTest {
  private static final Map<Member, Set<Class<?>>> CALLED = new HashMap<>();
  private static Classes classes;

  @BeforeAll
  static void runTheProbe() throws IOException, ReflectiveOperationException {
    classes = Classes.in(Path.of("target/test-classes/probe"));
    ProbeCalls.record()
        .forEach(
            (call, receivers) ->
                classes
                    .inJdk(call)
                    .filter(member -> !CallRules.runsNoJdkCode(classes, member))
                    .ifPresent(
                        member ->
                            CALLED
                                .computeIfAbsent(widest(member), key -> new HashSet<>())
                                .addAll(receivers)));
  }

  @Test
  void theListIsExactlyWhatTheProbeCalls() throws IOException {
    Set<String> called =
        CALLED.keySet().stream()
            .map(Member::fullName)
            .collect(Collectors.toCollection(TreeSet::new));
    Files.writeString(Path.of("target/proven.txt"), String.join("\n", called) + "\n");
    assertThat(Proven.read().fullNames())
        .as("proven.txt, which target/proven.txt replaces once SameEverywhereTest passes")
        .containsExactlyInAnyOrderElementsOf(called);
  }

  @Test
  void eachListedMethodIsTriedOnEveryCollectionThatMayBeMade() {
    Map<String, Set<Class<?>>> tried = new HashMap<>();
    CALLED.forEach(
        (member, on) ->
            tried.computeIfAbsent(member.fullName(), key -> new HashSet<>()).addAll(on));
    HashOrder order = new HashOrder(classes);
    Set<String> untried = new TreeSet<>();
    List<String> made =
        CALLED.keySet().stream()
            .filter(member -> member.isConstructor() && member.owner().startsWith("java/util/"))
            .map(Member::owner)
            .distinct()
            .toList();
    for (String type : made) {
      for (Member method : CALLED.keySet()) {
        boolean applies =
            method.isVirtual()
                && !method.owner().equals("java/lang/Object")
                && classes.lineage(type).contains(method.owner())
                && !(order.isHashed(type) && CallRules.WALKS.contains(method.name()));
        if (applies && !tried.get(method.fullName()).contains(Classes.ofJdk(type))) {
          untried.add(method.withOwner(type).shortName());
        }
      }
    }
    assertThat(made).contains("java/util/ArrayDeque", "java/util/PriorityQueue");
    assertThat(untried).isEmpty();
  }

  /** Java 21 put wider types above the collections, and the list must not depend on that. */
  private static Member widest(Member member) {
    List<Member> owners =
        Proven.spellings(member).stream()
            .filter(
                spelling ->
                    !spelling.owner().contains("Sequenced") && Classes.existsInJdk(spelling))
            .toList();
    return owners.stream()
        .filter(
            spelling -> owners.stream().filter(Proven.spellings(spelling)::contains).count() == 1)
        .reduce((first, second) -> second)
        .orElse(member);
  }
}
