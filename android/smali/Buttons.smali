# Passes on keyboards and gamepads.
.class public Lorg/quadcade/Buttons;
.super Ljava/lang/Object;

# Whether the game takes the key. Volume, Back and the other system keys stay with the system.
.method public static key(Landroid/view/KeyEvent;)Z
    .locals 3
    invoke-virtual {p0}, Landroid/view/KeyEvent;->isSystem()Z
    move-result v0
    if-eqz v0, :ours
    const/4 v0, 0
    return v0

    :ours
    invoke-virtual {p0}, Landroid/view/KeyEvent;->getRepeatCount()I
    move-result v0
    if-nez v0, :done
    invoke-virtual {p0}, Landroid/view/KeyEvent;->getKeyCode()I
    move-result v1
    invoke-virtual {p0}, Landroid/view/KeyEvent;->getAction()I
    move-result v0
    const/4 v2, 0
    if-nez v0, :which_device
    const/4 v2, 1

    :which_device
    const/16 v0, 0x401 # SOURCE_GAMEPAD
    invoke-virtual {p0, v0}, Landroid/view/InputEvent;->isFromSource(I)Z
    move-result v0
    if-eqz v0, :keyboard
    invoke-virtual {p0}, Landroid/view/InputEvent;->getDeviceId()I
    move-result v0
    invoke-static {v0, v1, v2}, Lorg/quadcade/Host;->padKey(IIZ)Z
    move-result v0
    if-nez v0, :done

    :keyboard
    if-nez v2, :down
    invoke-static {v1}, Lquad_native/QuadNative;->surfaceOnKeyUp(I)V
    goto :done
    :down
    invoke-static {v1}, Lquad_native/QuadNative;->surfaceOnKeyDown(I)V
    invoke-static {p0}, Lorg/quadcade/Buttons;->letter(Landroid/view/KeyEvent;)I
    move-result v0
    # A dead key's is negative.
    if-lez v0, :done
    invoke-static {v0}, Lquad_native/QuadNative;->surfaceOnCharacter(I)V
    :done
    invoke-static {}, Lorg/quadcade/Host;->wake()V
    const/4 v0, 1
    return v0
.end method

# What the key writes. With Ctrl, that is its control character: A is key 29, and gives 1.
.method private static letter(Landroid/view/KeyEvent;)I
    .locals 2
    invoke-virtual {p0}, Landroid/view/KeyEvent;->isCtrlPressed()Z
    move-result v0
    if-nez v0, :control
    invoke-virtual {p0}, Landroid/view/KeyEvent;->getUnicodeChar()I
    move-result v0
    return v0
    :control
    invoke-virtual {p0}, Landroid/view/KeyEvent;->getKeyCode()I
    move-result v0
    add-int/lit8 v0, v0, -28
    const/16 v1, 26
    if-le v0, v1, :done
    const/4 v0, 0
    :done
    return v0
.end method

# Whether the motion is a gamepad's, which the system then does not turn into arrow keys.
.method public static motion(Landroid/view/MotionEvent;)Z
    .locals 6
    const v0, 0x1000010 # SOURCE_JOYSTICK
    invoke-virtual {p0, v0}, Landroid/view/InputEvent;->isFromSource(I)Z
    move-result v4
    if-eqz v4, :done
    const/4 v0, 0 # AXIS_X
    invoke-virtual {p0, v0}, Landroid/view/MotionEvent;->getAxisValue(I)F
    move-result v0
    const/4 v1, 1 # AXIS_Y
    invoke-virtual {p0, v1}, Landroid/view/MotionEvent;->getAxisValue(I)F
    move-result v1
    const/16 v2, 15 # AXIS_HAT_X
    invoke-virtual {p0, v2}, Landroid/view/MotionEvent;->getAxisValue(I)F
    move-result v2
    const/16 v3, 16 # AXIS_HAT_Y
    invoke-virtual {p0, v3}, Landroid/view/MotionEvent;->getAxisValue(I)F
    move-result v3
    invoke-virtual {p0}, Landroid/view/InputEvent;->getDeviceId()I
    move-result v5
    invoke-static {v5, v0, v1, v2, v3}, Lorg/quadcade/Host;->padAxes(IFFFF)V
    :done
    return v4
.end method
