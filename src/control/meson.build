control_sources = files()
control_rooms = [
  'clock',
  'document',
  'life',
  'jobs',
  'compare',
  'library',
  'learn',
  'session',
  'script',
  'snake',
]
foreach room : control_rooms
  subdir(room)
endforeach

control_includes = include_directories(control_rooms)
control_deps = [config_dep, formats_dep, maze_dep]
control_dep = declare_dependency(
  link_with: static_library(
    'control',
    control_sources,
    c_args: strict_args,
    c_pch: 'pch/control-pch.h',
    dependencies: control_deps,
    include_directories: control_includes,
  ),
  dependencies: control_deps,
  include_directories: control_includes,
)
