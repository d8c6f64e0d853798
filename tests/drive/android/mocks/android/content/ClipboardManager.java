package android.content;

public class ClipboardManager {
  public static String text;

  public ClipData getPrimaryClip() { return text == null ? null : new ClipData(); }
}
