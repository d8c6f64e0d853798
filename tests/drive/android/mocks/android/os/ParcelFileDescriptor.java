package android.os;

public class ParcelFileDescriptor {
  static { System.loadLibrary("android"); }

  private final int descriptor;

  public ParcelFileDescriptor(String path, String mode) throws java.io.FileNotFoundException {
    descriptor = open((path + "\0").getBytes(), mode.contains("w"));
    if (descriptor < 0) throw new java.io.FileNotFoundException(path);
  }

  public static ParcelFileDescriptor open(java.io.File file, int mode) throws java.io.FileNotFoundException {
    return new ParcelFileDescriptor(file.getPath(), mode == 0x10000000 ? "r" : "w");
  }

  private static native int open(byte[] path, boolean forWriting);

  public int detachFd() { return descriptor; }
}
