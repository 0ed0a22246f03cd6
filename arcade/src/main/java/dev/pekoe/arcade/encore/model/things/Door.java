package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;

/**
 * A wall that is open while its channel has power. It never shuts on anyone.
 *
 * @param channel what opens it
 * @param inverted whether power shuts it instead, which makes a bridge
 * @param open whether it can be passed
 * @param openness from 0 to 1, following {@code open}, for its picture
 */
public record Door(int channel, boolean inverted, boolean open, double openness)
    implements Component {}
