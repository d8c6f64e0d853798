<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.quadcade">
  <!-- miniquad asks for GLES 2 but makes GLES 3 calls. -->
  <uses-feature android:glEsVersion="0x00030000" android:required="true"/>
  <application android:label="Quadcade" android:icon="@mipmap/icon" android:theme="@style/Game"
      android:appCategory="game" android:extractNativeLibs="true">
    <!-- Any change that is not listed here replaces the activity, which the game outlives. -->
    <activity android:name=".MainActivity" android:exported="true" android:launchMode="singleTask"
        android:configChanges="mcc|mnc|locale|touchscreen|keyboard|keyboardHidden|navigation|orientation|screenLayout|uiMode|screenSize|smallestScreenSize|density|layoutDirection|colorMode|fontScale">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
      <intent-filter>
        <action android:name="android.intent.action.SEND"/>
        <category android:name="android.intent.category.DEFAULT"/>
        <data android:mimeType="text/plain"/>
        <data android:mimeType="application/octet-stream"/>
      </intent-filter>
      <intent-filter>
        <action android:name="android.intent.action.VIEW"/>
        <category android:name="android.intent.category.DEFAULT"/>
        <data android:scheme="content"/>
        <data android:mimeType="text/plain"/>
        <data android:mimeType="application/octet-stream"/>
      </intent-filter>
      <!-- LINKS: scripts/android.sh fills this in when it is given the page's address.
      <intent-filter android:autoVerify="true">
        <action android:name="android.intent.action.VIEW"/>
        <category android:name="android.intent.category.DEFAULT"/>
        <category android:name="android.intent.category.BROWSABLE"/>
        <data android:scheme="@SCHEME@" android:host="@HOST@" android:pathPrefix="@PATH@"/>
      </intent-filter>
      LINKS -->
    </activity>
    <provider android:name=".SharedFiles" android:authorities="org.quadcade.files"
        android:exported="false" android:grantUriPermissions="true"/>
  </application>
</manifest>
