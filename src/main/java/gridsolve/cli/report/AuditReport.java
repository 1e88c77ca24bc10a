package gridsolve.cli.report;

import gridsolve.cli.terminal.Terminal;
import gridsolve.judge.fix.Fix;
import gridsolve.judge.gen.Audit;
import gridsolve.judge.gen.Spread;
import gridsolve.judge.model.Mistake;
import gridsolve.message.Words;
import gridsolve.output.JsonLine;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/** Prints the result of {@code audit}. */
public record AuditReport(String problem, boolean json, Terminal terminal) {
  /** {@code catcher} is the test that catches the mistake, and {@code added} a new test for it. */
  public void mistake(Mistake<?> mistake, Optional<String> catcher, Optional<String> added) {
    fault(mistake.name(), mistake.explanation(), Optional.empty(), catcher, added);
  }

  /** The same for an edit of the reference. */
  public void edit(Fix edit, Optional<String> catcher, Optional<String> added) {
    String explanation = "line " + edit.line() + " of the reference is changed";
    fault("edited-reference", explanation, Optional.of(edit), catcher, added);
  }

  private void fault(
      String name,
      String explanation,
      Optional<Fix> edit,
      Optional<String> catcher,
      Optional<String> added) {
    if (json) {
      JsonLine.write(
          terminal.out,
          line -> {
            line.text("problem", problem)
                .text("mistake", name)
                .text("explanation", explanation)
                .flag("caught", catcher.isPresent())
                .text("file", catcher.orElse(null))
                .text("added", added.orElse(null));
            edit.ifPresent(fix -> line.text("before", fix.before()).text("after", fix.after()));
          });
    } else if (catcher.isEmpty()) {
      terminal.print("would pass: " + name + " (" + explanation + ")");
      edit.ifPresent(fix -> FixText.diff(fix).forEach(terminal::print));
      added.ifPresent(file -> terminal.print("     added: " + file));
    }
  }

  public void lack(Audit.Lack lack) {
    if (!json) {
      terminal.print("     lacks: " + lack.name() + " (" + lack.explanation() + ")");
      lack.added().forEach(file -> terminal.print("     added: " + file));
      return;
    }
    for (int index = 0; index < Math.max(1, lack.added().size()); index++) {
      String added = lack.added().isEmpty() ? null : lack.added().get(index);
      JsonLine.write(
          terminal.out,
          line ->
              line.text("problem", problem)
                  .text("lacks", lack.name())
                  .text("explanation", lack.explanation())
                  .text("added", added));
    }
  }

  public void spread(Spread spread) {
    LongSummaryStatistics answers = spread.answers();
    long cases = spread.cases();
    long least = answers.getCount() == 0 ? -1 : answers.getMin();
    long most = Math.max(-1, answers.getMax());
    if (json) {
      JsonLine.write(
          terminal.out,
          line ->
              line.text("problem", problem)
                  .number("cases", cases)
                  .number("differentAnswers", spread.different())
                  .number("leastAnswer", least)
                  .number("largestAnswer", most)
                  .number("withoutRoute", spread.withoutRoute()));
      return;
    }
    terminal.print(
        "   answers: "
            + spread.different()
            + " different in "
            + Words.count(cases, "case")
            + (most < 0 ? "" : ", from " + least + " to " + most)
            + (spread.withoutRoute() == 0
                ? ""
                : "; " + spread.withoutRoute() + " without a route"));
  }

  public void summary(int known, long missed, int lacking, boolean filled) {
    String rest = filled ? "; the added ones make up for that" : "; --fill adds what is missing";
    String properties = lacking == 1 ? " property" : " properties";
    terminal.summary(
        "the tests catch "
            + (known - missed)
            + " of "
            + known
            + " known mistakes"
            + (lacking == 0 ? "" : ", and lack " + lacking + properties + " of a good set")
            + (missed + lacking == 0 ? "" : rest),
        json);
  }
}
