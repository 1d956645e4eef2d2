/* From a rule's text to the rule, rule files included. This blocks on the disk. */

#pragma once

#include "life-archive.h"
#include "life-rule-repository.h"
#include "life-rule-text.h"

/* Where to look, in this order, before the default repository and the rules that are built in.
 * Start from { 0 }. */
typedef struct
{
  LifeRule *known;         /* one that the caller has already */
  LifeRuleSource embedded; /* one that came with a pattern */
  const LifeArchive *archive;
  GFile *beside;          /* a file in the same folder */
  gboolean allow_missing; /* a file that is missing or faulty gives life_rule_new_missing() */
} LifeRuleSearch;

/* As life_rule_parse(). @search may be NULL. */
LifeRule *life_rule_search (const LifeRuleSearch *search, const char *text, GError **error);

/* The name in the rule file @file. Free with g_free(). */
char *life_rule_search_read_name (GFile *file, GError **error);
