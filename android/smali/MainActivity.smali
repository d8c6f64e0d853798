# Passes the lifecycle and keys to the game, and does what it asks of the system. No game logic lives here.
.class public Lorg/quadcade/MainActivity;
.super Landroid/app/Activity;

.field private static started:Z
.field private view:Landroid/view/SurfaceView;
.field private clipboard:Landroid/content/ClipboardManager;

.method static constructor <clinit>()V
    .locals 1
    const-string v0, "quadcade"
    invoke-static {v0}, Ljava/lang/System;->loadLibrary(Ljava/lang/String;)V
    return-void
.end method

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    return-void
.end method

.method private configure()V
    .locals 5
    invoke-virtual {p0}, Landroid/content/Context;->getFilesDir()Ljava/io/File;
    move-result-object v0
    invoke-virtual {v0}, Ljava/io/File;->getPath()Ljava/lang/String;
    move-result-object v0
    invoke-static {}, Ljava/util/Locale;->getDefault()Ljava/util/Locale;
    move-result-object v1
    invoke-virtual {v1}, Ljava/util/Locale;->getLanguage()Ljava/lang/String;
    move-result-object v1
    invoke-virtual {p0}, Landroid/content/Context;->getResources()Landroid/content/res/Resources;
    move-result-object v2
    invoke-virtual {v2}, Landroid/content/res/Resources;->getDisplayMetrics()Landroid/util/DisplayMetrics;
    move-result-object v2
    iget v2, v2, Landroid/util/DisplayMetrics;->density:F
    invoke-static {}, Landroid/animation/ValueAnimator;->areAnimatorsEnabled()Z
    move-result v3
    invoke-virtual {p0}, Landroid/content/Context;->getAssets()Landroid/content/res/AssetManager;
    move-result-object v4
    invoke-static/range {v0 .. p0}, Lorg/quadcade/Host;->configure(Ljava/lang/String;Ljava/lang/String;FZLandroid/content/res/AssetManager;Landroid/app/Activity;)V
    return-void
.end method

.method public onConfigurationChanged(Landroid/content/res/Configuration;)V
    .locals 0
    invoke-super {p0, p1}, Landroid/app/Activity;->onConfigurationChanged(Landroid/content/res/Configuration;)V
    invoke-direct {p0}, Lorg/quadcade/MainActivity;->configure()V
    return-void
.end method

.method protected onNewIntent(Landroid/content/Intent;)V
    .locals 0
    invoke-super {p0, p1}, Landroid/app/Activity;->onNewIntent(Landroid/content/Intent;)V
    invoke-static {p0, p1}, Lorg/quadcade/Inbox;->open(Landroid/content/Context;Landroid/content/Intent;)V
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 1
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V

    # Before API 28 the clipboard can be obtained only on this thread.
    const-string v0, "clipboard"
    invoke-virtual {p0, v0}, Landroid/content/Context;->getSystemService(Ljava/lang/String;)Ljava/lang/Object;
    move-result-object v0
    check-cast v0, Landroid/content/ClipboardManager;
    iput-object v0, p0, Lorg/quadcade/MainActivity;->clipboard:Landroid/content/ClipboardManager;

    const/4 v0, 3 # STREAM_MUSIC
    invoke-virtual {p0, v0}, Landroid/app/Activity;->setVolumeControlStream(I)V

    new-instance v0, Lorg/quadcade/GameView;
    invoke-direct {v0, p0}, Lorg/quadcade/GameView;-><init>(Landroid/content/Context;)V
    iput-object v0, p0, Lorg/quadcade/MainActivity;->view:Landroid/view/SurfaceView;
    invoke-virtual {p0, v0}, Landroid/app/Activity;->setContentView(Landroid/view/View;)V
    invoke-direct {p0}, Lorg/quadcade/MainActivity;->configure()V

    # macroquad cannot start twice in one process, so a later activity takes over the running game.
    sget-boolean v0, Lorg/quadcade/MainActivity;->started:Z
    if-nez v0, :running
    const/4 v0, 1
    sput-boolean v0, Lorg/quadcade/MainActivity;->started:Z
    invoke-static {p0}, Lquad_native/QuadNative;->activityOnCreate(Ljava/lang/Object;)V
    :running
    # An activity that is being restored has dealt with its intent already.
    if-nez p1, :done
    invoke-virtual {p0}, Landroid/app/Activity;->getIntent()Landroid/content/Intent;
    move-result-object v0
    invoke-static {p0, v0}, Lorg/quadcade/Inbox;->open(Landroid/content/Context;Landroid/content/Intent;)V
    :done
    return-void
.end method

.method private static setForeground(Z)V
    .locals 0
    if-eqz p0, :away
    invoke-static {}, Lquad_native/QuadNative;->activityOnResume()V
    goto :tell
    :away
    invoke-static {}, Lquad_native/QuadNative;->activityOnPause()V
    :tell
    invoke-static {p0}, Lorg/quadcade/Host;->setForeground(Z)V
    return-void
.end method

.method protected onResume()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onResume()V
    const/4 v0, 1
    invoke-static {v0}, Lorg/quadcade/MainActivity;->setForeground(Z)V
    return-void
.end method

.method protected onPause()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onPause()V
    const/4 v0, 0
    invoke-static {v0}, Lorg/quadcade/MainActivity;->setForeground(Z)V
    return-void
.end method

# The notification shade takes the focus without pausing the activity.
.method public onWindowFocusChanged(Z)V
    .locals 2
    invoke-super {p0, p1}, Landroid/app/Activity;->onWindowFocusChanged(Z)V
    invoke-static {p1}, Lorg/quadcade/MainActivity;->setForeground(Z)V
    iget-object v0, p0, Lorg/quadcade/MainActivity;->view:Landroid/view/SurfaceView;
    const/16 v1, 0x1706 # IMMERSIVE_STICKY, the three LAYOUT flags, FULLSCREEN and HIDE_NAVIGATION
    invoke-virtual {v0, v1}, Landroid/view/View;->setSystemUiVisibility(I)V
    return-void
.end method

.method protected onDestroy()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onDestroy()V
    invoke-virtual {p0}, Landroid/app/Activity;->isChangingConfigurations()Z
    move-result v0
    if-nez v0, :done
    const/4 v0, 0
    invoke-static {v0}, Ljava/lang/System;->exit(I)V
    :done
    return-void
.end method

.method public onBackPressed()V
    .locals 0
    invoke-static {}, Lorg/quadcade/Host;->back()V
    return-void
.end method

.method public dispatchKeyEvent(Landroid/view/KeyEvent;)Z
    .locals 1
    invoke-static {p1}, Lorg/quadcade/Buttons;->key(Landroid/view/KeyEvent;)Z
    move-result v0
    if-nez v0, :done
    invoke-super {p0, p1}, Landroid/app/Activity;->dispatchKeyEvent(Landroid/view/KeyEvent;)Z
    move-result v0
    :done
    return v0
.end method

.method public onGenericMotionEvent(Landroid/view/MotionEvent;)Z
    .locals 1
    invoke-static {p1}, Lorg/quadcade/Buttons;->motion(Landroid/view/MotionEvent;)Z
    move-result v0
    return v0
.end method

# The game calls the methods below from its own thread, each with one text.

.method public leave(Ljava/lang/String;)V
    .locals 1
    const/4 v0, 1
    invoke-virtual {p0, v0}, Landroid/app/Activity;->moveTaskToBack(Z)Z
    return-void
.end method

# Any text asks for landscape.
.method public turn(Ljava/lang/String;)V
    .locals 2
    const/4 v0, -1 # SCREEN_ORIENTATION_UNSPECIFIED
    invoke-virtual {p1}, Ljava/lang/String;->isEmpty()Z
    move-result v1
    if-nez v1, :ask
    const/4 v0, 6 # SCREEN_ORIENTATION_SENSOR_LANDSCAPE
    :ask
    invoke-virtual {p0, v0}, Landroid/app/Activity;->setRequestedOrientation(I)V
    return-void
.end method

# Any text keeps it on. Unlike the view's own method, the holder's may be called from any thread.
.method public keepScreenOn(Ljava/lang/String;)V
    .locals 2
    iget-object v0, p0, Lorg/quadcade/MainActivity;->view:Landroid/view/SurfaceView;
    invoke-virtual {v0}, Landroid/view/SurfaceView;->getHolder()Landroid/view/SurfaceHolder;
    move-result-object v0
    invoke-virtual {p1}, Ljava/lang/String;->isEmpty()Z
    move-result v1
    xor-int/lit8 v1, v1, 1
    invoke-interface {v0, v1}, Landroid/view/SurfaceHolder;->setKeepScreenOn(Z)V
    return-void
.end method

# Haptic feedback needs no permission.
.method public buzz(Ljava/lang/String;)V
    .locals 2
    iget-object v0, p0, Lorg/quadcade/MainActivity;->view:Landroid/view/SurfaceView;
    const/4 v1, 0 # LONG_PRESS
    invoke-virtual {v0, v1}, Landroid/view/View;->performHapticFeedback(I)Z
    return-void
.end method

.method private static message(Ljava/lang/String;)Landroid/content/Intent;
    .locals 2
    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.SEND"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "text/plain"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "android.intent.extra.TEXT"
    invoke-virtual {v0, v1, p0}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    return-object v0
.end method

.method private showShareSheet(Landroid/content/Intent;)V
    .locals 1
    const-string v0, "Quadcade"
    invoke-static {p1, v0}, Landroid/content/Intent;->createChooser(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;
    move-result-object v0
    invoke-virtual {p0, v0}, Landroid/app/Activity;->startActivity(Landroid/content/Intent;)V
    return-void
.end method

.method public share(Ljava/lang/String;)V
    .locals 1
    invoke-static {p1}, Lorg/quadcade/MainActivity;->message(Ljava/lang/String;)Landroid/content/Intent;
    move-result-object v0
    invoke-direct {p0, v0}, Lorg/quadcade/MainActivity;->showShareSheet(Landroid/content/Intent;)V
    return-void
.end method

# The text is the address of the file, a space, and what to say with it.
.method public shareFile(Ljava/lang/String;)V
    .locals 3
    const-string v0, " "
    const/4 v1, 2
    invoke-virtual {p1, v0, v1}, Ljava/lang/String;->split(Ljava/lang/String;I)[Ljava/lang/String;
    move-result-object p1
    const/4 v1, 1
    aget-object v0, p1, v1
    invoke-static {v0}, Lorg/quadcade/MainActivity;->message(Ljava/lang/String;)Landroid/content/Intent;
    move-result-object v0
    const/4 v1, 0
    aget-object v1, p1, v1
    invoke-static {v1}, Landroid/net/Uri;->parse(Ljava/lang/String;)Landroid/net/Uri;
    move-result-object v1
    invoke-static {v1}, Lorg/quadcade/SharedFiles;->typeOf(Landroid/net/Uri;)Ljava/lang/String;
    move-result-object v2
    invoke-virtual {v0, v2}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v2, "android.intent.extra.STREAM"
    invoke-virtual {v0, v2, v1}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;
    const/4 v1, 1 # FLAG_GRANT_READ_URI_PERMISSION
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addFlags(I)Landroid/content/Intent;
    invoke-direct {p0, v0}, Lorg/quadcade/MainActivity;->showShareSheet(Landroid/content/Intent;)V
    return-void
.end method

.method public paste(Ljava/lang/String;)V
    .locals 2
    iget-object v0, p0, Lorg/quadcade/MainActivity;->clipboard:Landroid/content/ClipboardManager;
    invoke-virtual {v0}, Landroid/content/ClipboardManager;->getPrimaryClip()Landroid/content/ClipData;
    move-result-object v0
    if-eqz v0, :send
    const/4 v1, 0
    invoke-virtual {v0, v1}, Landroid/content/ClipData;->getItemAt(I)Landroid/content/ClipData$Item;
    move-result-object v0
    invoke-virtual {v0, p0}, Landroid/content/ClipData$Item;->coerceToText(Landroid/content/Context;)Ljava/lang/CharSequence;
    move-result-object v0
    invoke-static {v0}, Ljava/lang/String;->valueOf(Ljava/lang/Object;)Ljava/lang/String;
    move-result-object p1
    :send
    invoke-static {p1}, Lorg/quadcade/Host;->pasted(Ljava/lang/String;)V
    return-void
.end method

# Asks where to save a file of this name, as request 1; with no name, which file to open, as request 0.
.method public chooseDocument(Ljava/lang/String;)V
    .locals 4
    const-string v1, "android.intent.action.OPEN_DOCUMENT"
    const-string v2, "*/*"
    const/4 v3, 0
    invoke-virtual {p1}, Ljava/lang/String;->isEmpty()Z
    move-result v0
    if-nez v0, :ask
    const-string v1, "android.intent.action.CREATE_DOCUMENT"
    const-string v2, "application/octet-stream"
    const/4 v3, 1
    :ask
    new-instance v0, Landroid/content/Intent;
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    invoke-virtual {v0, v2}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "android.intent.category.OPENABLE"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "android.intent.extra.TITLE"
    invoke-virtual {v0, v1, p1}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    invoke-virtual {p0, v0, v3}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    return-void
.end method

.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 1
    const/4 v0, -1 # RESULT_OK
    if-ne p2, v0, :done
    if-eqz p3, :done
    invoke-virtual {p3}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v0
    invoke-static {p0, v0, p1}, Lorg/quadcade/Inbox;->handOver(Landroid/content/Context;Landroid/net/Uri;I)V
    :done
    return-void
.end method
