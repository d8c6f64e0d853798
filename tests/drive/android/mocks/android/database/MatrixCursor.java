package android.database;

public class MatrixCursor implements Cursor {
  private String row = "";

  public class RowBuilder {
    public RowBuilder add(String column, Object value) { row += column + ":" + value + " "; return this; }
  }

  public MatrixCursor(String[] columns) {}
  public RowBuilder newRow() { return new RowBuilder(); }
  public String toString() { return row; }
}
