package gridsolve.judge.grade;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.judge.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hand-ins with a file that is not code. In the table, a semicolon is a line end. */
class DataFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.js | console.log(require('./moves')[0]) | moves.json | [1] | 50",
        "a.js | require('./moves/' + 'all') | moves.json | [1] | null",
        "a.js | import moves from '#moves' | package.json | [1] | null",
        "a.py | print({'moves': 7}) # 'a.exe' | moves.json | [1] | 0",
        "a.py | print(7) # 'a.exe' | a.exe | [1] | 0",
        "a.js | require('fs').readFileSync(__dirname + '/moves.json') | moves.json | [1] | null",
        "a.py | import json; json.load(open('moves.json')) | moves.json | [1] | null",
        "a.py | print(int(input().split()[1]) - 1) # 'moves.json' | moves.json | [1] | 100",
        "a.py | open('input.txt') | input.txt | [1] | 0",
        "a.py | print(7) | moves.json | [1] | 0",
        "a.py | open('moves.txt') | moves.txt | 0 1 | null",
        "a.c | #include \"moves.txt\" | moves.txt | [1] | null",
        "a.c | int a = 'a'; | a | [1] | 0",
        "a.py | '# see \"notes.txt\"' | notes.txt | [1] | 0",
        "a.py | open('result.txt', 'w') | result.txt | 1 | 0",
        "a.py | output = open('outline.txt') | outline.txt | 1 | null",
        "a.py | open('moves.txt').read(), open('moves.txt', 'w') | moves.txt | 1 | null",
        "a.js | require('fs').writeFileSync('result.txt', '7') | result.txt | 1 | 0",
        "a.py | (lambda name, key: open(name))('moves.txt', 'a') | moves.txt | 1 | null",
        "a.js | '#a = \"moves.txt\"' | moves.txt | 1 | null",
        "a.py | open('answer.txt') | answer.txt | [1] | null",
        "moves.py | open('moves') | moves | [1] | null",
        "a.py | print(7) | big.in.xz | [1] | 0",
        "a.py | open('maze.dat') | maze.dat | 1 2;0 0;1 1;1 2 | 0",
        "a.py | open('maze.txt') | maze.txt | 1 2;0 0;1 1;1 2 | 0"
      })
  void aProgramThatLacksAFileOfItsHandInGetsNoScore(
      String name, String text, String file, String lines, String score) throws IOException {
    Stream.of("gcc", "python3", "node").forEach(Programs::assumeInstalled);
    Path all = folder.resolve("class");
    String contents = lines.replace(';', '\n');
    Classroom.write(all.resolve("ada/" + name), text);
    Classroom.write(all.resolve("ada/" + file), contents);
    Classroom.zip(all.resolve("ben.zip"), name, text, file, contents);
    assertThat(Classroom.scores(Classroom.tests(folder), all))
        .isEqualTo("ada " + score + ", ben " + score);
  }
}
