"""Controls, found and read as a screen reader does, and worked with the real mouse."""

import re
from contextlib import AbstractContextManager
from typing import Iterator, Optional

import pyatspi
from gi.repository import GLib
from PIL import Image

from . import desktop
from .desktop import Box, Point
from .waiting import TIMEOUT, wait_for

Name = str | re.Pattern[str] | None
Colour = tuple[int, int, int]

# By default AT-SPI gives up on an app that is silent for a second, as a loaded one may be.
pyatspi.setTimeout(int(TIMEOUT * 1000), int(TIMEOUT * 1000))

# It also warns, harmlessly, whenever it greets an app that is still starting.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *message: None)

# Newer versions of AT-SPI and GTK rename or refine these roles.
ROLE_ALIASES = {"button": "push button", "toggle button": "push button", "switch": "check box"}

MUTE_ROLES = {"text", "entry", "spin button", "check box", "slider", "progress bar", "level bar"}


class Control:
    """One node of the accessible tree. Each property is read afresh from the app."""

    def __init__(self, node: pyatspi.Accessible, parent: Optional["Control"], scale: int = 1):
        self.node = node
        self.parent = parent
        self.scale = parent.scale if parent else scale

    def __repr__(self) -> str:
        return f"{self.role} {self.name!r}"

    # What it is

    @property
    def name(self) -> str:
        name = self.node.name or ""
        # GTK 4.8 calls a button with a mnemonic "_Save Save".
        doubled = "_" in name and re.fullmatch(r"(.+) \1", name.replace("_", ""))
        return doubled[1] if doubled else name

    @property
    def role(self) -> str:
        role = self.node.getRoleName()
        return ROLE_ALIASES.get(role, role)

    @property
    def description(self) -> str:
        return self.node.description or ""

    @property
    def text(self) -> str:
        """What an entry or a label holds, whatever its accessible name."""
        text = self.node.queryText()
        return text.getText(0, text.characterCount)

    @property
    def value(self) -> float:
        return self.node.queryValue().currentValue

    @property
    def states(self) -> set[str]:
        """Such as "sensitive", "focused", "checked", "pressed" and "selected"."""
        return {pyatspi.stateToString(state) for state in self.node.getState().getStates()}

    @property
    def sensitive(self) -> bool:
        return all("sensitive" in control.states for control in self.lineage())

    @property
    def shown(self) -> bool:
        """False on a hidden page, which GTK 4.8 leaves in the tree with the same states.

        Only a mapped widget answers what lies under a point. An insensitive one never does, nor
        do the insides of some controls; there the parent decides.
        """
        if self.parent is None or self.parent.parent is None:
            return True
        if "Component" not in self.node.get_interfaces():
            return self.parent.shown
        extents = self.extents()
        if extents.width <= 0 or extents.height <= 0:
            return False
        if not self._toolkit_version().startswith("4.8."):  # The Flatpak, or its portal.
            return "showing" in self.states
        x, y = extents.centre
        inside = [(x, y), (extents.x, y), (x, extents.y)]
        if self._answers_at((x, y)):
            return True
        # This comes first because GTK answers only with controls that have been visited.
        is_mute = [self._is_mute_at(point) for point in inside]
        if any(map(self._answers_at, [*inside, (extents.x - 1, y)])):
            return True
        return (all(is_mute) or not self.sensitive) and self.parent.shown

    def _toolkit_version(self) -> str:
        if self.parent:
            return self.parent._toolkit_version()
        return self.node.get_toolkit_version() or ""

    def _answers_at(self, point: Point) -> bool:
        component = self.node.queryComponent()
        return component.getAccessibleAtPoint(*point, pyatspi.WINDOW_COORDS) is not None

    def _is_mute_at(self, point: Point) -> bool:
        if "Component" in self.node.get_interfaces() and not self.extents().holds(point):
            return False
        return self.role in MUTE_ROLES or any(child._is_mute_at(point) for child in self.children)

    # What is in it

    @property
    def children(self) -> list["Control"]:
        nodes = [self.node.getChildAtIndex(i) for i in range(max(0, self.node.childCount))]
        children = [Control(node, self) for node in nodes if node is not None]
        # Of an application's windows the newest is on top, and so is searched first.
        return children if self.parent else children[::-1]

    def walk(self) -> Iterator["Control"]:
        """Every control inside this one, parents before their children."""
        for child in self.children:
            yield child
            yield from child.walk()

    def is_file_chooser(self, depth: int = 3) -> bool:
        """Looks only near the top of a window, because reading all of it is slow."""
        # GTK 4.8 gives a widget's type as its name, and GTK 4.22 as its id.
        names = self.name + (self.node.get_accessible_id() or "")
        return self.role == "file chooser" or "FileChooser" in names or (
            depth > 0 and any(child.is_file_chooser(depth - 1) for child in self.children))

    def lineage(self) -> list["Control"]:
        """The window, and the controls that lead from it down to this one."""
        return [*self.parent.lineage(), self] if self.parent else []

    def matches(self, name: Name, role: str | None) -> bool:
        if isinstance(name, re.Pattern):
            if not name.search(self.name):
                return False
        elif name is not None and self.name != name:
            return False
        return role is None or self.role == ROLE_ALIASES.get(role, role)

    def search(self, name: Name, role: str | None, hidden: bool) -> Iterator["Control"]:
        return (control for control in self.walk()
                if control.matches(name, role) and (hidden or control.shown))

    def find(self, name: Name = None, role: str | None = None, hidden: bool = False) -> "Control":
        """Waits for a control on show, or with HIDDEN for any that a screen reader finds."""
        found = wait_for(lambda: next(self.search(name, role, hidden), None),
                         lambda: f"{role or 'control'} {name!r} in:\n{self.dump()}")
        # A button may have come on show just after it was passed over, and before its label was.
        outer = found.lineage()[max(1, len(self.lineage())):-1] if name else []
        return wait_for(lambda: next((control for control in outer
                                      if control.matches(name, role)), found))

    def find_all(self, name: Name = None, role: str | None = None,
                 hidden: bool = False) -> list["Control"]:
        """The matches now, without waiting for any."""
        return wait_for(lambda: [list(self.search(name, role, hidden))], "a steady tree")[0]

    def has(self, name: Name = None, role: str | None = None, hidden: bool = False) -> bool:
        return wait_for(lambda: [any(self.search(name, role, hidden))], "a steady tree")[0]

    def wait_gone(self, name: Name = None, role: str | None = None) -> None:
        wait_for(lambda: not self.has(name, role), f"{role or 'control'} {name!r} to go")

    def labels(self) -> list[str]:
        return [label.name for label in self.find_all(role="label")]

    def dump(self) -> str:
        """The named controls on show, as an outline."""
        def lines(control: Control, depth: int) -> Iterator[str]:
            for child in control.children:
                listed = bool(child.name) and not re.match("(Gtk|Adw)[A-Z]", child.name) \
                    and child.shown
                if listed:
                    yield "  " * depth + repr(child)
                yield from lines(child, depth + listed)

        try:
            return "\n".join(lines(self, 0))
        except GLib.Error as error:
            return f"(the tree could not be read: {error.message})"

    # Where it is

    def extents(self) -> Box:
        """In the units and coordinates of its window; empty for a node that is no widget."""
        if "Component" not in self.node.get_interfaces():
            return Box(0, 0, 0, 0)
        return Box(*self.node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))

    @property
    def box(self) -> Box:
        """Where it is on the screen, in pixels."""
        return wait_for(self.locate, lambda: f"the window of {self}")

    def locate(self) -> Box | None:
        """As box, without waiting: None if its window is not on the screen."""
        # AT-SPI knows no screen positions, so X windows are matched by size: a popover's is its
        # own, and a toplevel's is larger by the border that GTK draws.
        boxes = [Box(*(self.scale * n for n in control.extents())) for control in self.lineage()]
        windows = list(desktop.visible_windows().values())[:0:-1]
        toplevel, own = boxes[0], boxes[-1]
        pairs = [(box, window) for box in boxes[:0:-1] for window in windows
                 if box[2:] == window[2:] and box.width > 1]
        pairs += [(toplevel, window) for window in windows
                  if 0 <= window.width - toplevel.width == window.height - toplevel.height <= 32]
        if not pairs:
            return None
        anchor, window = pairs[0]
        border = (window.width - anchor.width) // 2
        return own._replace(x=window.x + border + own.x - anchor.x,
                            y=window.y + border + own.y - anchor.y)

    def point(self, at: Point | None = None) -> Point:
        """The screen position of AT, which counts from its top left corner, or of its centre."""
        box = self.box
        return (box.x + round(at[0]), box.y + round(at[1])) if at else box.centre

    def scroll_into_view(self) -> None:
        for pane in reversed(self.lineage()[:-1]):
            if pane.role != "scroll pane":
                continue
            view, y = pane.extents(), self.extents().centre[1]
            if view.y + 4 <= y < view.y + view.height - 4:
                continue
            bar = next(child for child in pane.children
                       if child.role == "scroll bar" and "vertical" in child.states)
            slider = next(part for part in [bar, *bar.walk()]
                          if "Value" in part.node.get_interfaces())
            slider.set_value(max(0, slider.value + y - view.centre[1]))
            wait_for(lambda: view.y <= self.extents().centre[1] < view.y + view.height,
                     lambda: f"{self} to scroll into view")

    # Working it

    def _aim(self, at: Point | None) -> Point:
        """Waits until it can be pressed and has stopped moving, and returns the point to press."""
        wait_for(lambda: self.shown and self.sensitive, lambda: f"{self} to be usable")
        self.scroll_into_view()
        seen = [self.point(at)]

        def is_at_rest() -> bool:
            seen.append(self.point(at))
            return seen[-1] == seen[-2]

        wait_for(is_at_rest, lambda: f"{self} to stop moving")
        return seen[-1]

    def click(self, at: Point | None = None, button: int = desktop.LEFT, count: int = 1) -> None:
        desktop.click(self._aim(at), button, count)

    def hover(self, at: Point | None = None) -> None:
        desktop.move_pointer(self.point(at))

    def pressing(self, at: Point | None = None,
                 button: int = desktop.LEFT) -> AbstractContextManager[None]:
        """Holds a mouse button down for a "with" block."""
        return desktop.pressing(self._aim(at), button)

    def drag(self, start: Point, *path: Point, button: int = desktop.LEFT) -> None:
        """Presses at START, jumps to each point of PATH, and lets go."""
        with self.pressing(start, button):
            for point in path:
                self.hover(point)

    def scroll(self, notches: int, at: Point | None = None) -> None:
        """Turns the wheel: down for a positive number, up for a negative one."""
        self.click(at, desktop.WHEEL_DOWN if notches > 0 else desktop.WHEEL_UP, abs(notches))

    def enter(self, text: str) -> None:
        """Replaces the text of an entry or a spin button by typing."""
        self.click(at=(4, self.box.height // 2))
        desktop.press_keys("ctrl+a", "BackSpace")
        desktop.type_text(text)

    def choose(self, item: Name) -> None:
        """Opens a drop-down, a combo row or a menu button, and clicks ITEM in its popup."""
        self.click()
        popup = self.find(role="scroll pane")
        popup.find(item).click()
        self.wait_gone(role="scroll pane")

    def set_value(self, value: float) -> None:
        """Moves a slider or a spin button, as a screen reader would."""
        self.node.queryValue().currentValue = value

    def activate(self) -> None:
        """Presses it as a screen reader would, with no mouse."""
        self.node.queryAction().doAction(0)

    # Looking at it

    def image(self) -> Image.Image:
        return desktop.grab(self.box)

    def pixel(self, x: int, y: int) -> Colour:
        return self.image().getpixel((x, y))
