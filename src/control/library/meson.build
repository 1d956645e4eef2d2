control_sources += files(
  'catalogue/viv-eaters.c',
  'catalogue/viv-growth.c',
  'catalogue/viv-guns.c',
  'catalogue/viv-methuselahs.c',
  'catalogue/viv-oscillators.c',
  'catalogue/viv-other-rules.c',
  'catalogue/viv-spaceships.c',
  'catalogue/viv-still-lifes.c',
  'viv-folder-scan.c',
  'viv-library-entry.c',
  'viv-library.c',
  'viv-object-name.c',
  'viv-soup-csv.c',
  'viv-thumbnail-loop.c',
  'viv-user-patterns.c',
)
control_sources += gnome.compile_resources(
  'viv-pattern-resources',
  pattern_resource_list,
  source_dir: pattern_folder,
  c_name: 'viv_pattern',
)
