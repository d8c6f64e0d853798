package android.content;

import android.os.ParcelFileDescriptor;

public class ContentResolver {
  public final ParcelFileDescriptor openFileDescriptor(android.net.Uri uri, String mode) throws java.io.FileNotFoundException {
    return new ParcelFileDescriptor(uri.path, mode);
  }
}
