"""What every screen can rely on."""

from typing import TYPE_CHECKING, cast

from textual.screen import Screen

if TYPE_CHECKING:
    from wordlekit.tui.app import WordleApp


class BaseScreen(Screen[None]):
    ALLOW_SELECT = False

    @property
    def wordle(self) -> "WordleApp":
        return cast("WordleApp", self.app)

    def redraw(self) -> None:
        """Bring the screen up to date with the game, the settings and its size."""
        raise NotImplementedError

    def tell(self, message: str) -> None:
        """Show a notice. A screen with no place for one leaves it until the app has closed."""

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()
