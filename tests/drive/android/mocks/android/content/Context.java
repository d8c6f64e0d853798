package android.content;

public class Context {
  public java.io.File getFilesDir() { return new java.io.File("files"); }
  public android.content.res.Resources getResources() { return new android.content.res.Resources(); }
  public android.content.res.AssetManager getAssets() { return new android.content.res.AssetManager(); }
  public ContentResolver getContentResolver() { return new ContentResolver(); }
  public Object getSystemService(String name) { return name.equals("clipboard") ? new ClipboardManager() : null; }
}
