package dev.pekoe.tools.serve;

import dev.pekoe.tools.compiler.JavacSettings;
import java.nio.file.Path;
import java.util.List;

/**
 * What a development build is made from, beside the files in the project's folder.
 *
 * @param resources folders of files that go with the classes
 * @param libraries the game's, and then this module with TeaVM's class library
 * @param classes the folder that javac writes to
 */
public record DevRequest(
    SourceSet sources,
    List<Path> resources,
    JavacSettings javac,
    List<Path> libraries,
    Path classes) {}
