/* Rows of a picture, such as .O.O, which plaintext and Life 1.05 both draw. */

#pragma once

#include "life-format.h"

#define LIFE_ROW_LIVE_CHARACTERS "Oo*Xx"

/* Whether @line has nothing but the characters of a row. */
gboolean life_row_is_clean (const LifeLine *line);

/* A row with a stray character counts, so that it is reported and not taken for prose. */
gboolean life_row_detect (const LifeLine *line);

/* A space is a dead cell if @spaces_count. */
gboolean
life_row_read (LifeReader *reader, const LifeLine *line, LifePoint start, gboolean spaces_count);
