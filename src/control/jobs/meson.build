control_sources += files(
  'viv-analysis-job.c',
  'viv-archive-job.c',
  'viv-job.c',
  'viv-lanes-job.c',
  'viv-look-ahead-job.c',
  'viv-placement-job.c',
  'viv-population-history.c',
  'viv-population-log.c',
  'viv-population-survey.c',
  'viv-selection-count.c',
  'viv-soup-job.c',
  'viv-rule-job.c',
)
