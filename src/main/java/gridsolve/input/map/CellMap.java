package gridsolve.input.map;

import gridsolve.input.InputException;
import gridsolve.message.CellNumbering;
import gridsolve.text.CharSet;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A rectangle of characters, to which movement rules give a meaning. */
public interface CellMap {
  /** The grid, its layers, and the row and column numbers that the user sees. */
  CellNumbering numbering();

  /** The cells that cannot be entered: the walls, and what lies outside the rows. */
  BitSet blocked();

  /** The cells of the rectangle that are not part of the map, as beyond the end of a short row. */
  BitSet outside();

  /** The cells that hold one of the characters. */
  BitSet cellsWith(CharSet wanted);

  /** The character in a cell that is not outside. */
  int charAt(int cell);

  /** For each cell, the entry of a table by character, or its last entry beyond the table. */
  byte[] lookUp(byte[] table);

  /** The walls between the cells, if the map has such walls. */
  @Nullable ThinWalls thinWalls();

  /** An error about the whole map, located at its first row. */
  InputException error(String problem);

  /** An error that is located at a cell. */
  InputException errorAt(int cell, String problem);
}
