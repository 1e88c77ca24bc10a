package gridsolve.problems.file;

import gridsolve.grid.Grid;
import gridsolve.input.InputException;
import gridsolve.input.map.CellMap;
import gridsolve.input.map.ThinWalls;
import gridsolve.message.CellNumbering;
import gridsolve.problems.file.layout.CaseCells;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.Names;
import gridsolve.text.CharSet;
import java.util.BitSet;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A case as a map for the rules. Its listed walls are put on top of its cells. */
public final class CaseMap implements CellMap {
  private final CellNumbering numbering;
  private final CaseCells cells;
  private final CharSet walls;
  private final IntToLongFunction lineOfRow;

  /** {@code lineOfRow} gives the line of the input for each row from 0, for error messages. */
  public CaseMap(ProblemSpec spec, FileCase one, IntToLongFunction lineOfRow) {
    this.lineOfRow = lineOfRow;
    numbering = new CellNumbering(one.grid(), one.layers());
    walls = spec.walls();
    cells =
        one.list(Names.WALLS).length == 0 ? one.characters() : new CaseCells(one.cells().clone());
    for (int cell : one.listedWalls()) {
      cells.array()[cell] = spec.wall();
    }
  }

  @Override
  public CellNumbering numbering() {
    return numbering;
  }

  @Override
  public BitSet blocked() {
    return cellsWith(walls);
  }

  @Override
  public BitSet outside() {
    return new BitSet();
  }

  @Override
  public BitSet cellsWith(CharSet wanted) {
    return cells.with(wanted);
  }

  @Override
  public int charAt(int cell) {
    return cells.at(cell);
  }

  @Override
  public byte[] lookUp(byte[] table) {
    return cells.lookUp(table);
  }

  @Override
  public @Nullable ThinWalls thinWalls() {
    return null;
  }

  @Override
  public InputException error(String problem) {
    return errorAt(0, problem);
  }

  @Override
  public InputException errorAt(int cell, String problem) {
    Grid grid = numbering.grid();
    return new InputException(lineOfRow.applyAsLong(grid.row(cell) - 1), grid.col(cell), problem);
  }
}
