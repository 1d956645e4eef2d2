# These share the runner of the window tests. sandbox.py is run by flatpak/check alone.
foreach name : ['includes', 'install', 'manual', 'metadata', 'scripts', 'wayland']
  test(
    'packaging-' + name,
    window_runner,
    args: files('test_' + name + '.py'),
    env: window_env,
    depends: [window_depends, desktop_file, metainfo_file, mime_file],
    protocol: 'tap',
    suite: 'packaging',
    priority: name == 'install' ? 2 : 0,
    timeout: 900,
  )
endforeach

# .ci/run preloads this under ThreadSanitizer.
shared_module(
  'tsan-glib',
  'tsan-glib.c',
  c_args: '-fno-sanitize=thread',
  dependencies: glib_dep,
  build_by_default: false,
)
