/* The sections of a rule file, and what their readers share. */

#pragma once

#include "life-family-file.h"
#include "life-text.h"

typedef struct
{
  const char *text;    /* the whole file, to count lines in */
  uint32_t first_line; /* its number, which is not 1 inside a pattern file */
  const char *heading; /* NULL if the file has no such section */
  const char *at;      /* the next line to read */
  const char *end;
  LifeLine line; /* the last that was read */
} LifeRuleSection;

/* The first section whose heading is @name or @other_name, which may be NULL. */
LifeRuleSection life_rule_section_find (const char *text,
                                        uint32_t first_line,
                                        const char *name,
                                        const char *other_name);

/* Moves to the next line that is not blank. With @comments, a line ends at its first #. */
gboolean life_rule_section_next (LifeRuleSection *section, gboolean comments);

/* If the line is "@key=value" or "@key:value", in any case, leaves just the value in it. */
gboolean life_rule_section_take_setting (LifeRuleSection *section, const char *key);

/* Takes a number from the start of the line. Spaces and commas round it are skipped. */
gboolean life_rule_section_take_number (LifeRuleSection *section, int64_t *number);

/* The same for a setting's value, which must be from @min to @max. */
gboolean life_rule_section_take_count (
    LifeRuleSection *section, uint32_t min, uint32_t max, uint32_t *count, GError **error);

/* Returns FALSE, with the number of the line in the error. */
gboolean life_rule_section_fail (const LifeRuleSection *section,
                                 GError **error,
                                 LifeError code,
                                 const char *format,
                                 ...) G_GNUC_PRINTF (4, 5);

/* Each reads its section into @file. The transitions come first, as they give the states. */
gboolean
life_rule_section_read_table (LifeRuleSection *section, LifeRuleFile *file, GError **error);
gboolean life_rule_section_read_tree (LifeRuleSection *section, LifeRuleFile *file, GError **error);
void life_rule_section_read_colours (LifeRuleSection *section, LifeRuleFile *file);
void life_rule_section_read_names (LifeRuleSection *section, LifeRuleFile *file);

/* After a failure, the icons before the mistake stay. */
gboolean
life_rule_section_read_icons (LifeRuleSection *section, LifeRuleFile *file, GError **error);
