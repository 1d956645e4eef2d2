# "meson test --benchmark -v NAME" runs one. The scripts beside this file are run by hand.
bench_edit = executable('bench-edit', 'edit.c', dependencies: control_dep)
bench_gestures = executable('bench-gestures', 'gestures.c', dependencies: ui_dep)
bench_identify = executable('bench-identify', 'identify.c', dependencies: control_dep)
bench_pan = executable('bench-pan', 'pan.c', dependencies: ui_dep)
bench_place = executable('bench-place', 'place.c', dependencies: control_dep)
bench_window = executable('bench-window', 'window.c', dependencies: ui_dep)
empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)

benchmark('edit', bench_edit)
benchmark(
  'gestures',
  with_display,
  args: [bench_gestures],
  depends: compiled_schemas,
  env: {'GSETTINGS_SCHEMA_DIR': schema_build_dir},
  timeout: 600,
)
benchmark('identify', bench_identify, timeout: 600)
benchmark('pan', with_display, args: [bench_pan], depends: compiled_schemas, timeout: 600)
benchmark('place', bench_place)
benchmark(
  'window',
  with_display,
  args: [bench_window, '/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz'],
  depends: compiled_schemas,
  env: {'GSETTINGS_SCHEMA_DIR': schema_build_dir},
  timeout: 600,
)
benchmark(
  'startup',
  with_display,
  args: [files('startup.py'), empty_window, vivarium],
  depends: compiled_schemas,
  timeout: 600,
)
benchmark('script', vivarium_cli, args: ['script', files('script-calls.py')], timeout: 600)
