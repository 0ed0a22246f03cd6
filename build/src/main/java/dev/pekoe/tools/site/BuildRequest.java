package dev.pekoe.tools.site;

import dev.pekoe.tools.project.Project;
import java.nio.file.Path;
import java.util.List;

/**
 * What a released build is made from.
 *
 * @param classPath the game and its libraries, and then this module with TeaVM's class library
 * @param target the folder to write to
 */
public record BuildRequest(Project project, List<Path> classPath, Path target) {}
