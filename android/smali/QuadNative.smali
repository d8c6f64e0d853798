# The entry points that miniquad exports.
.class public Lquad_native/QuadNative;
.super Ljava/lang/Object;

.method public static native activityOnCreate(Ljava/lang/Object;)V
.end method

.method public static native activityOnResume()V
.end method

.method public static native activityOnPause()V
.end method

.method public static native activityOnDestroy()V
.end method

.method public static native surfaceOnSurfaceCreated(Landroid/view/Surface;)V
.end method

.method public static native surfaceOnSurfaceDestroyed(Landroid/view/Surface;)V
.end method

.method public static native surfaceOnSurfaceChanged(Landroid/view/Surface;II)V
.end method

.method public static native surfaceOnTouch(IIFF)V
.end method

.method public static native surfaceOnKeyDown(I)V
.end method

.method public static native surfaceOnKeyUp(I)V
.end method

.method public static native surfaceOnCharacter(I)V
.end method
