package android.content;

public class ClipData {
  public static class Item {
    public CharSequence coerceToText(Context context) { return ClipboardManager.text; }
  }

  public Item getItemAt(int index) { return new Item(); }
}
