package gridsolve.judge.standalone;

import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.TestModel;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.Bound;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import gridsolve.problems.file.layout.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes the functions that read a test in its exact layout, and check its limits. */
final class LayoutCode {
  private final ProblemSpec spec;
  private final InputFormat format;
  private final TestModel<?> model;
  private final JudgeLimits judge;
  private final List<String> lines = new ArrayList<>();
  private int depth;

  LayoutCode(ProblemSpec spec, TestModel<?> model, JudgeLimits judge) {
    this.spec = spec;
    this.format = spec.input();
    this.model = model;
    this.judge = judge;
  }

  String write() {
    block("void readCase()", this::readCase);
    add("");
    block("void readTest()", this::readTest);
    return String.join("\n", lines) + "\n";
  }

  private void readTest() {
    String between = "expect(%s);".formatted(Cpp.text(model.between()));
    String ending = Cpp.text(model.ending(judge));
    if (format.cases() == InputFormat.Cases.COUNTED) {
      add("Number due = readNumber();");
      add("expect(\"\\n\"), " + between);
    }
    add("Number cases = 0;");
    String goesOn =
        switch (format.cases()) {
          case ONE -> "cases < 1";
          case COUNTED -> "cases < due";
          case UNTIL_END -> "!atEnd()";
          case UNTIL_ZEROS -> "!isRest(%s)".formatted(ending);
          case UNTIL_FIRST_IS_ZERO -> "!isLastLine() && !isRest(%s)".formatted(ending);
        };
    block(
        "for (; " + goesOn + "; cases++)",
        () -> {
          add("if (cases > 0) " + between);
          add("size_t start = at;");
          add("checking = false, readCase();");
          add("at = start, checking = true, readCase();");
          add("useCase();");
        });
    add("checking = true;");
    add(
        "within(\"the number of cases\", cases, %d, %d);",
        judge.cases().least(), judge.cases().most());
    if (!format.cases().endAtZero()) {
      add("if (!atEnd()) fail(\"expected the end of the input\");");
    }
  }

  private void readCase() {
    spec.fixedSizes().forEach((size, value) -> add("%s = %d;", Cpp.number(size), value));
    add("listedWalls.clear();");
    if (!format.hasGrid()) {
      add("cells.clear();");
    }
    List<Part> layout = format.layout();
    for (int index = 0; index < layout.size(); index++) {
      Part part = layout.get(index);
      if (part instanceof Part.Line line) {
        numbers(line);
        if (index == 0 && format.cases().endAtZero()) {
          notTheLastLine();
        }
        add("expect(\"\\n\");");
      } else if (part instanceof Part.Listing list) {
        list(list);
      } else {
        grid(part);
        if (format.needsLineAfter(part)) {
          add("expect(\"\\n\");");
        }
      }
    }
    if (!spec.hasSolver()) {
      ends(format.numbers());
    }
  }

  private void numbers(Part.Line line) {
    for (int at = 0; at < line.names().size(); at++) {
      String name = line.names().get(at);
      String gap = line.gaps().get(at);
      add(
          "%snumber(%s, %s);",
          gap.isEmpty() ? "" : "expect(" + Cpp.text(gap) + "), ", Cpp.text(name), limits(name));
      if (name.equals(Names.SIDE)) {
        add("n[\"rows\"] = n[\"cols\"] = n[\"side\"];");
      }
    }
  }

  private void notTheLastLine() {
    add(
        "if (%s) fail(\"a case cannot begin with 0, which ends the input\");",
        format.closingNumbers().stream()
            .map(name -> Cpp.number(name) + " == 0")
            .collect(Collectors.joining(" && ")));
  }

  private void list(Part.Listing list) {
    String goesOn = list.count().map(count -> "lines < " + Cpp.formula(count)).orElse("!atEnd()");
    block(
        "",
        () -> {
          add("set<string> seen;");
          add("Number lines = 0;");
          // The first line of these checks declares what the others use.
          model.checksOfLines(list.name()).lines().limit(1).forEach(this::add);
          block("for (; " + goesOn + "; lines++)", () -> lineOf(list));
          add(
              "within(%s, lines, %s);",
              Cpp.text("the length of " + list.name()), limits(list.name()));
          if (list.isOnOneLine()) {
            add("expect(\"\\n\");");
          }
        });
  }

  private void lineOf(Part.Listing list) {
    if (list.isOnOneLine()) {
      add("if (lines > 0) expect(\" \");");
    }
    if (list.isDistinct()) {
      add("size_t start = at;");
    }
    numbers(list.line());
    if (list.isDistinct()) {
      add(
          "if (checking && !seen.insert(text.substr(start, at - start)).second) fail(\"this is"
              + " listed twice\");");
    }
    ends(list.line().names());
    model.checksOfLines(list.name()).lines().skip(1).forEach(this::add);
    if (list.name().equals(Names.WALLS)) {
      add("if (checking) listedWalls.push_back(cellOf(\"wall-\", %d));", format.origin());
    }
    if (!list.isOnOneLine()) {
      add("expect(\"\\n\");");
    }
  }

  private void ends(List<String> names) {
    List<String> ends =
        List.of("start-", "goal-").stream()
            .filter(end -> names.contains(end + "row"))
            .map(end -> "cellOf(%s, %s)".formatted(Cpp.text(end), format.origin()))
            .toList();
    ends.forEach(
        cell -> add("if (checking) checkEnd(%s, %s);", cell, Cpp.characters(format.ends())));
    if (ends.size() == 2 && format.hasDistinctEnds()) {
      add(
          "if (checking && %1$s >= 0 && %1$s == %2$s) fail(\"the start is the goal\");",
          ends.get(0), ends.get(1));
    }
  }

  private void grid(Part kind) {
    add("cells.clear();");
    block(
        "for (Number layer = 0; layer < n[\"layers\"]; layer++)",
        () -> {
          add(
              "readLayer(%s, %s, %b, %b);",
              kind == Part.Block.NUMBER_GRID
                  ? "[] { return readValue(" + limits(Names.VALUES) + "); }"
                  : "readCharacter",
              Cpp.text(kind == Part.Block.GRID ? "" : " "),
              !format.isOpenEnded(),
              format.gives(Names.COLS));
          if (format.hasGaps()) {
            add("expect(\"\\n\");");
          }
        });
    for (String size : List.of(Names.ROWS, Names.COLS)) {
      add("within(%s, %s, %s);", Cpp.text(size), Cpp.number(size), limits(size));
    }
    add(
        "checkCells(%s, %b, %s, %s, %s);",
        Cpp.characters(format.cells()),
        spec.namedCells().contains(' '),
        Cpp.characters(format.border()),
        Cpp.characters(format.onBorder()),
        Cpp.characters(format.corners()));
    new TreeMap<>(format.counts())
        .forEach(
            (c, times) ->
                add(
                    "within(%s, count(cells.begin(), cells.end(), %du), %d, %d);",
                    Cpp.text("the count of '" + c + "'"), (int) c, times.least(), times.most()));
  }

  /** A formula is cut to what its name can ever have. */
  private String limits(String name) {
    Range range = spec.limits().range(name);
    return cut("max", range.least(), range.widest().least())
        + ", "
        + cut("min", range.most(), range.widest().most());
  }

  private static String cut(String operator, Bound bound, long limit) {
    Bound widest = new Bound.Constant(limit);
    return Cpp.formula(
        bound instanceof Bound.Constant ? widest : new Bound.Operation(operator, bound, widest));
  }

  private void block(String head, Runnable body) {
    add((head + " {").strip());
    depth++;
    body.run();
    depth--;
    add("}");
  }

  private void add(String line) {
    lines.add("  ".repeat(depth) + line);
  }

  private void add(String form, Object... values) {
    add(String.format(Locale.ROOT, form, values));
  }
}
