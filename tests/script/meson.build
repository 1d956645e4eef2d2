test(
  'script-command',
  find_program('test_command.py'),
  env: {'VIVARIUM_CLI': vivarium_cli.full_path(), 'LC_ALL': 'C.UTF-8'},
  depends: vivarium_cli,
  suite: 'script',
  timeout: 300,
)
