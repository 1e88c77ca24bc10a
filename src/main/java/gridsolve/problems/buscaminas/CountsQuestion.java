package gridsolve.problems.buscaminas;

import gridsolve.message.CellNumbering;
import gridsolve.message.Words;
import gridsolve.output.JsonLine;
import gridsolve.output.Output;
import gridsolve.picture.Scene;
import gridsolve.problem.Question;

/** The default question: each safe cell's number of neighbouring mines. */
record CountsQuestion(Minefield field, int number, FieldFormat format, String mine)
    implements Question {
  @Override
  public long work() {
    return 0;
  }

  @Override
  public void answer(Output out) {
    out.text(FieldWriter.heading(format, number));
    new FieldWriter(out, format, field, mine).write(new MineCounter(field));
  }

  @Override
  public void facts(JsonLine json) {
    byte[] marks = new MineCounter(field).all();
    json.rows("answer", CellNumbering.of(field.grid()), cell -> Minefield.value(marks[cell]))
        .nothing("route")
        .number("mines", field.mines().cardinality());
  }

  @Override
  public Scene scene() {
    byte[] marks = new MineCounter(field).all();
    String title = "buscaminas: " + Words.count(field.mines().cardinality(), "mine");
    return new Scene(field.grid(), title, cell -> BoardTiles.open(marks[cell]));
  }
}
