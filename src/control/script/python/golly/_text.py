"""Translations, from Vivarium's own catalogue."""

import gettext
import os

_DOMAIN = "vivarium"

gettext.bindtextdomain(_DOMAIN, os.environ.pop("VIVARIUM_SCRIPT_LOCALES", None))


def _(message: str) -> str:
    return gettext.dgettext(_DOMAIN, message)
