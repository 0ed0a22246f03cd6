/**
 * The part {@code growth} of the benchmarks. It times each feature of the manual at 1, 10 and 100
 * times its usual size. To add a feature, add a line to one of the lists that {@link
 * dev.pekoe.bench.growth.Feature#all} joins.
 */
@NullMarked
package dev.pekoe.bench.growth;

import org.jspecify.annotations.NullMarked;
