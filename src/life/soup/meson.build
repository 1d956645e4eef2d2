life_sources += files(
  'life-soup-field.c',
  'life-soup-origin.c',
  'life-soup-runner.c',
  'life-soup-search.c',
  'life-soup-source.c',
)

soup_kernel_args = {'portable': cc.get_supported_arguments('-Wno-psabi')}
if host_machine.cpu_family() == 'x86_64'
  soup_kernel_args += {'avx2': ['-mavx2'], 'avx512': ['-mavx512vl']}
endif

# The kernel relies on its loops being unrolled, so that a tile stays in registers. It touches only
# its own thread's tiles, and ThreadSanitizer would make it many times slower.
foreach name, args : soup_kernel_args
  life_kernels += static_library(
    'life-soup-kernel-' + name,
    'life-soup-kernel.c',
    c_args: strict_args + args + ['-DKERNEL=life_soup_kernel_' + name, '-fno-sanitize=thread'],
    dependencies: glib_dep,
    include_directories: include_directories('../store', '../rule', '../engine/kernel'),
    override_options: ['optimization=3'],
  )
endforeach
