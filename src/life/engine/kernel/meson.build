life_sources += files(
  'life-circuit.c',
  'life-logic.c',
  'life-program.c',
  'life-routine.c',
)

# The same sources, compiled for each instruction set. life-program.c chooses among them at run time.
life_kernel_sources = files('life-kernel-square.c', 'life-kernel-tiles.c', 'life-kernel.c')
kernel_args = {'portable': ['-DLANES=2']}
if host_machine.cpu_family() == 'x86_64'
  # Here the portable build keeps to plain words, so that it is a check on the vectors.
  kernel_args = {
    'portable': ['-DLANES=1'],
    'sse2': ['-DLANES=2'],
    'avx2': ['-DLANES=4', '-mavx2', '-mbmi', '-mbmi2', '-DROUTINE_KIND=LIFE_ROUTINE_AVX2'],
    'avx512': ['-DLANES=8', '-mavx512f', '-mbmi', '-mbmi2', '-DROUTINE_KIND=LIFE_ROUTINE_AVX512'],
  }
endif

life_kernels = []
foreach name, args : kernel_args
  life_kernels += static_library(
    'life-kernel-' + name,
    life_kernel_sources,
    c_args: strict_args + args + ['-DKERNEL=' + name],
    dependencies: glib_dep,
    include_directories: include_directories('../../store', '../../rule'),
  )
endforeach
