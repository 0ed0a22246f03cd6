# Shared by the scripts in this folder. It moves to the project's root.
# shellcheck shell=sh
set -eu
FROM=$PWD
cd "$(dirname "$0")/.."

JAVA=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! "${JAVA}c" -version >/dev/null 2>&1; then
  echo "Pekoe needs a JDK, version 17 or later. Install one, such as openjdk-17-jdk." >&2
  exit 1
fi

# Under these locales Java cannot open a file with an accent in its name.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

case $(uname) in
  MINGW* | MSYS* | CYGWIN*) SEPARATOR=';' ;;
  *) SEPARATOR=':' ;;
esac

# maven MODULE ARGUMENT...: runs Maven on a module and all that it needs, so no installed copy is used.
maven() {
  module=$1
  shift
  ./mvnw -B -q -pl "$module" -am "$@"
}

build_site() {
  maven arcade -Psite process-classes
}

# tool COMMAND ARGUMENT...: what the plugin's goals run, with its own exit status and nothing else printed.
tool() {
  maven tests compile >&2
  "$JAVA" -cp "$(cat target/classpath)" dev.pekoe.tools.cli.Main --from "$FROM" "$@"
}

# test_program JAVA_ARGUMENT...: runs a program of the tests or the benchmarks, once they are compiled.
test_program() {
  "$JAVA" -cp "bench/target/test-classes${SEPARATOR}target/test-classes$SEPARATOR$(cat target/classpath)" "$@"
}

# The modules that a game needs.
# shellcheck disable=SC2034
LIBRARY=game-parent,maven-plugin
