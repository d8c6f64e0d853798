package android.view;

public class MotionEvent extends InputEvent {
  private final int action, x, y;

  public MotionEvent(int action, int x, int y) { this.action = action; this.x = x; this.y = y; }
  public final int getActionMasked() { return action; }
  public final int getActionIndex() { return 0; }
  public final int getPointerCount() { return 1; }
  public final int getPointerId(int index) { return index; }
  public final float getX(int index) { return x; }
  /** A joystick's event has an axis for its x, and that axis's value in percent for its y. */
  public final float getAxisValue(int axis) { return axis == x ? y / 100f : 0; }
  public final float getY(int index) { return y; }
}
