package android.app;

import android.content.Intent;
import android.view.KeyEvent;
import android.view.View;

public class Activity extends android.content.Context {
  View content;
  int request;
  static Intent intent = new Intent("main");
  static boolean sharesScreen, isReplaced;

  protected void onCreate(android.os.Bundle state) {}
  protected void onResume() {}
  protected void onPause() {}
  protected void onDestroy() {}
  protected void onActivityResult(int request, int result, Intent data) {}
  protected void onNewIntent(Intent intent) {}
  public void onConfigurationChanged(android.content.res.Configuration configuration) {}
  public boolean onGenericMotionEvent(android.view.MotionEvent event) { return false; }
  public Intent getIntent() { return intent; }
  public boolean isChangingConfigurations() { return isReplaced; }
  public boolean isInMultiWindowMode() { return sharesScreen; }
  public void onBackPressed() {}
  public void onWindowFocusChanged(boolean focused) {}
  public void setContentView(View view) { content = view; }
  public boolean dispatchKeyEvent(KeyEvent event) { System.out.println("systemKey=" + event.getKeyCode()); return false; }
  public final void setVolumeControlStream(int stream) { System.out.println("volumeStream=" + stream); }
  public boolean moveTaskToBack(boolean anyActivity) { System.out.println("movedBack=true"); return true; }
  public void setRequestedOrientation(int orientation) { System.out.println("orientation=" + orientation); }
  public void startActivity(Intent intent) { System.out.println("intent=" + intent); }
  public void startActivityForResult(Intent intent, int code) { request = code; startActivity(intent); }
}
