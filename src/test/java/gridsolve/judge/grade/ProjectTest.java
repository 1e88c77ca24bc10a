package gridsolve.judge.grade;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.judge.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hand-ins that have several files or need other modules. */
class ProjectTest {
  private static final String RIGHT_PART =
      "#include <cstdio>\nvoid solve() {" + Classroom.RIGHT + "}";

  @TempDir Path folder;
  private Path tests;

  @BeforeEach
  void makeTests() throws IOException {
    Programs.assumeInstalled("gcc");
    tests = Classroom.tests(folder);
  }

  private void handIn(String name, String text) throws IOException {
    Classroom.write(folder.resolve("class").resolve(name), text);
  }

  private String scores() throws IOException {
    return Classroom.scores(tests, folder.resolve("class"));
  }

  @Test
  void aProjectsTestsPartsAndEnvironmentAreNoPrograms() throws IOException {
    Programs.assumeInstalled("python3");
    Path all = folder.resolve("maze-submissions");
    Classroom.write(all.resolve("maze-s10/run.py"), "import steps\nprint(steps.count())");
    Classroom.write(
        all.resolve("maze-s10/steps.py"), "def count(): return int(input().split()[1]) - 1");
    Classroom.write(all.resolve("maze-s10/tests/test_run.py"), "import unittest, run");
    Classroom.write(all.resolve("maze-s10/py3/pyvenv.cfg"), "");
    Classroom.write(all.resolve("maze-s10/py3/bin/activate_this.py"), "");
    Classroom.write(all.resolve("maze-s2/a.c"), Classroom.program(Classroom.RIGHT));
    Classroom.write(all.resolve("maze-s2/a_test.c"), "#include <gtest/gtest.h>");
    assertThat(Classroom.scores(tests, all)).isEqualTo("s2 100, s10 100");
  }

  @Test
  void aProjectRunsWithItsOtherFilesOrGetsNoScore() throws IOException {
    Stream.of("python3", "node").forEach(Programs::assumeInstalled);
    String steps = "def count(): return int(input().split()[1]) - 1";
    Map<String, String> files =
        Map.of(
            "c/src/main.c", Classroom.program("\n#include \"body.h\""),
            "c/include/body.h", Classroom.RIGHT,
            "js/index.js", "console.log(require('./steps')())",
            "js/steps.js",
                "module.exports = () => require('fs').readFileSync(0, 'utf8').split(/\\s/)[1] - 1",
            "package/maze/__main__.py", "from .steps import count",
            "package/maze/steps.py", steps,
            "py/main.py", "print_hi('PyCharm')",
            "py/src/run.py",
                "from src.steps import count\nopen('result.txt', mode='w').write(str(count()))",
            "py/src/steps.py", steps);
    for (Map.Entry<String, String> file : files.entrySet()) {
      handIn(file.getKey(), file.getValue());
    }
    assertThat(scores()).isEqualTo("c 100, js 100, package null, py 100");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.py | import no_such_reader | null",
        "a.js | require('no-such-reader') | null",
        "a.js | import read from '@no-such/reader' | null",
        "a.js | require('./' + 'forgotten') | 0",
        "a.js | require('./forgotten') | 0",
        "a.js | (async () => require('no-such-reader'))().catch(console.error) | null",
        "a.py | import threading; threading.Thread(target=__import__, args=['no_such']).start() |"
            + " null",
        "a.js | try { require('no-colours') } catch (e) { console.error(e) } console.log(7) | 0"
      })
  void aModuleThatIsNotInstalledCostsNoPoints(String name, String text, String score)
      throws IOException {
    Stream.of("python3", "node").forEach(Programs::assumeInstalled);
    handIn("ada/" + name, text);
    assertThat(scores()).isEqualTo("ada " + score);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "main.js | `./steps` | steps.js",
        "main.js | \"./lib/grid/steps\" | lib/grid/steps/index.js",
        "src/main.js | \"../lib/steps\" | lib/steps.js",
        "roboti.js | __dirname + \"/st\" + \"eps\" | steps.js"
      })
  void javaScriptGetsTheModulesThatItNames(String main, String name, String module)
      throws IOException {
    Programs.assumeInstalled("node");
    Path ada = folder.resolve("class/ada");
    Classroom.write(ada.resolve(main), "console.log(require(" + name + "))");
    Classroom.write(ada.resolve(module), "module.exports = require('./read')[1] - 1");
    Classroom.write(
        ada.resolve(module).resolveSibling("read.js"),
        "module.exports = require('fs').readFileSync(0, 'utf8').split(/\\s/)");
    assertThat(scores()).isEqualTo("ada 100");
  }

  @ParameterizedTest
  @CsvSource({"main.js, export const", "main.mjs, export const", "main.mjs, exports."})
  void aModuleImportsEitherKindOfJavaScript(String main, String export) throws IOException {
    Programs.assumeInstalled("node");
    handIn(
        "ada/" + main,
        "import fs from 'fs'\nimport {\n  steps\n} from './steps.js'\n"
            + "console.log(steps(fs.readFileSync(0, 'utf8')))");
    handIn("ada/steps.js", export + " steps = text => text.split(/\\s/)[1] - 1");
    assertThat(scores()).isEqualTo("ada 100");
  }

  @Test
  void anUnusedModuleChangesNoOtherScript() throws IOException {
    Programs.assumeInstalled("node");
    handIn("ada/roboti.js", "// require('./old')\nrequire('./one')");
    handIn("ada/one.js", "exports.done = console.log(1)");
    handIn("ada/old.js", "export const done = true");
    assertThat(scores()).isEqualTo("ada 50");
  }

  @Test
  void noImportLeadsOutOfAHandIn() throws IOException {
    Programs.assumeInstalled("node");
    Path secret = Classroom.write(folder.resolve("secret.js"), "console.log(1)");
    Classroom.assumeConfinement();
    handIn("ada/a.js", "require('." + "/..".repeat(20) + secret + "')");
    assertThat(Classroom.grade(tests, folder.resolve("class")).get("ada").get("score").asText())
        .isEqualTo("0");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a name cannot hold a backslash")
  void aBackslashInANameIsNoFolder() throws IOException {
    Programs.assumeInstalled("node");
    Path outside = folder.resolve("o.js");
    handIn("ada/roboti.js", "require('./steps')");
    Classroom.write(folder.resolve("class/ada").resolve(outside.toString().replace('/', '\\')), "");
    scores();
    assertThat(outside).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"util, grid.cpp", "util, grid.h", "lib, grid.h"})
  void aPartInAFolderIsNoStudent(String part, String included) throws IOException {
    Programs.assumeInstalled("g++");
    Path ana = folder.resolve("class/ana");
    Classroom.write(
        ana.resolve("main.cpp"),
        "#include \"" + part + "/" + included + "\"\nint main() { solve(); }");
    Classroom.write(ana.resolve(part + "/grid.h"), "void solve();");
    Classroom.write(ana.resolve(part + "/grid.cpp"), RIGHT_PART);
    Classroom.write(ana.resolve("old/grid.cpp"), "void solve() {}");
    assertThat(scores()).isEqualTo("ana 100");
    assertThat(Cli.run("test", "roboti", folder.resolve("tests"), ana.resolve("main.cpp")).status())
        .isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "lib/grid.h, grid.cpp lib/grid.cpp",
    "lib/grid.h, lib/grid.cpp lib/grid.cc",
    "./my lib-1.0/grid.h, my lib-1.0/grid.cpp",
    "old/grid.cpp, grid.cpp"
  })
  void noPartIsLinkedTwiceOrLeftOut(String included, String parts) throws IOException {
    Programs.assumeInstalled("g++");
    Path ana = folder.resolve("class/ana");
    Classroom.write(
        ana.resolve("main.cpp"), "#include \"" + included + "\"\nint main() { solve(); }");
    Classroom.write(ana.resolve(included).normalize(), "void solve();");
    for (String part : parts.split("(?<=\\.cpp) ")) {
      Classroom.write(ana.resolve(part), RIGHT_PART);
    }
    assertThat(scores()).isEqualTo("ana 100");
  }

  @Test
  void anIncludedSourceIsNotLinkedAndACommentHidesNoPart() throws IOException {
    Programs.assumeInstalled("g++");
    Path ana = folder.resolve("class/ana");
    Classroom.write(
        ana.resolve("main.cpp"),
        "#include \"./start.cpp\"\n"
            + "#include \"lib/grid.h\" // solve, ...\n"
            + "int main() { start(); solve(); }");
    Classroom.write(ana.resolve("start.cpp"), "void start() {}");
    Classroom.write(ana.resolve("lib/grid.h"), "void solve();");
    Classroom.write(ana.resolve("lib/grid.cpp"), RIGHT_PART);
    assertThat(scores()).isEqualTo("ana 100");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "// #include \"grid.cpp\" | unused.h | ",
        "'#include \"all.h\"' | all.h | #include \"start.cpp\"",
        "'/*\n#include \"grid.cpp\"\n*/' | unused.h | ",
        " | grid_old.cpp | void solve() {}"
      })
  void onlyThePartsOfAProgramAreLinked(String firstLine, String name, String text)
      throws IOException {
    Programs.assumeInstalled("g++");
    Path ana = folder.resolve("class/ana");
    Classroom.write(
        ana.resolve("main.cpp"),
        Objects.toString(firstLine, "") + "\n#include \"grid.h\"\nint main() { solve(); }");
    Classroom.write(ana.resolve(name), Objects.toString(text, ""));
    Classroom.write(ana.resolve("start.cpp"), "void start() {}");
    Classroom.write(ana.resolve("grid.h"), "void solve();");
    Classroom.write(ana.resolve("grid.cpp"), RIGHT_PART);
    assertThat(scores()).isEqualTo("ana 100");
  }

  @Test
  void aSourceInSrcFindsItsHeadersAndEveryPartBesideIt() throws IOException {
    Programs.assumeInstalled("g++");
    Path ana = folder.resolve("class/ana");
    Classroom.write(
        ana.resolve("src/main.cpp"),
        "#include <cstdio>\n#include \"../include/grid.h\"\nint main() { printf(\"%d\\n\", n); }");
    Classroom.write(ana.resolve("include/grid.h"), "extern int n;");
    Classroom.write(ana.resolve("include/grid.cpp"), "int n;");
    Classroom.write(ana.resolve("src/setup.cpp"), "extern int n; int isSet = n = 1;");
    assertThat(scores()).isEqualTo("ana 50");
  }

  @ParameterizedTest
  @CsvSource({"src/util/grid.cpp", "include/util/grid.cpp"})
  void everyCommandFollowsTheHeadersInInclude(String part) throws IOException {
    Programs.assumeInstalled("g++");
    handIn("ana/src/main.cpp", "#include \"all.h\"\nint main() { solve(); }");
    handIn("ana/include/all.h", "#include \"util/grid.h\"");
    handIn("ana/include/util/grid.h", "void solve();");
    handIn("ana/" + part, RIGHT_PART);
    handIn("ana/all.cpp", "void solve() {}");
    assertThat(scores()).isEqualTo("ana 100");
    assertThat(Cli.run("test", "roboti", tests, folder.resolve("class/ana/src/main.cpp")).status())
        .isZero();
  }

  @Test
  void twoVersionsOfAPartGiveNoScore() throws IOException {
    Path ana = folder.resolve("class/ana");
    Classroom.write(ana.resolve("main.c"), "void solve(void); int main(void) { solve(); }");
    Classroom.write(ana.resolve("new.c"), "void solve(void) {}");
    Classroom.write(ana.resolve("old.c"), "void solve(void) {}");
    assertThat(scores()).isEqualTo("ana null");
  }

  @Test
  void aCrashInAnotherFileBlamesNoLineOfTheSource() throws IOException {
    Programs.assumeInstalled("python3");
    handIn("ada/run.py", "import steps");
    handIn("ada/steps.py", "\n[][0]");
    assertThat(
            Classroom.grade(tests, folder.resolve("class"), "--unconfined")
                .get("ada")
                .get("findings")
                .toString())
        .contains("by way of steps.py:2", "\"line\":null");
  }
}
