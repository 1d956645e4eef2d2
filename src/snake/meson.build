snake_sources = files()
snake_rooms = [
  'game',
  'autopilot',
]
foreach room : snake_rooms
  subdir(room)
endforeach

snake_includes = include_directories(snake_rooms)
snake_deps = [glib_dep]
snake_dep = declare_dependency(
  link_with: static_library(
    'snake',
    snake_sources,
    c_args: strict_args,
    dependencies: snake_deps,
    include_directories: snake_includes,
  ),
  dependencies: snake_deps,
  include_directories: snake_includes,
)
