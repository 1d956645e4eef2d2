/* Where two generations of a page differ. */

#pragma once

#include "life-sheet.h"

/* A rectangle round the cells of @area that differ between the page's layers, or LIFE_RECT_NONE.
 * If the rule @alternates, a cell that has stayed alive may yet die, so it counts too. */
LifeRect life_page_find_changes (const LifeSheet *sheet,
                                 LifePage *page,
                                 const LifeRect *area,
                                 gboolean alternates);
