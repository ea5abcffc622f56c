"""The least that a Textual app can be: the floor for the first frame and for a key."""

from textual.app import App
from textual.widgets import Footer, Header, Input, Static


class Bare(App):
    def compose(self):
        self.echo = Static("echo:", markup=False)
        yield from (Header(), Input(), self.echo, Footer())

    def on_input_changed(self, event):
        self.echo.update(f"echo: {event.value}")


Bare().run()
