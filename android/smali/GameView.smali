# The surface that the game draws on. It passes on its changes, touches and insets, and wakes the game for each.
.class public Lorg/quadcade/GameView;
.super Landroid/view/SurfaceView;
.implements Landroid/view/SurfaceHolder$Callback;

.method public constructor <init>(Landroid/content/Context;)V
    .locals 1
    invoke-direct {p0, p1}, Landroid/view/SurfaceView;-><init>(Landroid/content/Context;)V
    invoke-virtual {p0}, Landroid/view/SurfaceView;->getHolder()Landroid/view/SurfaceHolder;
    move-result-object v0
    invoke-interface {v0, p0}, Landroid/view/SurfaceHolder;->addCallback(Landroid/view/SurfaceHolder$Callback;)V
    return-void
.end method

.method public surfaceCreated(Landroid/view/SurfaceHolder;)V
    .locals 1
    invoke-interface {p1}, Landroid/view/SurfaceHolder;->getSurface()Landroid/view/Surface;
    move-result-object v0
    invoke-static {v0}, Lquad_native/QuadNative;->surfaceOnSurfaceCreated(Landroid/view/Surface;)V
    return-void
.end method

.method public surfaceChanged(Landroid/view/SurfaceHolder;III)V
    .locals 1
    invoke-interface {p1}, Landroid/view/SurfaceHolder;->getSurface()Landroid/view/Surface;
    move-result-object v0
    invoke-static {v0, p3, p4}, Lquad_native/QuadNative;->surfaceOnSurfaceChanged(Landroid/view/Surface;II)V
    invoke-static {}, Lorg/quadcade/Host;->wake()V
    return-void
.end method

.method public surfaceDestroyed(Landroid/view/SurfaceHolder;)V
    .locals 1
    invoke-interface {p1}, Landroid/view/SurfaceHolder;->getSurface()Landroid/view/Surface;
    move-result-object v0
    invoke-static {v0}, Lquad_native/QuadNative;->surfaceOnSurfaceDestroyed(Landroid/view/Surface;)V
    invoke-static {}, Lorg/quadcade/Host;->wake()V
    return-void
.end method

# A window that shares the screen cannot hide the system's bars, and their insets take in any cutout.
.method public onApplyWindowInsets(Landroid/view/WindowInsets;)Landroid/view/WindowInsets;
    .locals 5
    invoke-virtual {p0}, Landroid/view/View;->getContext()Landroid/content/Context;
    move-result-object v4
    check-cast v4, Landroid/app/Activity;
    invoke-virtual {v4}, Landroid/app/Activity;->isInMultiWindowMode()Z
    move-result v4
    if-eqz v4, :whole_screen
    invoke-virtual {p1}, Landroid/view/WindowInsets;->getSystemWindowInsetLeft()I
    move-result v0
    invoke-virtual {p1}, Landroid/view/WindowInsets;->getSystemWindowInsetTop()I
    move-result v1
    invoke-virtual {p1}, Landroid/view/WindowInsets;->getSystemWindowInsetRight()I
    move-result v2
    invoke-virtual {p1}, Landroid/view/WindowInsets;->getSystemWindowInsetBottom()I
    move-result v3
    goto :report

    :whole_screen
    # Cutouts came with API 28.
    sget v4, Landroid/os/Build$VERSION;->SDK_INT:I
    add-int/lit8 v4, v4, -28
    const/4 v0, 0
    const/4 v1, 0
    const/4 v2, 0
    const/4 v3, 0
    if-ltz v4, :report
    invoke-virtual {p1}, Landroid/view/WindowInsets;->getDisplayCutout()Landroid/view/DisplayCutout;
    move-result-object v4
    if-eqz v4, :report
    invoke-virtual {v4}, Landroid/view/DisplayCutout;->getSafeInsetLeft()I
    move-result v0
    invoke-virtual {v4}, Landroid/view/DisplayCutout;->getSafeInsetTop()I
    move-result v1
    invoke-virtual {v4}, Landroid/view/DisplayCutout;->getSafeInsetRight()I
    move-result v2
    invoke-virtual {v4}, Landroid/view/DisplayCutout;->getSafeInsetBottom()I
    move-result v3
    :report
    invoke-static {v0, v1, v2, v3}, Lorg/quadcade/Host;->setInsets(IIII)V
    return-object p1
.end method

# Sends the finger at index p1 in phase p2: 0 moved, 1 ended, 2 started, 3 cancelled.
.method private static sendFinger(Landroid/view/MotionEvent;II)V
    .locals 3
    invoke-virtual {p0, p1}, Landroid/view/MotionEvent;->getPointerId(I)I
    move-result v0
    invoke-virtual {p0, p1}, Landroid/view/MotionEvent;->getX(I)F
    move-result v1
    invoke-virtual {p0, p1}, Landroid/view/MotionEvent;->getY(I)F
    move-result v2
    invoke-static {v0, p2, v1, v2}, Lquad_native/QuadNative;->surfaceOnTouch(IIFF)V
    return-void
.end method

.method public onTouchEvent(Landroid/view/MotionEvent;)Z
    .locals 2
    invoke-virtual {p1}, Landroid/view/MotionEvent;->getActionMasked()I
    move-result v0
    packed-switch v0, :actions
    goto :done
    :started
    const/4 v1, 2
    goto :one_finger
    :ended
    const/4 v1, 1
    :one_finger
    invoke-virtual {p1}, Landroid/view/MotionEvent;->getActionIndex()I
    move-result v0
    invoke-static {p1, v0, v1}, Lorg/quadcade/GameView;->sendFinger(Landroid/view/MotionEvent;II)V
    goto :done
    :moved
    const/4 v1, 0
    goto :every_finger
    :cancelled
    const/4 v1, 3
    :every_finger
    invoke-virtual {p1}, Landroid/view/MotionEvent;->getPointerCount()I
    move-result v0
    :next_finger
    add-int/lit8 v0, v0, -1
    if-ltz v0, :done
    invoke-static {p1, v0, v1}, Lorg/quadcade/GameView;->sendFinger(Landroid/view/MotionEvent;II)V
    goto :next_finger
    :done
    invoke-static {}, Lorg/quadcade/Host;->wake()V
    const/4 v0, 1
    return v0

    :actions
    .packed-switch 0
        :started   # ACTION_DOWN
        :ended     # ACTION_UP
        :moved     # ACTION_MOVE
        :cancelled # ACTION_CANCEL
        :done      # ACTION_OUTSIDE
        :started   # ACTION_POINTER_DOWN
        :ended     # ACTION_POINTER_UP
    .end packed-switch
.end method
