project(
  'vivarium',
  'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.vivarium.Vivarium'

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
icu_deps = [dependency('icu-uc'), dependency('icu-i18n')]
archive_dep = dependency('libarchive', version: '>= 3.6')
cairo_dep = dependency('cairo', version: '>= 1.16')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
pulse_deps = [dependency('libpulse'), dependency('libpulse-mainloop-glib')]
gif_dep = cc.find_library('gif', has_headers: ['gif_lib.h'], required: get_option('gif'))

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('DATADIR', get_option('prefix') / get_option('datadir'))
config.set10('HAVE_GIF', gif_dep.found())
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

# Pinning the API versions keeps newer calls out, and newer deprecations quiet.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="vivarium"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: 'c',
)

# The strict check, for src/ alone.
strict_args = cc.get_supported_arguments(
  '-Wformat=2',
  '-Wimplicit-fallthrough',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
  subdir('bench')
endif
