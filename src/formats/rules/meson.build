formats_sources += files(
  'life-rule-repository.c',
  'life-rule-search.c',
  'life-rule-section-looks.c',
  'life-rule-section-table.c',
  'life-rule-section-tree.c',
  'life-rule-section.c',
  'life-rule-text.c',
)
formats_sources += gnome.compile_resources(
  'life-built-in-rules',
  rule_resource_list,
  source_dir: rule_folder,
  c_name: 'life_built_in_rules',
)
