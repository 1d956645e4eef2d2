# Each test_*.py is a test, with a display of its own. A new file is found on the next set-up.
window_runner = find_program('run')
window_env = environment({'VIVARIUM_BUILD': meson.project_build_root()})
window_depends = [vivarium, vivarium_cli, compiled_schemas, translations[0]]

# Window tests take twice as long under the sanitizers, so CI runs only these there too.
sanitized_window_tests = ['test_monkey', 'test_tabs', 'test_toasts']

if import('fs').exists('/usr/bin/python3')
  foreach name : run_command(window_runner, '--list', check: true).stdout().split()
    test(
      name.replace('test_', 'window-').replace('_', '-'),
      window_runner,
      args: files(name + '.py'),
      env: window_env,
      depends: window_depends,
      protocol: 'tap',
      suite: name in sanitized_window_tests ? 'window' : ['window', 'slow'],
      priority: 1,
      timeout: 900,
    )
  endforeach
endif
