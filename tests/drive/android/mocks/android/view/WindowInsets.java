package android.view;

public class WindowInsets {
  private final DisplayCutout cutout = new DisplayCutout();

  public WindowInsets(int top) { cutout.top = top; }
  public DisplayCutout getDisplayCutout() { return cutout.top == 0 ? null : cutout; }
}
