package android.content;

import android.database.Cursor;
import android.net.Uri;

public abstract class ContentProvider {
  public final Context getContext() { return new Context(); }
  public android.os.ParcelFileDescriptor openFile(Uri uri, String mode) throws java.io.FileNotFoundException { return null; }
  public abstract Cursor query(Uri uri, String[] columns, String selection, String[] arguments, String order);
}
