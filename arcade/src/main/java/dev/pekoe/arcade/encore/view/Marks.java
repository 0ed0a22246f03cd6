package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/** Where each echo's take ended, oldest first. No rule reads it: it shows where they are going. */
public record Marks(List<Position> places) implements State {
  static final Marks NONE = new Marks(List.of());

  static void note(World world) {
    for (Cue cue : world.events(Cue.class)) {
      if (cue.kind() == Cue.Kind.ENCORE) {
        List<Position> before = world.state(Marks.class).places();
        int kept = Math.min(before.size(), Takes.of(world).echoes().size() - 1);
        List<Position> places = new ArrayList<>(before.subList(0, kept));
        places.add(cue.at());
        world.setState(new Marks(places));
      }
    }
  }
}
