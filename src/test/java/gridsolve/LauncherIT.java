package gridsolve;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built launcher as a process, through files, pipes and signals. */
@EnabledOnOs(OS.LINUX)
class LauncherIT {
  @TempDir Path folder;

  private String run(String script) {
    return Script.run(folder, "cp \"$DATA\"/roboti/sample.in a.in\n" + script);
  }

  @Test
  void readsFilesPipesAndNamesInAnyScript() {
    assertThat(
            run(
                """
                cp a.in '迷 宫.in'; mkfifo pipe; cat a.in > pipe &
                LC_ALL=C gridsolve roboti -H '迷 宫.in' pipe - < a.in
                gridsolve roboti <(cat a.in a.in)
                LC_ALL=C gridsolve roboti --explain a.in | grep -c '##'
                gridsolve --version
                """))
        .isEqualTo(
            "迷 宫.in:4\npipe:4\n<stdin>:4\n4\n4\n4\ngridsolve "
                + System.getProperty("version")
                + "\n");
  }

  @Test
  void answersBeforeWaitingForMore() {
    assertThat(
            run(
                """
                mkfifo to from; gridsolve ship < to > from & exec 3> to 4< from
                printf '1 2\\r22\\r2\\r1 1 1 2\\r' >&3; read -r answer <&4; echo "$answer"
                echo 1 2 1 1 >&3; read -r answer <&4; echo "$answer"
                exec 3>&-; wait $!; echo "exit $?"
                """))
        .isEqualTo("0\n1\nexit 0\n");
  }

  @Test
  void aClosedPipeIsQuietAndAFullDiskIsNot() {
    assertThat(run("yes '1 1 1 0 0' 2>/dev/null | gridsolve keys | head -1; echo ${PIPESTATUS[1]}"))
        .isEqualTo("0\n141\n");
    assertThat(
            run(
                "gridsolve roboti a.in > /dev/full; echo $?; gridsolve roboti a.in -o /dev/full;"
                    + " echo $?"))
        .isEqualTo(
            """
            gridsolve: cannot write the output: No space left on device
            4
            gridsolve: cannot write /dev/full: No space left on device
            4
            """);
  }

  @Test
  void writesToDevicesButNotOverStandardInput() {
    assertThat(
            run(
                """
                { echo first; gridsolve roboti a.in -o /dev/stdout; echo last; } > log; cat log
                gridsolve roboti a.in -o /dev/null; gridsolve roboti -o a.in < a.in 2>/dev/null; echo $?
                """))
        .isEqualTo("first\n4\nlast\n2\n");
  }

  @Test
  void ctrlCLeavesNoTemporaryFileAndNoChild() {
    assertThat(
            run("""
            set -m; mkdir out scratch; echo old > out/answers; mkfifo pipe
            gridsolve roboti -o out/answers pipe & exec 3> pipe; kill -INT $!; wait $!; ls -A out; cat out/answers
            TMPDIR=scratch gridsolve test roboti a.in --time-limit 99 -- sh -c 'sleep 99 & echo $! > pid; wait' &
            until [ -s pid ]; do sleep 0.05; done; kill -INT $!; wait $!
            ls -A scratch; readlink "/proc/$(cat pid)/exe"
            """)
                .replaceAll("(?m)^\\[\\d.*\\n", ""))
        .isEqualTo("answers\nold\n");
  }

  @Test
  void aSmallHeapTakesAMillionCasesAndRefusesClearly() {
    assertThat(
            run(
                """
                export JAVA_OPTS=-Xmx24m
                yes '1 2 0 0 1 1 1 2' 2>/dev/null | head -1000000 | gridsolve roboti | uniq -c | xargs
                echo 10000 10000 0 | gridsolve ship
                { echo 4000 4000; yes "$(printf %04000d 0)" | head -4000; echo 1 1 1 2 2; } >lake 2>/dev/null
                gridsolve ship <lake
                echo 5000 5000 1 0 0 | gridsolve keys - "$DATA"/keys/sample.in; echo $?
                """))
        .isEqualTo(
            """
            1000000 1
            gridsolve: <stdin>:2:1: expected the rest of row 1 of 10000, found the end of the input
            gridsolve: <stdin>: out of memory; give Java a larger heap, as in JAVA_OPTS=-Xmx8g gridsolve ...
            gridsolve: <stdin>: case 1 at line 1: the search does not fit in memory, with 5000x5000 cells \
            and 0 key types; use a smaller maze or fewer types, or give Java a larger heap, as in JAVA_OPTS=-Xmx16g
            14
            3
            """);
  }

  @Test
  void theUsersHeapMayBeSmallerThanTheUsualFirstHeap() {
    for (String variable :
        new String[] {"JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"}) {
      assertThat(run(variable + "=-Xmx16m gridsolve roboti a.in 2>/dev/null")).isEqualTo("4\n");
    }
  }

  @Test
  void aLimitOnDataMayBeTooSmallForTheUsualFirstHeap() {
    assertThat(run("gridsolve roboti a.in; (ulimit -d 160000; gridsolve roboti a.in)"))
        .isEqualTo("4\n4\n");
  }

  @Test
  void aPlainSolveLoadsNothingThatItDoesNotUse() {
    for (String problem : new String[] {"roboti", "keys", "ship", "buscaminas", "maze"}) {
      assertThat(
              run(
                  "JAVA_OPTS=-Xlog:class+load:stderr gridsolve "
                      + problem
                      + " \"$DATA\"/"
                      + problem
                      + "/sample.in"))
          .contains("gridsolve.solve.Solver source: shared objects file")
          .doesNotContainPattern(
              "picocli|jackson|tomlj|gridsolve\\.(picture|judge)|\\$\\$Lambda|java\\.util\\.(regex|stream)");
    }
  }

  @Test
  void theCatalogueNeedsNoParserAndTheClassArchiveCoversOtherFiles() {
    String solve = "echo 1 2 .. | JAVA_OPTS=-Xlog:class+load:stderr gridsolve ";
    assertThat(run(solve + "counting-rooms")).doesNotContainPattern("picocli|tomlj|\\$\\$Lambda");
    assertThat(run("echo 1 0 1 1 1 1 | JAVA_OPTS=-Xlog:class+load:stderr gridsolve alee"))
        .containsPattern("PartReader\\$\\$Lambda.* source: shared objects file")
        .doesNotContainPattern(
            "\\$\\$Lambda.* source: gridsolve|ObjectMethods|GeneratedConstructor");
    assertThat(run("gridsolve list counting-rooms > own.toml; " + solve + "own.toml"))
        .contains("org.tomlj.Toml source: shared objects file");
  }

  @Test
  void theClassArchiveServesAMachineWithMuchMemory() {
    assertThat(run("JAVA_OPTS='-XX:MaxRAM=128g -Xlog:class+load:stderr' gridsolve roboti a.in"))
        .contains("gridsolve.cli.Main source: shared objects file");
  }

  @Test
  void drawsAPngWithNoDisplayAndNoFonts() {
    assertThat(
            run(
                "DISPLAY=:99 JAVA_OPTS=-Xlog:class+load:stderr gridsolve roboti a.in --image"
                    + " a.png"))
        .contains("PngCanvas")
        .doesNotContain("FontManager");
    assertThat(folder.resolve("a.png")).isNotEmptyFile();
  }

  @Test
  void aPngHasItsPixelsFromTopToBottom() throws IOException {
    String script =
        """
        echo S.#E | gridsolve maze --image low.png
        { echo S#; for i in $(seq 30); do echo .#; done; echo E#; } | gridsolve maze --image tall.png
        """;
    assertThat(run(script)).isEqualTo("-1\n31\n");
    int start = 0x009e73;
    int wall = 0x434a54;
    int route = 0x0072b2;
    BufferedImage low = ImageIO.read(folder.resolve("low.png").toFile());
    assertThat(coloursIn(low, 0, low.getHeight())).contains(start, wall).doesNotContain(route);
    BufferedImage tall = ImageIO.read(folder.resolve("tall.png").toFile());
    int third = tall.getHeight() / 3;
    assertThat(third).as("a third is more than a strip").isGreaterThan(256);
    assertThat(coloursIn(tall, 0, third)).contains(start, wall, route);
    assertThat(coloursIn(tall, third, third)).contains(wall, route).doesNotContain(start);
    assertThat(coloursIn(tall, 2 * third, third)).contains(wall, route);
  }

  private static List<Integer> coloursIn(BufferedImage image, int top, int rows) {
    int[] pixels = image.getRGB(0, top, image.getWidth(), rows, null, 0, image.getWidth());
    return IntStream.of(pixels).map(argb -> argb & 0xffffff).distinct().boxed().toList();
  }

  @Test
  void stressPassesACorrectProgramAndOverwritesNoSavedInput() {
    assertThat(
            run(
                "for p in roboti ship; do gridsolve stress $p --seed 1 --runs 12 --time-limit 60 --"
                    + " gridsolve $p; done"))
        .contains("AC: passed 12 tests for pbinfo", "AC: passed 12 tests for kattis");
    assertThat(
            run(
                "echo mine > keys-fail.in; gridsolve stress keys --seed 1 -- echo \"it's\" | tail"
                    + " -1; cat keys-fail.in; ls keys*"))
        .isEqualTo(
            "Repeat: gridsolve stress keys --seed 1 -- echo 'it'\\''s'\n"
                + "mine\n"
                + "keys-fail-2.in\n"
                + "keys-fail.in\n");
  }

  @Test
  void aLongRunShowsABarOnATerminalOnly() {
    String test =
        "mkdir -p t; for i in 1 2 3; do cp a.in t/$i.in; done; GRIDSOLVE_TERMINALS=%s"
            + " \"$JAVA_HOME\"/bin/java -jar '%s' test roboti t --time-limit 600 -- sh -c 'sleep"
            + " 0.7; echo 4' 2>&1 >/dev/null";
    Path jar = Script.BUILD.resolve("lib/gridsolve.jar");
    assertThat(run(test.formatted("2", jar))).contains("2/3");
    assertThat(run(test.formatted("-", jar))).isEmpty();
  }

  @Test
  void aProgramUnderTestGetsTheUsersLocale() {
    assertThat(run("LC_ALL=POSIX gridsolve test roboti a.in -- sh -c 'echo $LC_ALL'"))
        .contains("found 'POSIX'");
  }

  @Test
  void runsThatAddToOneFolderLoseAndRepeatNoTest() {
    assertThat(
            run(
                """
                for seed in 1 2 3 1; do gridsolve gen keys --seed $seed --kind maze --size 9x9 --dir t 2>/dev/null & done
                wait; ls -A t | wc -l; gridsolve test keys t | tail -1
                mkdir alone both; gridsolve audit roboti alone --fill >/dev/null
                for i in 1 2; do gridsolve audit roboti both --fill >/dev/null & done; wait; diff -r alone both
                """))
        .isEqualTo("120\n60 of 60 tests passed\n");
  }

  @Test
  void namesAnUnusableTemporaryFolder() {
    assertThat(run("TMPDIR=gone gridsolve test roboti a.in -- true; echo $?"))
        .isEqualTo(
            "gridsolve: cannot write temporary files in gone (from TMPDIR): No such file or"
                + " directory\n4\n");
  }

  @Test
  void saysWhenANameIsNotUtf8() {
    String script =
        """
        bad=$(printf 'caf\\351'); mkdir -p "t/$bad"; cp a.in "t/$bad/1.in"; cp a.in "$bad.in"
        try() { gridsolve "$@" 2>err; echo $? "$(grep -c 'the name is not valid UTF-8' err)"; }
        try roboti "$bad.in"; try roboti t; try roboti a.in -o "$bad.out"
        try gen roboti --dir "$bad"; try test roboti a.in -- cat "$bad.in"
        rm -r t "$bad.in"; ls
        """;
    assertThat(run(script)).isEqualTo("3 1\n3 1\n4 1\n4 1\n2 1\na.in\nerr\n");
  }

  @Test
  void aProgramUnderTestGetsTheUsersVariables() {
    String script =
        """
        echo 'env | grep -Ev "^(_|SHLVL|GRIDSOLVE_RUN)=" | sort > "$1"' > save.sh
        compare() { sh save.sh direct; gridsolve test roboti a.in --time-limit 600 -- sh save.sh tested >/dev/null; diff direct tested; }
        for name in self link here home java rest version work copy jar classpath cache archive stream; do export $name=mine; done
        export OLDPWD=/usr LC_ALL=; compare
        unset OLDPWD LC_ALL; compare
        """;
    assertThat(run(script)).isEmpty();
  }

  @Test
  void theReportFollowsAnInputThatIsSavedToStandardOutput() {
    assertThat(run("gridsolve stress keys --seed 1 --save /dev/stdout -- true; echo $?"))
        .endsWith("Repeat: gridsolve stress keys --seed 1 -- true\n1\n");
  }
}
