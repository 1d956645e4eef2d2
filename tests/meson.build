test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
})

# Every GLib test program is registered with these: test(NAME, EXE, suite: S, kwargs: glib_test).
glib_test = {'env': test_env, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 300}

# Those that need a display, with these: test(NAME, with_display, args: [EXE, '--tap'], ...).
# Fontconfig and Mesa both leak.
with_display = find_program(meson.project_source_root() / 'build-aux' / 'with-display')
display_env = test_env
display_env.set('GDK_DEBUG', 'gl-disable')
display_env.set('LSAN_OPTIONS', 'suppressions=' + meson.current_source_dir() / 'window/toolkit.supp')
display_test = {'env': display_env, 'protocol': 'tap', 'depends': compiled_schemas, 'timeout': 300}

subdir('support')
subdir('clock')
subdir('life')
subdir('rule')
subdir('edit')
subdir('step')
subdir('analysis')
subdir('soup')
subdir('workbench')
subdir('snake')
subdir('autopilot')
subdir('formats')
subdir('library')
subdir('family')
subdir('families')
subdir('control')
subdir('export')
subdir('rule-files')
subdir('script')
subdir('ui')
subdir('window')
subdir('packaging')
