/* The folders that rule files are kept in. Any thread may use one. Calls that take a GError, and
 * those that list, use the disk. */

#pragma once

#include <gio/gio.h>

#include "life-basics.h"

#define LIFE_RULE_PLACES_VERSION 1

typedef struct LifeRuleRepository LifeRuleRepository;

/* @own_folder holds installed rules and the list of the user's places. @first_folders are searched
 * before it, and may be NULL. */
LifeRuleRepository *life_rule_repository_new (const char *own_folder,
                                              const char *const *first_folders);
LifeRuleRepository *life_rule_repository_ref (LifeRuleRepository *repository);
void life_rule_repository_unref (LifeRuleRepository *repository);

/* Readers on every thread search the default, which the session or the command sets. With none,
 * which NULL stands for, they find only rules that are built in or come with a pattern. */
void life_rule_repository_set_default (LifeRuleRepository *repository);
LifeRuleRepository *life_rule_repository_dup_default (void);

/* The repository owns it. It may not exist yet. */
GFile *life_rule_repository_get_own_folder (const LifeRuleRepository *repository);

/* A place is a folder of rule files, or one rule file. These return arrays of GFile: the places
 * that the user has added, and all that are searched, in order. */
GPtrArray *life_rule_repository_list_added (LifeRuleRepository *repository);
GPtrArray *life_rule_repository_list_all (LifeRuleRepository *repository);

/* Puts @place first among the user's, or takes it out. */
gboolean life_rule_repository_set_added (LifeRuleRepository *repository,
                                         GFile *place,
                                         gboolean added,
                                         GError **error);

/* The file in @folder for the rule called @name. */
GFile *life_rule_repository_name_file (GFile *folder, const char *name);

/* Writes @text to the own folder. A different file that is in the way is renamed, and @kept_as is
 * set to its new name; free that with g_free(). */
gboolean life_rule_repository_install (LifeRuleRepository *repository,
                                       const char *name,
                                       const char *text,
                                       char **kept_as,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeRuleRepository, life_rule_repository_unref)
