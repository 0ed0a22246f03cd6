package dev.pekoe.tools.site;

import java.nio.file.Path;
import java.util.List;

/**
 * A released build.
 *
 * @param sizes how much a visitor downloads, as a sentence
 * @param inputs the files and folders that it was made from, apart from the class path
 */
public record BuildResult(
    Path site, Path zip, Path singleFile, String sizes, List<String> warnings, List<Path> inputs) {}
