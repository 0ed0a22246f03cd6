package probe;

import static probe.Log.attempt;
import static probe.Log.see;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** {@code Optional}, and its forms for numbers. */
final class Optionals {
  private Optionals() {}

  static void run() {
    for (Optional<String> text : List.of(Optional.of("a"), Optional.<String>empty())) {
      see(text.isPresent(), text.isEmpty(), text.equals(Optional.ofNullable(null)));
      see(text.orElse("b"), text.orElseGet(() -> "c"), text.or(() -> Optional.of("d")));
      see(attempt(() -> text.get()), attempt(() -> text.orElseThrow()));
      see(attempt(() -> text.orElseThrow(IllegalStateException::new)), text.stream().toList());
      see(text.map(a -> a + a), text.map(a -> null), text.filter(a -> a.isEmpty()));
      see(text.flatMap(a -> Optional.of(1)));
      text.ifPresent(a -> see(a));
      text.ifPresentOrElse(a -> see(a), () -> see("none"));
    }
    for (OptionalInt number : List.of(OptionalInt.of(0), OptionalInt.empty())) {
      see(number.isPresent(), number.isEmpty(), number.orElse(1), number.orElseGet(() -> 2));
      see(attempt(() -> number.getAsInt()), attempt(() -> number.orElseThrow()));
      number.ifPresent(n -> see(n));
    }
    for (OptionalLong number : List.of(OptionalLong.of(0), OptionalLong.empty())) {
      see(number.isPresent(), number.isEmpty(), number.orElse(1), number.orElseGet(() -> 2));
      see(attempt(() -> number.getAsLong()), attempt(() -> number.orElseThrow()));
      number.ifPresent(n -> see(n));
    }
    for (OptionalDouble number : List.of(OptionalDouble.of(-0.0), OptionalDouble.empty())) {
      see(number.isPresent(), number.isEmpty(), number.orElse(1), number.orElseGet(() -> 2));
      see(attempt(() -> number.getAsDouble()), attempt(() -> number.orElseThrow()));
      number.ifPresent(n -> see(n));
    }
  }
}
