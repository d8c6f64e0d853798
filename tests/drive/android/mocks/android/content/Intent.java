package android.content;

import android.net.Uri;

public class Intent {
  private String words;
  private Uri data;
  public Uri stream;
  public String text;

  public Intent(String action) { words = action; }
  public Intent(Uri chosen) { data = chosen; }
  public static Intent createChooser(Intent target, CharSequence title) { return target; }
  public Intent setType(String type) { words += " " + type; return this; }
  public Intent addCategory(String category) { words += " " + category; return this; }
  public Intent putExtra(String name, String value) { words += " " + name + " " + value; return this; }
  public Intent putExtra(String name, android.os.Parcelable value) { return putExtra(name, ((Uri) value).path); }
  public Intent addFlags(int flags) { words += " flags " + flags; return this; }
  public int getFlags() { return 0; }
  public android.os.Parcelable getParcelableExtra(String name) { return name.endsWith(".STREAM") ? stream : null; }
  public CharSequence getCharSequenceExtra(String name) { return name.endsWith(".TEXT") ? text : null; }
  public Uri getData() { return data; }
  public String toString() { return words; }
}
