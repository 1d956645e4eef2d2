#include "viv-snake-sprite.h"

static gboolean
bends_equal (const VivSnakeBend *a, const VivSnakeBend *b)
{
  for (size_t i = 0; i < G_N_ELEMENTS (a->x); i++)
    if (a->x[i] != b->x[i] || a->y[i] != b->y[i] || a->radius[i] != b->radius[i])
      return FALSE;

  return TRUE;
}

static gboolean
faces_equal (const VivSnakeFace *a, const VivSnakeFace *b)
{
  return a->angle == b->angle && a->gaze == b->gaze && a->tongue == b->tongue &&
         a->dazed == b->dazed;
}

/* The bounds follow from the rest. */
gboolean
viv_snake_sprite_equal (const VivSnakeSprite *a, const VivSnakeSprite *b)
{
  return a->kind == b->kind && a->cell == b->cell && a->x == b->x && a->y == b->y &&
         a->scale == b->scale && a->phase == b->phase && a->variant == b->variant &&
         bends_equal (&a->bend, &b->bend) && faces_equal (&a->face, &b->face);
}

void
viv_snake_sprite_paint (const VivSnakeSprite *sprite, const VivSnakeGeometry *geometry, cairo_t *cr)
{
  const VivSnakePalette *palette = geometry->palette;

  cairo_save (cr);
  cairo_rectangle (cr, sprite->bounds.x, sprite->bounds.y, sprite->bounds.width,
                   sprite->bounds.height);
  cairo_clip (cr);
  viv_snake_geometry_enter_cell (geometry, sprite->cell, cr);
  cairo_translate (cr, sprite->x, sprite->y);
  cairo_scale (cr, sprite->scale, sprite->scale);

  switch (sprite->kind)
    {
    case VIV_SNAKE_SPRITE_FOOD:
      if (sprite->variant)
        viv_snake_art_wings (cr, palette);
      viv_snake_art_food (cr, palette);
      break;
    case VIV_SNAKE_SPRITE_POISON:
      viv_snake_art_poison (cr, palette);
      break;
    case VIV_SNAKE_SPRITE_PORTAL:
      viv_snake_art_portal (cr, palette);
      break;
    case VIV_SNAKE_SPRITE_BONUS:
      viv_snake_art_bonus (cr, palette, sprite->phase);
      break;
    case VIV_SNAKE_SPRITE_BEND:
      viv_snake_art_bend (cr, palette, &palette->coats[sprite->variant], &sprite->bend);
      break;
    case VIV_SNAKE_SPRITE_HEAD:
      viv_snake_art_head (cr, palette, &palette->coats[sprite->variant], &sprite->face);
      break;
    case VIV_SNAKE_SPRITE_CRUMBS:
      viv_snake_art_crumbs (cr, sprite->variant == SNAKE_FOOD ? palette->food : palette->bonus,
                            sprite->phase);
      break;
    case VIV_SNAKE_SPRITE_IMPACT:
      viv_snake_art_impact (cr, palette, sprite->phase);
      break;
    }

  cairo_restore (cr);
}
