package android.app;

import android.content.ClipboardManager;
import android.content.Intent;
import android.net.Uri;
import android.view.*;
import java.util.Scanner;

/** Plays the system's part: each line of standard input is something that happens to the activity. */
public class Phone {
  /** Reads a shared file, as the app that it was sent to would. */
  static void fetch(Uri uri) throws Exception {
    var provider = (android.content.ContentProvider) Class.forName("org.quadcade.SharedFiles").getConstructor().newInstance();
    var file = java.nio.file.Path.of("/proc/self/fd/" + provider.openFile(uri, "r").detachFd());
    System.out.println("fetched=" + provider.query(uri, null, null, null, null) + java.nio.file.Files.readString(file).replace('\n', ' '));
  }

  static Activity create(android.os.Bundle state) throws Exception {
    Activity activity = (Activity) Class.forName("org.quadcade.MainActivity").getConstructor().newInstance();
    activity.onCreate(state);
    return activity;
  }

  static <Event extends InputEvent> Event from(int source, Event event) {
    event.source = source;
    return event;
  }

  static Intent sent(Uri file, String text) {
    Intent intent = new Intent("send");
    intent.stream = file;
    intent.text = text;
    return intent;
  }

  public static void main(String[] size) throws Exception {
    if (System.getProperty("link") != null) Activity.intent = new Intent(new Uri(System.getProperty("link")));
    Activity activity = create(null);
    for (Scanner input = new Scanner(System.in); input.hasNext(); ) {
      SurfaceView view = (SurfaceView) activity.content;
      switch (input.next()) {
        case "show" -> {
          activity.onResume();
          view.callback.surfaceCreated(view.getHolder());
          view.callback.surfaceChanged(view.getHolder(), 0, Integer.parseInt(size[0]), Integer.parseInt(size[1]));
          activity.onWindowFocusChanged(true);
        }
        case "hide" -> {
          activity.onWindowFocusChanged(false);
          activity.onPause();
          // Android takes the surface only once the next screen is up.
          Thread.sleep(150);
          view.callback.surfaceDestroyed(view.getHolder());
        }
        case "touch" -> view.onTouchEvent(new MotionEvent(input.nextInt(), input.nextInt(), input.nextInt()));
        case "key" -> activity.dispatchKeyEvent(new KeyEvent(input.nextInt(), input.nextInt()));
        case "button" -> activity.dispatchKeyEvent(from(0x501, new KeyEvent(input.nextInt(), input.nextInt())));
        case "axis" -> activity.onGenericMotionEvent(from(0x1000010, new MotionEvent(2, input.nextInt(), input.nextInt())));
        case "view" -> activity.onNewIntent(new Intent(new Uri(input.next())));
        case "sendFile" -> activity.onNewIntent(sent(new Uri(input.next()), "with a few words"));
        case "sendText" -> activity.onNewIntent(sent(null, input.nextLine()));
        case "split" -> Activity.sharesScreen = true;
        case "turn" -> view.callback.surfaceChanged(view.getHolder(), 0, Integer.parseInt(size[1]), Integer.parseInt(size[0]));
        case "configure" -> activity.onConfigurationChanged(new android.content.res.Configuration());
        case "replace" -> {
          Activity.isReplaced = true;
          activity.onDestroy();
          activity = create(new android.os.Bundle());
        }
        case "back" -> activity.onBackPressed();
        case "cutout" -> view.onApplyWindowInsets(new WindowInsets(input.nextInt()));
        case "copy" -> ClipboardManager.text = input.nextLine();
        case "document" -> activity.onActivityResult(activity.request, -1, new Intent(new Uri(input.next())));
        case "fetch" -> fetch(new Uri(input.next()));
        case "cpu" -> System.out.println("cpu=" + ProcessHandle.current().info().totalCpuDuration().get().toMillis());
        case "destroy" -> activity.onDestroy();
        default -> throw new IllegalArgumentException("unknown command");
      }
    }
    Runtime.getRuntime().halt(0);
  }
}
