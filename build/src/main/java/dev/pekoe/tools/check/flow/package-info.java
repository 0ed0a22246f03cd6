/**
 * Works out what a game's code can reach, from its bytecode and that of its libraries.
 *
 * <p>{@link dev.pekoe.tools.check.flow.Program} is a points-to analysis that builds the call graph
 * as it goes. An object is known by the place that makes it, and a method is analysed once for each
 * call, receiver and phase. The JDK and the engine are not read: {@code JdkCalls} and {@code
 * EngineCalls} say what their methods do. {@link dev.pekoe.tools.check.flow.Slice} then walks back
 * from each change to the world, and keeps only the instructions that can affect one.
 */
@NullMarked
package dev.pekoe.tools.check.flow;

import org.jspecify.annotations.NullMarked;
