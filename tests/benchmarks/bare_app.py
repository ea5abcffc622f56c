"""A Textual app that only counts what is typed: the floor for the first frame and for a key."""

from textual import on
from textual.app import App
from textual.widgets import Footer, Header, Input, Label


class Floor(App):
    def compose(self):
        return Header(), Input(), Label("typed 0"), Footer()

    @on(Input.Changed)
    def count(self, change):
        self.query_one(Label).update(f"typed {len(change.value)}")


Floor().run()
