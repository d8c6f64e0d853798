package android.net;

public class Uri implements android.os.Parcelable {
  public final String path;

  public Uri(String file) { path = file; }
  public String getScheme() { return path.contains("://") ? path.split(":")[0] : "content"; }
  public String toString() { return path; }
  public static Uri parse(String address) { return new Uri(address); }
  public String getLastPathSegment() { return path.substring(path.lastIndexOf('/') + 1); }
}
