subdir('patterns')
subdir('rules')
subdir('mazes')
subdir('schemas')

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_subdir('icons', install_dir: datadir)
install_data(meson.project_source_root() / 'COPYING', install_dir: datadir / 'licenses' / app_id)

foreach page : ['vivarium.1', 'vivarium-cli.1']
  install_man(
    configure_file(
      input: 'man' / page + '.in',
      output: page,
      configuration: {'VERSION': meson.project_version(), 'APP_ID': app_id},
    ),
  )
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
