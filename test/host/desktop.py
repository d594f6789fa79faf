"""A private X server, and a user's hands on a window in it."""

import subprocess

from PIL import Image
from Xlib import X, display
from Xlib.protocol import event

from harness import PATIENCE, HostTest


class Desktop:
    SIZE = (1280, 1024)

    def __init__(self):
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "%dx%dx24" % self.SIZE]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        with self.server.stdout as output:
            number = output.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start")
        self.name = ":" + number

    def stop(self):
        self.server.terminate()
        self.server.wait()

    def xdotool(self, *arguments):
        command = ["env", f"DISPLAY={self.name}", "xdotool", *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True, timeout=PATIENCE).stdout.strip()

    def focus_game(self, by="--class", name="Tuff"):
        return Window(self, int(self.xdotool("search", "--sync", "--onlyvisible", by, name)))


class DesktopTest(HostTest):
    """Runs the executable on a desktop of its own."""

    def setUp(self):
        super().setUp()
        self.desktop = Desktop()
        self.addCleanup(self.desktop.stop)
        self.env["DISPLAY"] = self.desktop.name


class Window:
    def __init__(self, desktop, number):
        self.desktop, self.number = desktop, number
        self.do = desktop.xdotool
        self.do("windowfocus", "--sync", number)

    def title(self):
        return self.do("getwindowname", self.number)

    def point_at(self, x, y):
        self.do("mousemove", "--window", self.number, x, y)

    def resize(self, width, height):
        self.do("windowsize", self.number, width, height)

    def picture(self):
        connection = display.Display(self.desktop.name)
        window = connection.create_resource_object("window", self.number)
        connection.grab_server()  # Or the window may shrink between the two requests.
        area = window.get_geometry()
        pixels = window.get_image(0, 0, area.width, area.height, X.ZPixmap, 0xFFFFFFFF).data
        connection.close()
        # Xlib gives text for bytes that happen to be UTF-8.
        pixels = pixels.encode() if isinstance(pixels, str) else pixels
        return Image.frombytes("RGB", (area.width, area.height), pixels, "raw", "BGRX")

    def drop(self, *paths):
        """Drops files as a file manager does, by the XDND protocol."""
        connection = display.Display(self.desktop.name)
        window = connection.create_resource_object("window", self.number)
        source = connection.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        atom = connection.intern_atom
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        for kind, data in [("XdndEnter", [5 << 24, atom("text/uri-list"), 0, 0]), ("XdndDrop", [0, 0, 0, 0])]:
            window.send_event(event.ClientMessage(window=window, client_type=atom(kind), data=(32, [source.id, *data])))
        while (asked := connection.next_event()).type != X.SelectionRequest:
            pass
        uris = "".join(path.as_uri() + "\r\n" for path in paths)
        window.change_property(asked.property, asked.target, 8, uris.encode())
        window.send_event(event.SelectionNotify(
            time=asked.time, requestor=window, selection=asked.selection, target=asked.target, property=asked.property))
        connection.next_event()  # The window says that it has finished.
        connection.close()

    def close(self):
        """Asks as a window manager's close button does."""
        connection = display.Display(self.desktop.name)
        window = connection.create_resource_object("window", self.number)
        request = [connection.intern_atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0]
        protocols = connection.intern_atom("WM_PROTOCOLS")
        window.send_event(event.ClientMessage(window=window, client_type=protocols, data=(32, request)))
        connection.sync()
        connection.close()
