# Shared by the scripts in this folder. It moves to the project's root.
# shellcheck shell=sh
set -eu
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

# is_stale STAMP PATH...: whether anything in the paths has changed since the stamp.
is_stale() {
  stamp=$1
  shift
  [ ! -e "$stamp" ] || [ -n "$(find "$@" -newer "$stamp" | head -n 1)" ]
}

compile() {
  if is_stale target/compiled pom.xml src/main; then
    echo "Compiling..." >&2
    ./mvnw -B -q compile >&2 || return
    touch target/compiled
  fi
}

class_path() {
  echo "target/classes${SEPARATOR}target/arcade$SEPARATOR$(cat target/classpath)"
}

# In a game's project this is Pekoe's jar, so that installing a newer one rebuilds the site.
library() {
  tr "$SEPARATOR" '\n' <target/classpath | grep 'dev.pekoe.pekoe.' || echo pom.xml
}

# The image for link previews, as the last build noted it.
preview() {
  file=$(cat target/preview 2>/dev/null) || file=
  [ -e "$file" ] || file=pekoe.properties
  echo "$file"
}

# Whether a file that the maps use from outside assets/ has changed since the site was built.
maps_are_stale() {
  [ -e target/map-files ] || return 1
  while IFS= read -r file; do
    if [ ! -e "$file" ] || is_stale target/dist/index.html "$file"; then return 0; fi
  done <target/map-files
  return 1
}

# Java, for a program that runs TeaVM once, which ends before the JVM's second compiler would pay.
# Identity hashes order some of TeaVM's output, so fixed ones give the same bytes each time.
teavm() {
  "$JAVA" -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockExperimentalVMOptions -XX:hashCode=2 \
    -XX:TieredStopAtLevel=1 -XX:+UseParallelGC "$@"
}

build_site() {
  compile
  if is_stale target/dist/index.html target/compiled pekoe.properties assets "$(preview)" "$(library)" ||
    maps_are_stale; then
    echo "Building the site..." >&2
    teavm -cp "$(class_path)" dev.pekoe.tools.SiteBuilder >target/sizes.txt
  fi
}
