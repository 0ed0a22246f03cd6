package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;

/** Uses up a key that is brought to it, and is then on for good, as a {@link Switch} is. */
public record Lock(int channel, boolean open) implements Component {}
