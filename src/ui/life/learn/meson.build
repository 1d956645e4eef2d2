ui_sources += files(
  'viv-coach.c',
  'viv-course-dialog.c',
  'viv-exercise-marks.c',
)
ui_resources += gnome.compile_resources(
  'viv-learn-resources',
  'learn.gresource.xml',
  c_name: 'viv_learn',
)
