"""What a widget owes to the browser's transport, whatever it shows."""

import gc
import weakref

from golf_widget import GolfWidget


def test_a_browser_can_ask_for_the_view_again(monkeypatch):
    widget, sent = GolfWidget(bots=["easy"], store=False), []
    monkeypatch.setattr(widget, "_send", lambda message, buffers: sent.append(message["state"]))
    for content in ("nonsense", {"type": "repeat_view"}):
        widget._handle_msg({"content": {"data": {"method": "custom", "content": content}}, "buffers": []})
    assert sent == [{"view": widget.view}]


def test_a_closed_widget_is_freed():
    widget = GolfWidget(bots=["easy"], store=False)
    widget.close()
    left = weakref.ref(widget)
    del widget
    gc.collect()
    assert left() is None
