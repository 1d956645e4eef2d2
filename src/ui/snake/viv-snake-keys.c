#include "viv-snake-keys.h"

static const struct
{
  guint arrow;
  guint keypad_arrow;
  const char *label;
} arrows[SNAKE_N_DIRECTIONS] = {
  [SNAKE_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, "↑" },
  [SNAKE_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, "→" },
  [SNAKE_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, "↓" },
  [SNAKE_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, "←" },
};

static guint
get_keycode (GSettings *settings, int32_t slot)
{
  g_autoptr (GVariant) keys = g_settings_get_value (settings, "keys");
  guint keycode = 0;

  g_variant_get_child (keys, slot, "u", &keycode);

  return keycode;
}

int32_t
viv_snake_keys_find (GSettings *settings, guint keyval, guint keycode)
{
  for (int32_t slot = 0; slot < VIV_SNAKE_N_KEYS; slot++)
    if (keycode == get_keycode (settings, slot))
      return slot;
  for (int32_t way = 0; way < SNAKE_N_DIRECTIONS; way++)
    if (keyval == arrows[way].arrow || keyval == arrows[way].keypad_arrow)
      return way;

  return -1;
}

void
viv_snake_keys_assign (GSettings *settings, int32_t slot, guint keycode)
{
  GVariant *keys[VIV_SNAKE_N_KEYS];

  for (int32_t i = 0; i < VIV_SNAKE_N_KEYS; i++)
    {
      const guint old = get_keycode (settings, get_keycode (settings, i) == keycode ? slot : i);

      keys[i] = g_variant_new_uint32 (i == slot ? keycode : old);
    }
  g_settings_set_value (settings, "keys", g_variant_new_tuple (keys, G_N_ELEMENTS (keys)));
}

char *
viv_snake_keys_label (GSettings *settings, int32_t slot)
{
  guint keyval = GDK_KEY_question;

  gdk_display_translate_key (gdk_display_get_default (), get_keycode (settings, slot), 0, 0,
                             &keyval, NULL, NULL, NULL);
  for (size_t way = 0; way < G_N_ELEMENTS (arrows); way++)
    if (keyval == arrows[way].arrow)
      return g_strdup (arrows[way].label);

  return gtk_accelerator_get_label (keyval, 0);
}

char *
viv_snake_keys_label_player (GSettings *settings, int32_t player)
{
  static const SnakeDirection order[] = { SNAKE_UP, SNAKE_LEFT, SNAKE_DOWN, SNAKE_RIGHT };
  g_auto (GStrv) labels = g_new0 (char *, SNAKE_N_DIRECTIONS + 1);

  for (size_t i = 0; i < G_N_ELEMENTS (order); i++)
    labels[i] = viv_snake_keys_label (settings, player * SNAKE_N_DIRECTIONS + (int32_t) order[i]);

  /* Spaces that do not break, so that one player's keys stay on one line. */
  return g_strjoinv ("\u00a0", labels);
}
