package android.net;

public class Uri {
  public final String path;

  public Uri(String file) { path = file; }
}
