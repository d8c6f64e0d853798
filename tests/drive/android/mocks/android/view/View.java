package android.view;

public class View {
  android.content.Context context;

  public final android.content.Context getContext() { return context; }
  public boolean onTouchEvent(MotionEvent event) { return false; }
  public WindowInsets onApplyWindowInsets(WindowInsets insets) { return insets; }
  public void setSystemUiVisibility(int flags) { System.out.println("systemUi=" + Integer.toHexString(flags)); }
  public boolean performHapticFeedback(int kind) { System.out.println("buzzed=true"); return true; }
}
