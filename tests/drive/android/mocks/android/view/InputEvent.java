package android.view;

public abstract class InputEvent {
  public int source;

  public boolean isFromSource(int wanted) { return (source & wanted) == wanted; }
  public int getDeviceId() { return 1; }
}
