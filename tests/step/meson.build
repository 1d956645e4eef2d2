step_testing_dep = declare_dependency(
  link_with: static_library('step-testing', 'step-testing.c', dependencies: test_support_dep),
  dependencies: test_support_dep,
  include_directories: include_directories('.'),
)

# The AVX-512 kernel's vectors, split up by the compiler, so that any processor tests its logic.
wide_kernel = static_library(
  'life-kernel-wide',
  life_kernel_sources,
  c_args: ['-DKERNEL=wide', '-DLANES=8', '-Wno-psabi'],
  dependencies: life_dep,
)

step_tests = {
  'agreement': 'step',
  'fine-tree': 'step',
  'hardship': 'step',
  'routine': 'step',
  'stepper': 'step',
  'streams': 'step',
  'threads': ['step', 'threads'],
}
foreach name, suites : step_tests
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      dependencies: step_testing_dep,
      link_with: wide_kernel,
    ),
    suite: suites,
    kwargs: glib_test,
  )
endforeach

test(
  'no-code',
  executable(
    'test-no-code',
    'test-no-code.c',
    dependencies: step_testing_dep,
    link_args: '-Wl,--wrap=mprotect',
  ),
  suite: 'step',
  kwargs: glib_test,
)

test(
  'steppers-against-golly',
  executable('test-golly', 'test-golly.c', dependencies: [step_testing_dep, formats_dep]),
  suite: ['step', 'slow'],
  kwargs: glib_test,
)

executable(
  'engines-frames',
  '../../bench/engines-frames.c',
  dependencies: formats_dep,
  build_by_default: false,
)
