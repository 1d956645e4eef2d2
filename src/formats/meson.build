formats_sources = files()

# Each room uses only those before it. Other layers cannot include the private ones.
formats_rooms = [
  'io',
  'text',
  'archive',
  'rules',
  'model',
  'viewer',
  'codec',
  'patterns',
  'files',
  'recovery',
  'snake',
]
formats_private_rooms = ['codec', 'patterns']
formats_public_rooms = []
foreach room : formats_rooms
  subdir(room)
  if room not in formats_private_rooms
    formats_public_rooms += room
  endif
endforeach

formats_includes = include_directories(formats_rooms)
formats_deps = [gio_dep, life_dep, snake_dep]
formats_dep = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    c_args: strict_args,
    dependencies: [formats_deps, archive_dep, icu_deps],
    include_directories: formats_includes,
  ),
  dependencies: formats_deps,
  include_directories: include_directories(formats_public_rooms),
)
