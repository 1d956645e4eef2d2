vivarium_cli = executable(
  'vivarium-cli',
  files(
    'cli-census.c',
    'cli-common.c',
    'cli-effort.c',
    'cli-identify.c',
    'cli-objects.c',
    'cli-render.c',
    'cli-run.c',
    'cli-search.c',
    'cli-script.c',
    'cli-snake.c',
    'main.c',
  ),
  c_args: strict_args,
  dependencies: [control_dep, render_dep],
  install: true,
)
