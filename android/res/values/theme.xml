<resources>
  <color name="indigo">#2D2466</color>
  <style name="Game" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
    <item name="android:windowBackground">@color/indigo</item>
    <!-- Scenery runs under the cutout; the game keeps its controls clear of it. -->
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
  </style>
</resources>
