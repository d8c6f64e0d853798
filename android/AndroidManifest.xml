<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.quadcade">
  <!-- miniquad asks for GLES 2 but makes GLES 3 calls. -->
  <uses-feature android:glEsVersion="0x00030000" android:required="true"/>
  <application android:label="Quadcade" android:icon="@mipmap/icon" android:theme="@style/Game"
      android:appCategory="game" android:extractNativeLibs="true">
    <activity android:name=".MainActivity" android:exported="true" android:launchMode="singleTask"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode|density|fontScale|locale|layoutDirection">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
    <provider android:name=".SharedFiles" android:authorities="org.quadcade.files"
        android:exported="false" android:grantUriPermissions="true"/>
  </application>
</manifest>
