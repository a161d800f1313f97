# Runs hand-written JMH benchmarks against the kit's jars. Needs $here and $work.
lib=${BAKEOFF_JARS:-$here/../app/target/lib}
bin=${JAVA_HOME:+$JAVA_HOME/bin/}

compile_plain() {
  (cd "$work" && mvn -B -q dependency:copy -Dartifact=org.openjdk.jmh:jmh-generator-annprocess:1.37 \
    -DoutputDirectory="$work/processor")
  "${bin}javac" -cp "$lib/*:$work/processor/*" -d "$work/plain" \
    -processor org.openjdk.jmh.generators.BenchmarkProcessor "$here/baselines/$1" "${@:2}"
}

plain_jmh() {
  "${bin}java" -cp "$work/plain:$lib/*" org.openjdk.jmh.Main "$@" -rf text -rff "$work/plain.txt" \
    -jvmArgs "--add-modules=jdk.incubator.vector -Xms150m -Xmx150m -XX:+AlwaysPreTouch" >/dev/null 2>&1
  cat "$work/plain.txt"
}
