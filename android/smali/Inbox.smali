# Passes on what other apps send or choose: links, text and documents.
.class public Lorg/quadcade/Inbox;
.super Ljava/lang/Object;

# Hands a document to the game: to write if p2 is 1, and to read if it is 0.
.method public static handOver(Landroid/content/Context;Landroid/net/Uri;I)V
    .locals 2
    const-string v1, "r"
    if-eqz p2, :open
    const-string v1, "wt"
    :open
    invoke-virtual {p0}, Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    invoke-virtual {v0, p1, v1}, Landroid/content/ContentResolver;->openFileDescriptor(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;
    move-result-object v0
    invoke-virtual {v0}, Landroid/os/ParcelFileDescriptor;->detachFd()I
    move-result v0
    :opened
    .catch Ljava/lang/Exception; {:open .. :opened} :failed
    goto :hand_over
    :failed
    const/4 v0, -1
    :hand_over
    invoke-static {v0, p2}, Lorg/quadcade/Host;->useDocument(II)V
    return-void
.end method

# A file comes before the text that was sent with it, since it holds the whole run.
.method public static open(Landroid/content/Context;Landroid/content/Intent;)V
    .locals 3
    # The list of recent apps repeats the intent that the app was last started with.
    invoke-virtual {p1}, Landroid/content/Intent;->getFlags()I
    move-result v0
    const/high16 v1, 0x100000 # FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY
    and-int/2addr v0, v1
    if-nez v0, :done

    invoke-virtual {p1}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v0
    if-nez v0, :address
    const-string v1, "android.intent.extra.STREAM"
    invoke-virtual {p1, v1}, Landroid/content/Intent;->getParcelableExtra(Ljava/lang/String;)Landroid/os/Parcelable;
    move-result-object v0
    instance-of v1, v0, Landroid/net/Uri;
    if-eqz v1, :text
    check-cast v0, Landroid/net/Uri;

    :address
    invoke-virtual {v0}, Landroid/net/Uri;->getScheme()Ljava/lang/String;
    move-result-object v1
    const-string v2, "content"
    invoke-virtual {v2, v1}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v1
    if-eqz v1, :paste
    const/4 v1, 0
    invoke-static {p0, v0, v1}, Lorg/quadcade/Inbox;->handOver(Landroid/content/Context;Landroid/net/Uri;I)V
    return-void

    :text
    const-string v1, "android.intent.extra.TEXT"
    invoke-virtual {p1, v1}, Landroid/content/Intent;->getCharSequenceExtra(Ljava/lang/String;)Ljava/lang/CharSequence;
    move-result-object v0
    if-eqz v0, :done
    :paste
    invoke-static {v0}, Ljava/lang/String;->valueOf(Ljava/lang/Object;)Ljava/lang/String;
    move-result-object v0
    invoke-static {v0}, Lorg/quadcade/Host;->pasted(Ljava/lang/String;)V
    :done
    return-void
.end method
