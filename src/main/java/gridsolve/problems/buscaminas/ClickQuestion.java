package gridsolve.problems.buscaminas;

import gridsolve.message.CellNumbering;
import gridsolve.message.Place;
import gridsolve.message.Words;
import gridsolve.output.JsonLine;
import gridsolve.output.Output;
import gridsolve.picture.Scene;
import gridsolve.picture.Tile;
import gridsolve.problem.Question;
import java.util.Arrays;
import java.util.BitSet;

/** The question of {@code --click}: the board as the player sees it after some clicks. */
final class ClickQuestion implements Question {
  private static final byte COVERED = '#';

  private final Minefield field;
  private final int number;
  private final String mine;

  /** The clicks that were played. A click on a mine ends the game, so later clicks are dropped. */
  private final int[] clicks;

  private final BitSet clicked = new BitSet();
  private final boolean lost;
  private final byte[] marks;
  private final BitSet opened;

  ClickQuestion(Minefield field, int number, int[] wanted, String mine) {
    // A mine must not look like a covered cell.
    this.mine = mine.charAt(0) == COVERED ? "*" : mine;
    this.field = field;
    this.number = number;
    int safe = 0;
    for (; safe < wanted.length && !field.mines().get(wanted[safe]); safe++) {
      clicked.set(wanted[safe]);
    }
    lost = safe < wanted.length;
    clicks = Arrays.copyOf(wanted, lost ? safe + 1 : safe);
    ClickRules rules = new ClickRules(field);
    marks = rules.marks;
    opened = rules.openedBy(clicked);
    clicked.set(clicks[clicks.length - 1]);
  }

  @Override
  public long work() {
    return 0;
  }

  @Override
  public void answer(Output out) {
    out.text(FieldWriter.heading(FieldFormat.BOARD, number));
    new FieldWriter(out, FieldFormat.BOARD, field, mine)
        .write(CellCharacters.of(field.grid(), this::seenAt));
  }

  @Override
  public void facts(JsonLine json) {
    CellNumbering numbering = CellNumbering.of(field.grid());
    json.rows(
            "answer",
            numbering,
            cell -> seenAt(cell) == COVERED ? JsonLine.ABSENT : Minefield.value(marks[cell]))
        .nothing("route")
        .number("mines", field.mines().cardinality())
        .cells("clicks", numbering, clicks)
        .number("opened", opened.cardinality())
        .flag("lost", lost);
  }

  @Override
  public Scene scene() {
    String outcome =
        lost
            ? "the click at " + Place.of(field.grid(), clicks[clicks.length - 1]) + " hit a mine"
            : Words.count(clicks.length, "click")
                + " opened "
                + Words.count(opened.cardinality(), "cell");
    return new Scene(field.grid(), "buscaminas: " + outcome, this::tileAt);
  }

  private byte seenAt(int cell) {
    return opened.get(cell) || (lost && field.mines().get(cell)) ? marks[cell] : COVERED;
  }

  private Tile tileAt(int cell) {
    if (clicked.get(cell)) {
      return BoardTiles.clicked(marks[cell]);
    }
    return seenAt(cell) == COVERED ? BoardTiles.COVERED : BoardTiles.open(marks[cell]);
  }
}
