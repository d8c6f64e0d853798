<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@color/indigo"/>
  <foreground android:drawable="@drawable/icon_foreground"/>
</adaptive-icon>
