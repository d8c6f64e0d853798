<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
  <path android:strokeColor="#FFF6E0" android:strokeWidth="20.5" android:strokeLineCap="round" android:pathData="M35.9 51.7a17.2 17.2 0 1 0 34.4 0a17.2 17.2 0 1 0 -34.4 0ZM35.9 54a17.2 17.2 0 1 0 34.4 0a17.2 17.2 0 1 0 -34.4 0Z"/>
  <path android:strokeColor="#FFF6E0" android:strokeWidth="17.7" android:strokeLineCap="round" android:pathData="M55.9 55.4L70.3 69.8M55.9 57.3L70.3 71.7"/>
  <path android:strokeColor="#3A2147" android:strokeWidth="17.2" android:strokeLineCap="round" android:pathData="M35.9 51.7a17.2 17.2 0 1 0 34.4 0a17.2 17.2 0 1 0 -34.4 0ZM35.9 54a17.2 17.2 0 1 0 34.4 0a17.2 17.2 0 1 0 -34.4 0Z"/>
  <path android:strokeColor="#3A2147" android:strokeWidth="14.4" android:strokeLineCap="round" android:pathData="M55.9 55.4L70.3 69.8M55.9 57.3L70.3 71.7"/>
  <path android:fillColor="#3A2147" android:pathData="M41.9 51.7a11.2 11.2 0 1 0 22.4 0a11.2 11.2 0 1 0 -22.4 0Z"/>
  <path android:fillColor="#3E8FE0" android:pathData="M29.8 54A23.2 23.2 0 0 1 53.1 30.8L53.1 42.8A11.2 11.2 0 0 0 41.9 54Z"/>
  <path android:fillColor="#D1662B" android:pathData="M53.1 30.8A23.2 23.2 0 0 1 76.3 54L64.2 54A11.2 11.2 0 0 0 53.1 42.8Z"/>
  <path android:fillColor="#35914F" android:pathData="M53.1 77.2A23.2 23.2 0 0 1 29.8 54L41.9 54A11.2 11.2 0 0 0 53.1 65.2Z"/>
  <path android:fillColor="#7A52C7" android:pathData="M76.3 54A23.2 23.2 0 0 1 53.1 77.2L53.1 65.2A11.2 11.2 0 0 0 64.2 54Z"/>
  <path android:fillColor="#7FD0F7" android:pathData="M29.8 51.7A23.2 23.2 0 0 1 53.1 28.4L53.1 40.5A11.2 11.2 0 0 0 41.9 51.7Z"/>
  <path android:fillColor="#FFC93C" android:pathData="M53.1 28.4A23.2 23.2 0 0 1 76.3 51.7L64.2 51.7A11.2 11.2 0 0 0 53.1 40.5Z"/>
  <path android:fillColor="#B6E35A" android:pathData="M53.1 74.9A23.2 23.2 0 0 1 29.8 51.7L41.9 51.7A11.2 11.2 0 0 0 53.1 62.8Z"/>
  <path android:fillColor="#AF72F4" android:pathData="M76.3 51.7A23.2 23.2 0 0 1 53.1 74.9L53.1 62.8A11.2 11.2 0 0 0 64.2 51.7Z"/>
  <path android:strokeColor="#3A2147" android:strokeWidth="14.4" android:strokeLineCap="round" android:pathData="M55.9 57.3L70.3 71.7M55.9 55.4L70.3 69.8"/>
  <path android:strokeColor="#7A52C7" android:strokeWidth="9.8" android:strokeLineCap="round" android:pathData="M55.9 57.3L70.3 71.7"/>
  <path android:strokeColor="#AF72F4" android:strokeWidth="9.8" android:strokeLineCap="round" android:pathData="M55.9 55.4L70.3 69.8"/>
  <path android:fillColor="#AF72F4" android:pathData="M75.9 55.7A23.2 23.2 0 0 1 64.7 71.9L60.9 61A12.1 12.1 0 0 0 65 53.8Z"/>
  <path android:fillColor="#FFF6E0" android:pathData="M55.6 35a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM63.3 39.5a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM67.8 47.2a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM67.8 56.1a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM46.7 68.3a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM38.9 63.9a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM34.5 56.1a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM34.5 47.2a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM38.9 39.5a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM46.7 35a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM54.8 56.3a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM61.5 63a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM68.3 69.8a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z"/>
</vector>
