life_sources += files(
  'life-changes.c',
  'life-range-engine.c',
  'life-sheet.c',
  'life-sums.c',
)

range_kernel_args = {'portable': ['-DVECTOR_SIZE=16']}
if host_machine.cpu_family() == 'x86_64'
  range_kernel_args += {'avx2': ['-DVECTOR_SIZE=32', '-mavx2']}
endif

# The kernel relies on the compiler's vectoriser.
foreach name, args : range_kernel_args
  foreach bits : ['8', '16', '32']
    life_kernels += static_library(
      'life-range-kernel-@0@-@1@'.format(name, bits),
      'life-range-kernel.c',
      c_args: strict_args + args + [
        '-DKERNEL=life_range_kernel_@0@_@1@'.format(name, bits),
        '-DLANE=uint@0@_t'.format(bits),
      ],
      dependencies: glib_dep,
      include_directories: include_directories('../../store', '../../rule'),
      override_options: ['optimization=3'],
    )
  endforeach
endforeach
