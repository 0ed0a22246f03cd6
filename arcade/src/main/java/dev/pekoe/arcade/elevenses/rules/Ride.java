package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.ecs.Component;
import dev.pekoe.motion.Velocity;

/**
 * What the rules remember of a trolley, beyond what others need.
 *
 * @param before its velocity before the last step
 * @param spinBefore its spin then
 * @param stalledTicks for how long it has been driven without moving
 * @param looping whether a loop holds it
 * @param arrived whether it has met the table
 */
record Ride(Velocity before, double spinBefore, int stalledTicks, boolean looping, boolean arrived)
    implements Component {
  Ride looping(boolean value) {
    return new Ride(before, spinBefore, stalledTicks, value, arrived);
  }
}
