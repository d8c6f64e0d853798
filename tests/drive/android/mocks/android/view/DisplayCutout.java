package android.view;

public class DisplayCutout {
  int top;

  public int getSafeInsetLeft() { return 0; }
  public int getSafeInsetTop() { return top; }
  public int getSafeInsetRight() { return 0; }
  public int getSafeInsetBottom() { return 0; }
}
