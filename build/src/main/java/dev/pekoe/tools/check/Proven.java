package dev.pekoe.tools.check;

import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.Member;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The members of the JDK that a test has shown to agree on the JVM and in every build.
 *
 * <p>A method is listed once, under the widest type that has it: {@code Collection.removeIf} stands
 * for {@code ArrayDeque.removeIf} too. That is sound because the method was tried on every class
 * whose constructor is listed, and an object of any other class is reported where it is made.
 */
record Proven(Set<String> fullNames) {
  static Proven read() throws IOException {
    try (InputStream list =
        Objects.requireNonNull(Proven.class.getResourceAsStream("proven.txt"))) {
      return new Proven(
          new String(list.readAllBytes(), StandardCharsets.UTF_8)
              .lines()
              .collect(Collectors.toSet()));
    }
  }

  boolean has(Member member) {
    return spellings(member).stream().anyMatch(spelling -> fullNames.contains(spelling.fullName()));
  }

  /**
   * The member under each type that may list it. A final class speaks only for itself, since {@code
   * Integer.intValue} says nothing of {@code Double.intValue}.
   */
  static List<Member> spellings(Member member) {
    Class<?> owner = Classes.ofJdk(member.owner());
    if (owner == null || !member.isVirtual() || Modifier.isFinal(owner.getModifiers())) {
      return List.of(member);
    }
    return Classes.lineage(owner).map(member::withOwner).toList();
  }
}
