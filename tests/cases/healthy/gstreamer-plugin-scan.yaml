errors: []
warnings: [Failed to load plugin, g_object_set]
log: |
  (gst-plugin-scanner:31): GStreamer-WARNING **: 10:00:00.100: Failed to load plugin '/opt/libgstudp.so': librivermax.so.0: cannot open shared object file: No such file or directory
  (app:30): GLib-GObject-CRITICAL **: 10:00:00.200: g_object_set: assertion 'G_IS_OBJECT (object)' failed
  Pipeline running
