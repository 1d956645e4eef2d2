formats_sources = files()
formats_rooms = [
  'io',
  'text',
  'patterns',
  'recovery',
  'snake',
]
foreach room : formats_rooms
  subdir(room)
endforeach

formats_includes = include_directories(formats_rooms)
formats_deps = [gio_dep, life_dep, snake_dep]
formats_dep = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    c_args: strict_args,
    dependencies: formats_deps,
    include_directories: formats_includes,
  ),
  dependencies: formats_deps,
  include_directories: formats_includes,
)
