# src/formats/rules compiles these in.
rule_resource_list = files('rules.gresource.xml')
rule_folder = meson.current_source_dir()
