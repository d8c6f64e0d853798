package android.view;

public class KeyEvent extends InputEvent {
  private final int action, code;

  public KeyEvent(int action, int code) { this.action = action; this.code = code; }
  public final int getAction() { return action; }
  public final int getKeyCode() { return code; }
  public final int getRepeatCount() { return 0; }
  public final boolean isCtrlPressed() { return false; }
  public int getUnicodeChar() { return code >= 29 && code <= 54 ? 'a' + code - 29 : 0; }
  /** Back and the volume keys. */
  public final boolean isSystem() { return code == 4 || code == 24 || code == 25; }
}
