#include "viv-snake-art.h"

#include <math.h>

#include "viv-snake-dots.h"

#define OUTLINE 0.055
#define EYE_WHITE 0xffffff
#define PUPIL 0x241f31
#define TOADSTOOL 0x5e2ca5
#define TOADSTOOL_SPOT 0xd7f542

static void
fill (cairo_t *cr, VivColour colour)
{
  viv_colour_set_source (colour, 1, cr);
  cairo_fill (cr);
}

static void
stroke (cairo_t *cr, VivColour colour, double width)
{
  viv_colour_set_source (colour, 1, cr);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

/* Both halves of @bend, with each radius multiplied by @scale and then less @inset. */
static void
add_bend (cairo_t *cr, const VivSnakeBend *bend, double scale, double inset)
{
  for (size_t i = 0; i < 2; i++)
    {
      const double angle = atan2 (bend->y[i + 1] - bend->y[i], bend->x[i + 1] - bend->x[i]);

      cairo_new_sub_path (cr);
      cairo_arc (cr, bend->x[i], bend->y[i], bend->radius[i] * scale - inset, angle + G_PI_2,
                 angle + 3 * G_PI_2);
      cairo_arc (cr, bend->x[i + 1], bend->y[i + 1], bend->radius[i + 1] * scale - inset,
                 angle - G_PI_2, angle + G_PI_2);
      cairo_close_path (cr);
    }
}

/* A block, with a link to each neighbour. */
static void
draw_dotted_bend (cairo_t *cr,
                  const VivSnakePalette *palette,
                  const VivSnakeCoat *coat,
                  const VivSnakeBend *bend)
{
  const double half = 1.5 / 7;

  for (size_t i = 0; i < 3; i += 2)
    cairo_rectangle (cr, MIN (bend->x[i], 0) - half, MIN (bend->y[i], 0) - half,
                     fabs (bend->x[i]) + 2 * half, fabs (bend->y[i]) + 2 * half);
  fill (cr, coat->skin);
  viv_snake_dots_paint (cr, palette,
                        coat->spotted ? VIV_SNAKE_DOTS_SPOTTED_BODY : VIV_SNAKE_DOTS_BODY);
}

/* Returns whether @palette is one of dots, and so has had @picture drawn. */
static gboolean
draw_dots (cairo_t *cr, const VivSnakePalette *palette, VivSnakeDots picture)
{
  if (palette->dotted)
    viv_snake_dots_paint (cr, palette, picture);

  return palette->dotted;
}

/* The markings stay where they are as the snake moves, so its middle need never be drawn again. */
void
viv_snake_art_bend (cairo_t *cr,
                    const VivSnakePalette *palette,
                    const VivSnakeCoat *coat,
                    const VivSnakeBend *bend)
{
  if (palette->dotted)
    {
      draw_dotted_bend (cr, palette, coat, bend);
      return;
    }

  add_bend (cr, bend, 1, 0);
  fill (cr, coat->outline);
  add_bend (cr, bend, 1, OUTLINE);
  fill (cr, coat->skin);

  if (coat->spotted)
    add_circle (cr, bend->x[1], bend->y[1], bend->radius[1] * 0.38);
  else
    add_bend (cr, bend, 0.22, 0);
  fill (cr, coat->marking);
}

static void
add_skull (cairo_t *cr, double inset)
{
  const double cheek = 0.47 - inset;
  const double snout = 0.56 - inset;

  cairo_new_sub_path (cr);
  cairo_arc (cr, -0.06, 0, cheek, G_PI_2, 3 * G_PI_2);
  cairo_curve_to (cr, 0.22, -cheek, snout, -0.7 * cheek, snout, 0);
  cairo_curve_to (cr, snout, 0.7 * cheek, 0.22, cheek, -0.06, cheek);
  cairo_close_path (cr);
}

static void
draw_eye (cairo_t *cr, const VivSnakeCoat *coat, const VivSnakeFace *face, double y)
{
  const double gaze = face->gaze - face->angle;
  const double cross = 0.075;

  add_circle (cr, 0, y, 0.205);
  fill (cr, coat->outline);
  add_circle (cr, 0, y, 0.17);
  fill (cr, EYE_WHITE);

  if (face->dazed)
    {
      cairo_move_to (cr, -cross, y - cross);
      cairo_line_to (cr, cross, y + cross);
      cairo_move_to (cr, -cross, y + cross);
      cairo_line_to (cr, cross, y - cross);
      stroke (cr, PUPIL, 0.06);
    }
  else
    {
      add_circle (cr, 0.06 * cos (gaze), y + 0.06 * sin (gaze), 0.095);
      fill (cr, PUPIL);
    }
}

void
viv_snake_art_head (cairo_t *cr,
                    const VivSnakePalette *palette,
                    const VivSnakeCoat *coat,
                    const VivSnakeFace *face)
{
  cairo_rotate (cr, face->angle);
  if (draw_dots (cr, palette, VIV_SNAKE_DOTS_HEAD))
    return;

  if (face->tongue > 0)
    {
      const double fork = 0.4 + 0.36 * face->tongue;

      cairo_move_to (cr, 0.3, 0);
      cairo_line_to (cr, fork, 0);
      cairo_move_to (cr, fork + 0.11, -0.08);
      cairo_line_to (cr, fork, 0);
      cairo_line_to (cr, fork + 0.11, 0.08);
      stroke (cr, palette->food, 0.06);
    }

  add_skull (cr, 0);
  fill (cr, coat->outline);
  add_skull (cr, OUTLINE);
  fill (cr, coat->skin);
  add_circle (cr, 0.36, -0.1, 0.03);
  add_circle (cr, 0.36, 0.1, 0.03);
  fill (cr, viv_colour_mix (coat->skin, PUPIL, 0.6));
  draw_eye (cr, coat, face, -0.24);
  draw_eye (cr, coat, face, 0.24);
}

void
viv_snake_art_food (cairo_t *cr, const VivSnakePalette *palette)
{
  if (draw_dots (cr, palette, VIV_SNAKE_DOTS_FOOD))
    return;

  cairo_move_to (cr, 0, -0.2);
  cairo_curve_to (cr, 0.2, -0.36, 0.41, -0.2, 0.39, 0.05);
  cairo_curve_to (cr, 0.37, 0.3, 0.18, 0.47, 0, 0.39);
  cairo_curve_to (cr, -0.18, 0.47, -0.37, 0.3, -0.39, 0.05);
  cairo_curve_to (cr, -0.41, -0.2, -0.2, -0.36, 0, -0.2);
  fill (cr, palette->food);

  cairo_move_to (cr, 0, -0.22);
  cairo_curve_to (cr, 0, -0.4, 0.12, -0.47, 0.28, -0.45);
  cairo_curve_to (cr, 0.26, -0.3, 0.14, -0.24, 0, -0.22);
  fill (cr, palette->leaf);

  cairo_arc (cr, -0.06, 0.05, 0.21, 0.98 * G_PI, 1.25 * G_PI);
  stroke (cr, viv_colour_mix (palette->food, EYE_WHITE, 0.55), 0.07);
}

/* A toadstool. */
void
viv_snake_art_poison (cairo_t *cr, const VivSnakePalette *palette)
{
  if (draw_dots (cr, palette, VIV_SNAKE_DOTS_POISON))
    return;

  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 0, 0.28);
  stroke (cr, viv_colour_mix (palette->ground[0], palette->wall, 0.75), 0.27);
  cairo_move_to (cr, -0.44, 0.06);
  cairo_curve_to (cr, -0.44, -0.58, 0.44, -0.58, 0.44, 0.06);
  cairo_curve_to (cr, 0.2, 0.14, -0.2, 0.14, -0.44, 0.06);
  fill (cr, viv_colour_mix (TOADSTOOL, palette->bonus, 0.25));
  add_circle (cr, -0.2, -0.08, 0.075);
  add_circle (cr, 0.03, -0.25, 0.075);
  add_circle (cr, 0.22, -0.05, 0.065);
  fill (cr, TOADSTOOL_SPOT);
}

void
viv_snake_art_wings (cairo_t *cr, const VivSnakePalette *palette)
{
  for (int32_t side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 0.1 * side, 0);
      cairo_curve_to (cr, 0.1 * side, -0.3, 0.3 * side, -0.44, 0.49 * side, -0.44);
      cairo_curve_to (cr, 0.52 * side, -0.2, 0.45 * side, 0, 0.1 * side, 0);
    }
  viv_colour_set_source (palette->portal, 0.7, cr);
  cairo_fill (cr);
}

void
viv_snake_art_portal (cairo_t *cr, const VivSnakePalette *palette)
{
  const VivColour colour = palette->portal;
  const int32_t n_arms = 3;

  if (draw_dots (cr, palette, VIV_SNAKE_DOTS_PORTAL))
    return;

  add_circle (cr, 0, 0, 0.43);
  viv_colour_set_source (viv_colour_mix (PUPIL, colour, 0.3), 1, cr);
  cairo_fill_preserve (cr);
  stroke (cr, colour, 0.11);
  for (int32_t i = 0; i < n_arms; i++)
    {
      const double angle = 2 * G_PI * i / n_arms;

      cairo_new_sub_path (cr);
      cairo_arc (cr, 0.15 * cos (angle), 0.15 * sin (angle), 0.15, angle, angle + G_PI);
    }
  stroke (cr, viv_colour_mix (colour, EYE_WHITE, 0.6), 0.06);
}

static void
add_square (cairo_t *cr, const VivSnakePalette *palette, double half, double radius)
{
  const double corner = palette->dotted ? 0 : radius;

  viv_snake_art_rounded_box (cr, -half, -half, half, half,
                             (const double[]){ corner, corner, corner, corner });
}

void
viv_snake_art_living_wall (cairo_t *cr, const VivSnakePalette *palette)
{
  if (draw_dots (cr, palette, VIV_SNAKE_DOTS_WALL))
    return;

  add_square (cr, palette, 0.46, 0.16);
  fill (cr, palette->wall);
}

void
viv_snake_art_bud (cairo_t *cr, const VivSnakePalette *palette, double line_width)
{
  add_square (cr, palette, 0.26, 0.1);
  stroke (cr, palette->wall, line_width);
}

void
viv_snake_art_ghost (cairo_t *cr, const VivSnakePalette *palette, gboolean head)
{
  const double half = head ? 0.42 : 0.27;

  add_square (cr, palette, half, half);
  viv_colour_set_source (palette->coats[0].skin, 0.28, cr);
  cairo_fill (cr);
  if (head)
    {
      add_circle (cr, -0.15, -0.06, 0.08);
      add_circle (cr, 0.15, -0.06, 0.08);
      fill (cr, viv_colour_mix (palette->ground[0], palette->coats[0].skin, 0.85));
    }
}

static void
add_star (cairo_t *cr, int32_t n_points, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int32_t i = 0; i < 2 * n_points; i++)
    {
      const double radius = i % 2 == 0 ? outer : inner;

      cairo_line_to (cr, radius * sin (i * G_PI / n_points), -radius * cos (i * G_PI / n_points));
    }
  cairo_close_path (cr);
}

void
viv_snake_art_bonus (cairo_t *cr, const VivSnakePalette *palette, double left)
{
  if (draw_dots (cr, palette, VIV_SNAKE_DOTS_BONUS))
    return;

  add_star (cr, 5, 0.31, 0.15);
  viv_colour_set_source (palette->bonus, 1, cr);
  cairo_fill_preserve (cr);
  stroke (cr, palette->bonus, 0.06);
  cairo_arc (cr, 0, 0, 0.45, -G_PI_2, -G_PI_2 + 2 * G_PI * left);
  stroke (cr, palette->bonus, 0.07);
}

static double
ease_out (double time)
{
  return 1 - pow (1 - time, 3);
}

void
viv_snake_art_crumbs (cairo_t *cr, VivColour colour, double age)
{
  const int32_t n_crumbs = 8;

  for (int32_t i = 0; i < n_crumbs; i++)
    {
      const double angle = (i + 0.5) * 2 * G_PI / n_crumbs;
      const double distance = 0.35 + (i % 2 == 0 ? 0.6 : 0.42) * ease_out (age);

      add_circle (cr, distance * cos (angle), distance * sin (angle), 0.11 * (1 - age));
    }
  fill (cr, colour);
}

void
viv_snake_art_impact (cairo_t *cr, const VivSnakePalette *palette, double age)
{
  const double size = 0.42 * (ease_out (age) + 0.6 * sin (G_PI * age)) + 0.01;

  if (draw_dots (cr, palette, VIV_SNAKE_DOTS_CRASH))
    return;

  add_circle (cr, 0, 0, 0.3 + 0.6 * ease_out (age));
  viv_colour_set_source (palette->food, 1 - age * age, cr);
  cairo_set_line_width (cr, 0.14 - 0.06 * age);
  cairo_stroke (cr);

  add_star (cr, 8, size, 0.52 * size);
  viv_colour_set_source (palette->impact, 1, cr);
  cairo_fill_preserve (cr);
  stroke (cr, palette->food, 0.05);
}

void
viv_snake_art_rounded_box (
    cairo_t *cr, double left, double top, double right, double bottom, const double radii[4])
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, left + radii[0], top + radii[0], radii[0], G_PI, 3 * G_PI_2);
  cairo_arc (cr, right - radii[1], top + radii[1], radii[1], -G_PI_2, 0);
  cairo_arc (cr, right - radii[2], bottom - radii[2], radii[2], 0, G_PI_2);
  cairo_arc (cr, left + radii[3], bottom - radii[3], radii[3], G_PI_2, G_PI);
  cairo_close_path (cr);
}
