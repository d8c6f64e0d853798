"""A window that a file is dragged from, offered only as an address, as file managers do."""

import pathlib
import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, Gtk

window = Gtk.Window(title="Drag source", default_width=100, default_height=100)
source = Gtk.EventBox()
window.add(source)
source.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
source.drag_source_add_uri_targets()
source.connect("drag-data-get", lambda _, __, data, *___: data.set_uris([pathlib.Path(sys.argv[1]).as_uri()]))
source.connect("drag-end", Gtk.main_quit)
window.show_all()
Gtk.main()
