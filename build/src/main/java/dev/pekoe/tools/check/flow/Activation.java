package dev.pekoe.tools.check.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A method, as it runs for one call, one receiver and one phase. */
public final class Activation extends Node {
  /** How a call comes about. */
  public enum Timing {
    DIRECT,
    /** The JDK or the engine calls it, any number of times, before it returns. */
    CALLBACK,
    /** The engine keeps it, and calls it on later ticks. */
    LATER
  }

  /** A call, and the method that it leads to. */
  public record Edge(Call call, Activation callee) {}

  public final Body body;
  public final Phase phase;

  /** What first led here, or null if the engine starts it. */
  public final @Nullable Step cause;

  public final List<Call> callers = new ArrayList<>(1);
  final PointsToSet returned;
  final Map<Integer, PointsToSet> values = new HashMap<>();
  final Map<Integer, List<Edge>> edges = new HashMap<>();
  final Map<Integer, List<Call>> opaqueCalls = new HashMap<>();
  final Map<Integer, List<Access>> accesses = new HashMap<>();

  Activation(Body body, Phase phase, @Nullable Step cause, PointsToSet returned) {
    this.body = body;
    this.phase = phase;
    this.cause = cause;
    this.returned = returned;
  }

  public Stream<Step> steps() {
    return IntStream.range(0, body.size()).mapToObj(index -> new Step(this, index));
  }
}
