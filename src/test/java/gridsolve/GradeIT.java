package gridsolve;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.judge.grade.Classroom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Grades with the real launcher. */
@EnabledOnOs(OS.LINUX)
class GradeIT {
  @TempDir Path folder;

  @BeforeEach
  void makeTests() throws IOException {
    Classroom.assumeConfinement();
    Classroom.tests(folder);
  }

  @Test
  void afterCtrlCNothingRunsAndNoReportIsWritten() throws IOException {
    String pid = Long.toString(ProcessHandle.current().pid());
    Classroom.write(
        folder.resolve("class/ada.c"),
        Classroom.program(
            "fork(); setsid(); execl(\"/bin/sleep\", \"nap-" + pid + "\",  \"120\", NULL);"));
    String script =
        """
        mkdir tmp; echo old > marks.csv; set -m
        naps() { cat /proc/[0-9]*/cmdline 2>/dev/null | tr '\\0' '\\n' | grep -qx '[n]ap-PID'; }
        TMPDIR=tmp gridsolve grade roboti tests class --time-limit 100 --csv marks.csv --html new.html &
        for i in $(seq 600); do naps && echo started && break; sleep 0.1; done
        set +m; kill -INT -- -$!; wait $!; echo $?
        for i in $(seq 100); do naps || break; sleep 0.1; done
        naps && echo still running
        cat marks.csv; ls -A . tmp | xargs\
        """;
    assertThat(Script.run(folder, script.replace("PID", pid)))
        .isEqualTo("started\n130\nold\n.: class marks.csv tests tmp tmp:\n");
  }

  /** The disk grows until the mark is given. Each size before that fails at another step. */
  @Test
  void aFullDiskNeverCostsMarks() throws IOException {
    Classroom.write(folder.resolve("class/ada.c"), Classroom.program(Classroom.RIGHT));
    String script =
        """
        mkdir disk
        for kilobytes in 4 12 24 48 4096; do
          TMPDIR=$PWD/disk bwrap --dev-bind / / --size $((kilobytes << 10)) --tmpfs "$PWD/disk" \\
            gridsolve grade roboti tests class --unconfined 2>/dev/null | grep ^ada
        done\
        """;
    assertThat(Script.run(folder, script))
        .matches("(ada +- +- +not graded: .*No space left on device\\n){4}ada +100 .*\\n");
  }

  @Test
  void theTestsTogetherMayBeLargerThanTheHeap() throws IOException {
    Classroom.write(folder.resolve("class/ada.c"), Classroom.program(Classroom.HALF_RIGHT));
    Path first =
        Classroom.write(
            folder.resolve("large/0.in"),
            "500 500\n" + ("0 ".repeat(499) + "0\n").repeat(500) + "1 1\n1 2\n");
    for (int copy = 1; copy < 160; copy++) {
      Files.createLink(first.resolveSibling(copy + ".in"), first);
    }
    String script =
        """
        export JAVA_OPTS=-Xmx64m
        gridsolve grade roboti large class; gridsolve export roboti large --to hydro out.zip\
        """;
    assertThat(Script.run(folder, script)).contains("160/160", "wrote 160 tests");
  }

  @Test
  void withoutBubblewrapItRefuses() throws IOException {
    Classroom.write(folder.resolve("class/ada.c"), Classroom.program(Classroom.RIGHT));
    String script =
        """
        launcher=$(command -v gridsolve); mkdir bin; ln -s "$(command -v gcc)" bin
        PATH=$PWD/bin "$launcher" grade roboti tests class; echo $?
        printf '#!/bin/sh\\necho bwrap: no permission >&2; exit 1' > bin/bwrap; chmod +x bin/bwrap
        PATH=$PWD/bin "$launcher" grade roboti tests class; echo $?
        printf '#!/bin/sh\\necho bwrap: uid map: Permission denied >&2; exit 1' > bin/bwrap
        PATH=$PWD/bin "$launcher" grade roboti tests class\
        """;
    assertThat(Script.run(folder, script))
        .containsSubsequence(
            "apt install bubblewrap",
            "--unconfined",
            "\n2\n",
            "bwrap: no permission",
            "--unconfined",
            "\n2\n",
            "AppArmor",
            "apparmor_parser",
            "--unconfined");
  }
}
