/* What the readers of all formats share. */

#pragma once

#include "life-builder.h"
#include "life-pattern-contents.h"
#include "life-rule-search.h"
#include "life-viewer-paste.h"

/* The most that may stand before a pattern, blank lines aside, or in its comments. */
#define LIFE_MAX_PROSE_MIB 16
#define LIFE_MAX_PROSE_SIZE ((size_t) LIFE_MAX_PROSE_MIB << 20)

typedef enum
{
  LIFE_METADATA_NAME,
  LIFE_METADATA_AUTHOR,
  LIFE_METADATA_COMMENTS,
  LIFE_N_METADATA_FIELDS,
} LifeMetadataField;

struct LifeReader
{
  const LifeFormat *const *formats; /* all of them, to tell where another pattern starts */
  LifeStore *store;
  LifeBuilder *builder;
  LifePatternFile *pattern_file;
  const LifeMonitor *monitor;
  GError **error;

  const char *text;
  size_t size;
  const char *at; /* a reader starts here, and leaves it after its pattern */
  const char *next_report;
  double fraction;
  size_t n_unreported;    /* bytes that life_reader_next_line() has passed */
  gboolean stopped;       /* cancelled, with the error set */
  gboolean needs_tidying; /* although it may seem to read */

  /* Gathered from the lines round the cells. */
  GString *metadata[LIFE_N_METADATA_FIELDS];
  char *rule_text;
  const char *rule_place;
  LifePoint position;
  gboolean has_position;
  LifeLine rule_line;   /* if the rule had one of its own */
  LifeLine rule_remark; /* the first comment that may name a rule */
  LifePoint corner;     /* of an RLE's first row and column, blank or not */
  gboolean has_corner;

  uint32_t n_left_out; /* lines */
  uint32_t n_quoted;
  GRegex *cells_or_rule;

  LifeRuleSearch search;
  LifeRule *forced_rule;           /* stands in for the text's own, or NULL */
  LifeRule *marked_rule;           /* the text's own, if it has marks that the forced rule lacks */
  uint8_t states[LIFE_MAX_STATES]; /* what its states then become */
  gboolean dropped_barriers;
};

/* Frees what the reader gathered. */
void life_reader_clear (LifeReader *reader);

/* The first three return FALSE, with the line and the column of @place in the error. */
gboolean
life_reader_fail (LifeReader *reader, const char *place, LifeError code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean life_reader_fail_character (LifeReader *reader, const char *place);
gboolean life_reader_fail_range (LifeReader *reader, const char *place);

/* Cheap enough for each line. Reports progress, and fails if cancelled or out of memory. */
gboolean life_reader_poll (LifeReader *reader, const char *place);

/* For work that does not move the progress on. Fails if cancelled. */
gboolean life_reader_go_on (LifeReader *reader);

/* As life_line_next(), but blank lines in a row come as one, and it is FALSE once cancelled. */
gboolean life_reader_next_line (LifeReader *reader, const char **cursor, LifeLine *line);

uint32_t life_reader_get_line_number (const LifeReader *reader, const char *place);

/* @lossy says that saving over the source would lose something. */
void life_reader_notice (LifeReader *reader, gboolean lossy, const char *sentence);

/* Takes a line that starts with # or !: metadata, a rule, a position or a generation. */
gboolean life_reader_take_remark (LifeReader *reader, const LifeLine *line);

/* A comment sets no rule, as in Golly. This quotes one that names another than the default. */
void life_reader_check_rule_remark (LifeReader *reader);

/* Takes a line from before or after the pattern: a remark, or text to skip. */
gboolean life_reader_take_other (LifeReader *reader, const LifeLine *line);

/* Notes that @line was not read. The first quotes it if it looks like cells or a rule, and the
 * second always. */
void life_reader_leave_out (LifeReader *reader, const LifeLine *line);
void life_reader_quote (LifeReader *reader, const LifeLine *line);

/* For a pattern that has been read: makes LifeViewer's coordinates count from the origin, and
 * carries out its pastes. @read is given the reader. */
gboolean life_reader_follow_script (LifeReader *reader, LifeViewerReadFunc read);

/* Asks for tidying if a line of settings has typographic characters. */
void life_reader_check_setting (LifeReader *reader, const LifeLine *line);

/* A new reference to the rule that the text from @start to @end gives, or NULL if it is none. */
LifeRule *life_reader_find_rule (const LifeReader *reader, const char *start, const char *end);
gboolean life_reader_is_rule (const LifeReader *reader, const char *start, const char *end);

/* The text is the whole rule, which is matched or refused as it stands. */
void life_reader_note_rule (LifeReader *reader, const char *start, const char *end);

/* Gives the board its rule: the one last noted, or Life. Later calls do nothing. */
gboolean life_reader_settle_rule (LifeReader *reader);

/* The rule whose states the text is written in, once a rule is settled. */
const LifeRule *life_reader_get_rule_of_states (const LifeReader *reader);

/* Checks a state from the file, and makes it one of the settled rule's. */
gboolean life_reader_map_state (LifeReader *reader, const char *place, uint32_t *state);

/* Sets a run of live cells, or fails if it is out of range. */
gboolean life_reader_set_run (
    LifeReader *reader, const char *place, LifePoint start, int64_t length, uint8_t state);

/* Moves along one axis. Once past the limit, a coordinate stays there. */
static inline int64_t
life_reader_advance (int64_t coordinate, int64_t distance)
{
  return coordinate > LIFE_LIMIT - distance ? LIFE_LIMIT : coordinate + distance;
}

/* For a format that is a list of lines. @read_line takes each line that @is_data accepts, and the
 * list ends at the first other text. Fails if that text is followed by more of the list, or if
 * there is such text and no list. */
gboolean life_reader_read_lines (LifeReader *reader,
                                 gboolean (*is_data) (const LifeLine *line),
                                 gboolean (*read_line) (LifeReader *reader,
                                                        const LifeLine *line,
                                                        gpointer data),
                                 gpointer data);

typedef struct
{
  const char *start; /* NULL if there is no pattern */
  const LifeFormat *format;
  gboolean is_mention;
} LifeFinding;

/* Finds the first pattern from @text on. */
LifeFinding life_reader_detect (LifeReader *reader, const char *text);

/* Where a pattern that announces itself with a header starts on @line, or NULL. */
const char *life_reader_find_header (const LifeReader *reader, const LifeLine *line);
