render_sources = files()
render_rooms = [
  'colour',
  'life',
  'snake',
  'export',
]
foreach room : render_rooms
  subdir(room)
endforeach

render_includes = include_directories(render_rooms)
render_deps = [config_dep, cairo_dep, gif_dep, life_dep, snake_dep]
render_dep = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    c_args: strict_args,
    dependencies: render_deps,
    include_directories: render_includes,
  ),
  dependencies: render_deps,
  include_directories: render_includes,
)
