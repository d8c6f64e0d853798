<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
  <path android:strokeColor="#FFF6E0" android:strokeWidth="22" android:strokeLineCap="round" android:pathData="M34.5 51.5a18.5 18.5 0 1 0 37 0a18.5 18.5 0 1 0 -37 0ZM34.5 54a18.5 18.5 0 1 0 37 0a18.5 18.5 0 1 0 -37 0Z"/>
  <path android:strokeColor="#FFF6E0" android:strokeWidth="19" android:strokeLineCap="round" android:pathData="M56 55.5L71.5 71M56 57.5L71.5 73"/>
  <path android:strokeColor="#3A2147" android:strokeWidth="18.5" android:strokeLineCap="round" android:pathData="M34.5 51.5a18.5 18.5 0 1 0 37 0a18.5 18.5 0 1 0 -37 0ZM34.5 54a18.5 18.5 0 1 0 37 0a18.5 18.5 0 1 0 -37 0Z"/>
  <path android:strokeColor="#3A2147" android:strokeWidth="15.5" android:strokeLineCap="round" android:pathData="M56 55.5L71.5 71M56 57.5L71.5 73"/>
  <path android:fillColor="#3A2147" android:pathData="M41 51.5a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z"/>
  <path android:fillColor="#3E8FE0" android:pathData="M28 54A25 25 0 0 1 53 29L53 42A12 12 0 0 0 41 54Z"/>
  <path android:fillColor="#D1662B" android:pathData="M53 29A25 25 0 0 1 78 54L65 54A12 12 0 0 0 53 42Z"/>
  <path android:fillColor="#35914F" android:pathData="M53 79A25 25 0 0 1 28 54L41 54A12 12 0 0 0 53 66Z"/>
  <path android:fillColor="#7A52C7" android:pathData="M78 54A25 25 0 0 1 53 79L53 66A12 12 0 0 0 65 54Z"/>
  <path android:fillColor="#7FD0F7" android:pathData="M28 51.5A25 25 0 0 1 53 26.5L53 39.5A12 12 0 0 0 41 51.5Z"/>
  <path android:fillColor="#FFC93C" android:pathData="M53 26.5A25 25 0 0 1 78 51.5L65 51.5A12 12 0 0 0 53 39.5Z"/>
  <path android:fillColor="#B6E35A" android:pathData="M53 76.5A25 25 0 0 1 28 51.5L41 51.5A12 12 0 0 0 53 63.5Z"/>
  <path android:fillColor="#AF72F4" android:pathData="M78 51.5A25 25 0 0 1 53 76.5L53 63.5A12 12 0 0 0 65 51.5Z"/>
  <path android:strokeColor="#3A2147" android:strokeWidth="15.5" android:strokeLineCap="round" android:pathData="M56 57.5L71.5 73M56 55.5L71.5 71"/>
  <path android:strokeColor="#7A52C7" android:strokeWidth="10.5" android:strokeLineCap="round" android:pathData="M56 57.5L71.5 73"/>
  <path android:strokeColor="#AF72F4" android:strokeWidth="10.5" android:strokeLineCap="round" android:pathData="M56 55.5L71.5 71"/>
  <path android:fillColor="#AF72F4" android:pathData="M77.6 55.8A25 25 0 0 1 65.5 73.2L61.4 61.5A13 13 0 0 0 65.8 53.8Z"/>
  <path android:fillColor="#FFF6E0" android:pathData="M55.7 33.6a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM64 38.4a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM68.8 46.7a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM68.8 56.3a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM46.1 69.4a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM37.8 64.6a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM33 56.3a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM33 46.7a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM37.8 38.4a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM46.1 33.6a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM54.9 56.5a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM62.1 63.7a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0ZM69.4 71a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0Z"/>
</vector>
