ui_sources = files()
ui_resources = gnome.compile_resources('viv-resources', 'vivarium.gresource.xml', c_name: 'viv')
ui_rooms = [
  'widgets',
  'life/board',
  'life/tools',
  'life/editor',
  'life/workbench',
  'life/compare',
  'life/rules',
  'life/panels/analysis',
  'life/panels/states',
  'life/panels',
  'life/dialogs',
  'life/soup',
  'life/scripts',
  'life/learn',
  'life',
  'snake/sound',
  'snake',
  'help',
  'shell',
]
foreach room : ui_rooms
  subdir(room)
endforeach

ui_includes = include_directories(ui_rooms)
ui_deps = [control_dep, render_dep, gtk_dep, adwaita_dep, pulse_deps]
ui_options = {'c_args': strict_args, 'dependencies': ui_deps, 'include_directories': ui_includes}
ui_dep = declare_dependency(
  link_with: [
    static_library('ui', ui_sources, c_pch: 'pch/ui-pch.h', kwargs: ui_options),
    # These see a newer API than the precompiled header allows.
    static_library('ui-compat', ui_compat_sources, kwargs: ui_options),
  ],
  # Nothing names a resource's symbols, so the linker must be told to keep them.
  link_whole: static_library('ui-resources', ui_resources, dependencies: gio_dep),
  dependencies: ui_deps,
  include_directories: ui_includes,
)

vivarium = executable('vivarium', 'main.c', c_args: strict_args, dependencies: ui_dep, install: true)
