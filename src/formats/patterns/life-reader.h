/* What the readers of all formats share. Private to this folder. */

#pragma once

#include "life-builder.h"
#include "life-pattern-file.h"
#include "life-text.h"

typedef enum
{
  LIFE_METADATA_NAME,
  LIFE_METADATA_AUTHOR,
  LIFE_METADATA_COMMENTS,
  LIFE_N_METADATA_FIELDS,
} LifeMetadataField;

typedef struct
{
  LifeStore *store;
  LifeBuilder *builder;
  LifePatternFile *pattern_file;
  const LifeMonitor *monitor;
  GError **error;

  const char *text; /* tidied */
  size_t size;
  const char *at; /* a reader starts here, and leaves it after its pattern */
  const char *next_report;

  /* Gathered from the lines round the cells. */
  GString *metadata[LIFE_N_METADATA_FIELDS];
  char *rule_text;
  const char *rule_place;
  LifePoint position;
  gboolean has_position;
  gboolean skipped_text;

  LifeRule *forced_rule; /* stands in for the text's own, or NULL */
  gboolean marked;       /* the cells have the states of a History or Super rule */
  gboolean dropped_barriers;
} LifeReader;

/* The first three return FALSE, with the line and the column of @place in the error. */
gboolean
life_reader_fail (LifeReader *reader, const char *place, LifeError code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean life_reader_fail_character (LifeReader *reader, const char *place);
gboolean life_reader_fail_range (LifeReader *reader, const char *place);

/* Cheap enough for each line. Reports progress, and fails if cancelled or out of memory. */
gboolean life_reader_poll (LifeReader *reader, const char *place);

/* @lossy says that saving over the source would lose something. */
void life_reader_notice (LifeReader *reader, gboolean lossy, const char *sentence);

/* Takes a line that starts with # or !: words, a rule, a position or a generation. */
gboolean life_reader_take_remark (LifeReader *reader, const LifeLine *line);

/* Takes a line from before or after the pattern: a remark, or text to skip. */
gboolean life_reader_take_other (LifeReader *reader, const LifeLine *line);

void life_reader_note_rule (LifeReader *reader, const char *start, const char *end);

/* Gives the board its rule: the one last noted, or Life. Later calls do nothing. */
gboolean life_reader_settle_rule (LifeReader *reader);

/* Checks a state from the file against the settled rule, and drops History's marks from it. */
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
 * list ends at the first other text. Fails if that text is followed by more of the list. */
gboolean life_reader_read_lines (LifeReader *reader,
                                 gboolean (*is_data) (const LifeLine *line),
                                 gboolean (*read_line) (LifeReader *reader,
                                                        const LifeLine *line,
                                                        gpointer data),
                                 gpointer data);

/* Finding a pattern */

/* Returns where the first pattern in @text starts, or NULL. */
const char *life_detect (const char *text, LifeFormat *format);

/* The same for one line, and only for a pattern that announces itself with a header. */
const char *life_detect_header (const LifeLine *line, LifeFormat *format);

const char *life_rle_find_header (const LifeLine *line);
const char *life_rle_find_bare (const char *text);
const char *life_plaintext_find (const char *text);
const char *life_lif_find_bare (const char *text);
const char *life_apgcode_find (const char *text);

/* The readers fill the builder, or set the board's pattern themselves. */

gboolean life_rle_read (LifeReader *reader);
gboolean life_plaintext_read (LifeReader *reader);
gboolean life_lif_read (LifeReader *reader);
gboolean life_macrocell_read (LifeReader *reader);
gboolean life_mcell_read (LifeReader *reader);
gboolean life_apgcode_read (LifeReader *reader);

/* Plaintext and Life 1.05 both draw rows such as .O.O; a space is a dead cell if @spaces_count. */
gboolean life_row_detect (const LifeLine *line);
gboolean
life_row_read (LifeReader *reader, const LifeLine *line, LifePoint start, gboolean spaces_count);
