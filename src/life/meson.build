life_sources = files()
life_rooms = [
  'store',
  'rule',
  'board',
  'edit',
  'engine/kernel',
  'engine/common',
  'engine/tiles',
  'engine/hashlife',
  'engine/range',
  'engine',
  'analysis',
  'soup',
  'workbench',
]
foreach room : life_rooms
  subdir(room)
endforeach

life_includes = include_directories(life_rooms)
life_deps = [glib_dep, math_dep]
life_dep = declare_dependency(
  link_with: static_library(
    'life',
    life_sources,
    c_args: strict_args,
    dependencies: life_deps,
    include_directories: life_includes,
    link_with: life_kernels,
  ),
  dependencies: life_deps,
  include_directories: life_includes,
)
