package android.view;

public class WindowInsets {
  private final DisplayCutout cutout = new DisplayCutout();

  public WindowInsets(int top) { cutout.top = top; }
  public int getSystemWindowInsetLeft() { return 0; }
  public int getSystemWindowInsetTop() { return Math.max(cutout.top, 24); }
  public int getSystemWindowInsetRight() { return 0; }
  public int getSystemWindowInsetBottom() { return 48; }
  public DisplayCutout getDisplayCutout() { return cutout.top == 0 ? null : cutout; }
}
