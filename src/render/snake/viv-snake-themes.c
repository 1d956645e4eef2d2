#include "viv-snake-themes.h"

#define LCD_GLASS 0xb4c494
#define LCD_INK 0x1f2a17

/* clang-format off */
static const VivSnakePalette gardens[2][2] = {
  { { { 0xf6f4e6, 0xedebd8 }, 0x3d4048, 0xd2232e, 0x26a269, 0x9141ac, 0xf6d32d, 0x1c71d8,
      { { 0x2eb872, 0x1a7a49, 0x7fdfa6, FALSE }, { 0xffbe4d, 0xb8670a, 0xd97d12, TRUE } } },
    { { 0xffffff, 0xf0f0f0 }, 0x000000, 0xb3101c, 0x0b5c33, 0x613583, 0xffe100, 0x0b47a1,
      { { 0x21a563, 0x000000, 0xffffff, FALSE }, { 0xffbe4d, 0x000000, 0x000000, TRUE } } } },
  { { { 0x1a1f1d, 0x202623 }, 0x606873, 0xf85a58, 0x57e389, 0xd69af0, 0xf8e45c, 0x62a0ea,
      { { 0x84edb0, 0x2f9e66, 0xd0fbe0, FALSE }, { 0xf8a448, 0xa85a0c, 0x9c4f08, TRUE } } },
    { { 0x000000, 0x141414 }, 0x70707a, 0xff5c5c, 0x8ff0a4, 0xeab8ff, 0xffe100, 0x99c1f1,
      { { 0xa8ffcb, 0xffffff, 0x000000, FALSE }, { 0xffb45c, 0xffffff, 0x000000, TRUE } } } },
};

static const VivSnakePalette others[VIV_SNAKE_N_THEMES] = {
  [VIV_SNAKE_THEME_DUNES] =
    { { 0xfbe3b6, 0xf5d7a1 }, 0x5c2e1c, 0xc01c48, 0x3f8f4a, 0x6a3fb5, 0xfff3c4, 0x0f6fa8,
      { { 0x2a9d76, 0x12574a, 0xc9f0c2, FALSE }, { 0xff9d3b, 0x8f3f06, 0x8f3f06, TRUE } } },
  [VIV_SNAKE_THEME_NEON] =
    { { 0x0d0826, 0x150e36 }, 0x5b3fd6, 0xff3d9a, 0x3dffc0, 0xffe94d, 0xffffff, 0x33d6ff,
      { { 0x4dffa6, 0xd6ffe9, 0x0d0826, FALSE }, { 0xff9f40, 0xffe2c2, 0x0d0826, TRUE } } },
  [VIV_SNAKE_THEME_LCD] =
    { { LCD_GLASS, 0xafbf8f }, LCD_INK, LCD_INK, LCD_INK, LCD_INK, LCD_GLASS, LCD_INK,
      { { LCD_INK, LCD_INK, LCD_GLASS, FALSE }, { LCD_INK, LCD_INK, LCD_GLASS, TRUE } }, TRUE },
};
/* clang-format on */

const VivSnakePalette *
viv_snake_palette_get (VivSnakeTheme theme, gboolean dark, gboolean high_contrast)
{
  if (theme == VIV_SNAKE_THEME_GARDEN || (high_contrast && theme != VIV_SNAKE_THEME_LCD))
    return &gardens[dark ? 1 : 0][high_contrast ? 1 : 0];

  return &others[theme];
}
