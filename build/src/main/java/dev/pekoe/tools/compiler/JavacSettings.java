package dev.pekoe.tools.compiler;

import java.nio.file.Path;
import java.util.List;

/**
 * How a project compiles its Java.
 *
 * @param classPath what the sources compile against
 * @param processorPath where the annotation processors are, or nothing to look on the class path
 * @param encoding that of the sources
 * @param options the rest, as javac's command line has them
 */
public record JavacSettings(
    List<Path> classPath, List<Path> processorPath, String encoding, List<String> options) {}
