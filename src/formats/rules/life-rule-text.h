/* The text of a rule file, which is UTF-8 with \n at the ends of lines. */

#pragma once

#include "life-family-file.h"

#define LIFE_MAX_RULE_MIB 16
#define LIFE_MAX_RULE_SIZE ((size_t) LIFE_MAX_RULE_MIB << 20)

/* Stands before each line of a rule in a macrocell file, where Golly allows only comments. */
#define LIFE_RULE_COMMENT "#@ "

typedef struct
{
  const char *text;
  const char *origin;  /* the file's URI, or NULL if the text came with a pattern */
  const char *label;   /* goes before the line in a message; may be NULL */
  uint32_t first_line; /* the number of the text's first line */
} LifeRuleSource;

/* Fails if @size is past the limit. */
gboolean life_rule_text_check_size (uint64_t size, GError **error);

/* Takes over @bytes. Free the result with g_free(). */
char *life_rule_text_from_bytes (GBytes *bytes, GError **error);

/* The name after the @RULE that starts @text, or NULL if there is none. Free with g_free(). */
char *life_rule_text_get_name (const char *text);

gboolean life_rule_text_has_transitions (const char *text);

/* Each section is taken from the first of @sources that has it. A mistake is reported with its
 * line. */
LifeRule *life_rule_text_parse (const char *name,
                                const LifeRuleSource *sources,
                                size_t n_sources,
                                GError **error);

/* Cuts a rule out of a pattern file's @text, and returns it; or NULL if there is none. Cells that
 * follow it stay in @text, unless @is_rule_file makes them an example. Free it with g_free(). */
char *life_rule_text_cut (char *text, gboolean is_rule_file, uint32_t *first_line);

/* The reverse, with @prefix before each line. */
void life_rule_text_append (GString *text, const char *rule_text, const char *prefix);
