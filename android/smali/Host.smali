# The entry points of src/platform/android.rs.
.class public Lorg/quadcade/Host;
.super Ljava/lang/Object;

.method public static native configure(Ljava/lang/String;Ljava/lang/String;FZLandroid/content/res/AssetManager;Landroid/app/Activity;)V
.end method

.method public static native setInsets(IIII)V
.end method

.method public static native setForeground(Z)V
.end method

.method public static native wake()V
.end method

.method public static native back()V
.end method

.method public static native pasted(Ljava/lang/String;)V
.end method

.method public static native useDocument(II)V
.end method

.method public static native padKey(IIZ)Z
.end method

.method public static native padAxes(IFFFF)V
.end method
