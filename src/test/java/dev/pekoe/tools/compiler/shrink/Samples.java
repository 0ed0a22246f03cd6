package dev.pekoe.tools.compiler.shrink;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Programs to shrink. Each text that starts with "dead" stands where no run can come. */
@SuppressWarnings({"UnusedVariable", "FieldCanBeFinal", "NullAway"}) // The faults are the samples.
final class Samples {
  private Samples() {}

  static final class Unset implements IntFunction<String> {
    private @Nullable Runnable feature;
    private boolean on;
    private int seats = 1;

    void install(Runnable installed) {
      feature = installed;
      on = true;
      seats = 2;
    }

    private static String describe(int seats) {
      return seats > 1 ? "dead: several seats" : "one seat";
    }

    @Override
    public String apply(int input) {
      if (on) {
        install(() -> System.out.println("dead: only a dead branch installs it"));
      }
      return (feature != null ? "dead: feature" : "plain") + describe(seats) + input;
    }
  }

  static final class Incremented implements IntFunction<String> {
    private int count;

    Incremented() {
      count++;
    }

    @Override
    public String apply(int input) {
      return "count " + count;
    }
  }

  static final class EnumsByClass implements IntFunction<String> {
    enum Listed {
      FIRST,
      SECOND
    }

    enum Parsed {
      ONLY
    }

    enum Sampled {
      CHOSEN,
      OTHER
    }

    @Override
    public String apply(int input) {
      return EnumSet.allOf(Listed.class)
          + " "
          + Parsed.valueOf("ONLY")
          + EnumSet.complementOf(EnumSet.of(Sampled.CHOSEN));
    }
  }

  static final class Kinds implements IntFunction<String> {
    sealed interface Shape {
      default @Nullable String label() {
        return null;
      }
    }

    record Box() implements Shape {}

    record Ring() implements Shape {
      @Override
      public String label() {
        return "dead: the label of a ring";
      }
    }

    enum Screen {
      MENU,
      DIALOG,
      PLAY
    }

    @Override
    public String apply(int input) {
      Shape shape = List.<Shape>of(new Box()).get(0);
      Screen screen = input % 2 == 0 ? Screen.MENU : Screen.PLAY;
      return switch (screen) {
            case PLAY -> "play";
            case DIALOG -> "dead: dialog";
            case MENU -> "menu";
          }
          + switch (Screen.values()[input % 3]) {
            case DIALOG -> "any dialog";
            default -> "any other";
          }
          + (screen == Screen.DIALOG ? "dead: compared" : "")
          + (shape instanceof Ring ? "dead: ring" : "box")
          + (shape.label() == null ? shape.toString() : "dead: labelled");
    }
  }

  static final class NeverFilled implements IntFunction<String> {
    private final List<String> help = new ArrayList<>();
    private final Map<String, Integer> options = Map.of();

    @Override
    public String apply(int input) {
      StringBuilder text = new StringBuilder();
      for (String line : new ArrayList<>(List.copyOf(help))) {
        text.append("dead: help").append(line);
      }
      return text + (options.isEmpty() && options.get("n") == null ? "none" : "dead: options");
    }
  }

  /** Each list is filled in a way of its own, and none may be taken for empty. */
  static final class FilledUnseen implements IntFunction<String> {
    private final List<String> supplied = new ArrayList<>();

    @Override
    public String apply(int input) {
      List<String> byJdk = new ArrayList<>();
      Collections.addAll(byJdk, "a");
      List<String> byReference = new ArrayList<>();
      List.of("b").forEach(byReference::add);
      List<String> inMap = new ArrayList<>();
      Map<String, List<String>> map = new HashMap<>();
      map.put("", inMap);
      map.values().forEach(list -> list.add("c"));
      List<String> inEntry = new ArrayList<>();
      new AbstractMap.SimpleEntry<>("", inEntry).getValue().add("d");
      List<String> byIterator = new ArrayList<>();
      byIterator.listIterator().add("e");
      Supplier<List<String>> supplier = () -> supplied;
      supplier.get().add("f");
      List<String> byLambda = new ArrayList<>();
      Consumer<List<String>> filler = list -> list.add("g");
      filler.accept(byLambda);
      List<String> either = new ArrayList<>();
      (input % 2 == 0 ? either : map.getOrDefault("", either)).add("h");
      List<String> copy = new ArrayList<>(byJdk);
      List<String> all = new ArrayList<>();
      all.addAll(copy);
      return "%d %d %d %d %d %d %d %d %d %d"
          .formatted(
              byJdk.size(),
              byReference.size(),
              inMap.size(),
              inEntry.size(),
              byIterator.size(),
              supplied.size(),
              byLambda.size(),
              either.size(),
              copy.size(),
              all.size());
    }
  }

  /** Reads fields before they are set, and after an exception. */
  static final class Early implements IntFunction<String> {
    private static int calls;

    private final String seen = describe();
    private final int limit;
    private int tries = 3;
    private long unread;

    Early() {
      limit = 5;
    }

    private String describe() {
      return (limit == 5 ? "set" : "unset") + (tries == 3 ? "set" : "unset");
    }

    private static int count() {
      calls++;
      return 1;
    }

    private static void refuse() {
      throw new IllegalStateException("refused");
    }

    @Override
    public String apply(int input) {
      int step = 0;
      unread = count();
      try {
        step = 1;
        tries = 12 / (input % 2);
        step = 2;
        refuse();
        return "dead: after a call that always throws";
      } catch (ArithmeticException | IllegalStateException e) {
        return seen + describe() + (step == 1 ? "one" : "two") + calls + e.getMessage();
      }
    }
  }

  /** Methods that only the JDK or a lambda's class calls. */
  static final class Callbacks implements IntFunction<String> {
    interface Named {
      @Nullable String name();

      default String loudly() {
        return name() == null ? "nobody" : name() + "!";
      }
    }

    static class Parent {
      public String get() {
        return "inherited";
      }
    }

    static final class Child extends Parent implements Supplier<String> {}

    record Key(int number) implements Comparable<Key>, Named {
      @Override
      public int compareTo(Key other) {
        return other.number - number;
      }

      @Override
      public @Nullable String name() {
        return null;
      }
    }

    @Override
    public String apply(int input) {
      IntFunction<Key> maker = Key::new;
      List<Key> keys = new ArrayList<>(List.of(new Key(1), maker.apply(input)));
      Collections.sort(keys);
      Named named = input % 2 == 0 ? keys.get(0) : () -> "a lambda";
      Supplier<String> child = new Child();
      return keys + named.loudly() + child.get() + (keys.get(0).number() == 1 ? "one" : "more");
    }
  }
}
