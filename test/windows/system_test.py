"""Paths, saves and HTTPS, as Windows has them."""

import hashlib
import json
import os
import shutil
import ssl
import subprocess
import threading
import unittest
from http.server import ThreadingHTTPServer
from pathlib import Path

from harness import ROOT
from http_test import Handler
from wine_harness import WineTest, windows_path

SLOTS = ["Hero", "hero", "HERO", "con", "NUL", "com1.old", "act:1", 'what? <"*|">', "dot.", "50%", "été"]
READ_SLOTS = "for _, slot in ipairs(MOAISaveData.list()) do print(slot, MOAISaveData.read(slot)) end"


class Paths(WineTest):
    def setUp(self):
        super().setUp()
        self.write("g/main.lua", r"print(require('lib.word'), io.open([[lib\été.txt]]):read('*a'))")
        self.write("g/lib/word.lua", "return 'found'")
        self.write("g/lib/été.txt", "whole\x1a")

    def test_a_game_is_found_however_its_path_is_spelt(self):
        whole = windows_path(self.folder / "g")
        for path in [whole, whole + "\\", "z" + whole[1:].replace("\\", "/"), r".\g\..\G", r"g\main.lua\.."]:
            with self.subTest(path=path):
                self.assertEqual(self.output_of(path), ["found whole\x1a"])

    def test_a_game_plays_and_packs_from_a_network_share(self):
        server = Path(os.environ["WINEPREFIX"], "dosdevices/unc", self.identity)
        server.mkdir(parents=True)
        self.addCleanup(shutil.rmtree, server)
        (server / "share").symlink_to(self.folder)
        share = rf"\\{self.identity}\share"
        self.assertEqual(self.output_of(rf"{share}\g"), ["found whole\x1a"])
        self.output_of("pack", rf"{share}\g", "-o", rf"{share}\g.zip")
        self.assertEqual(self.output_of(rf"{share}\g.zip"), ["found whole\x1a"])

    def test_a_game_plays_from_a_long_path(self):
        deep = self.folder.joinpath(*["a folder with a long name"] * 12)
        deep.parent.mkdir(parents=True)
        (self.folder / "g").rename(deep)
        self.assertEqual(self.output_of(windows_path(deep)), ["found whole\x1a"])

    def test_temporary_files_are_in_the_users_folder_for_them(self):
        code = """local file, name = io.tmpfile(), os.tmpname()
            file:write("a\\nb") file:seek("set")
            print(#file:read("*a"), name:match("/Temp/") ~= nil, os.remove(name))"""
        self.assertEqual(self.output_of("-s", code), ["3 true true"])


class Saves(WineTest):
    def setUp(self):
        super().setUp()
        self.write("g/tuff.json", json.dumps({"identity": self.identity, "strict": True}))
        self.write("g/main.lua", "")
        self.write_slots = "".join(f"assert(MOAISaveData.write([[{slot}]], [[{slot}]]))" for slot in SLOTS)
        self.listing = [f"{slot} {slot}" for slot in sorted(SLOTS)]
        self.linux_folder = self.folder / "data/tuff" / self.identity

    def test_every_slot_is_kept_under_appdata_and_opens_on_linux(self):
        self.output_of("g", "-s", self.write_slots)
        self.assertEqual(self.output_of("g", "-s", READ_SLOTS), self.listing)
        shutil.copytree(self.user_folder, self.linux_folder)
        self.assertEqual(self.on_linux("g", "-s", READ_SLOTS), self.listing)

    def test_every_slot_from_linux_opens_here(self):
        self.on_linux("g", "-s", self.write_slots)
        shutil.copytree(self.linux_folder, self.user_folder)
        shutil.copy(ROOT / "test/host/released_saves/slot.save", self.user_folder / "saves")
        code = "print(MOAISaveData.read('slot').name) MOAISaveData.delete('slot') " + READ_SLOTS
        self.assertEqual(self.output_of("g", "-s", code), ["Zoë", *self.listing])

    def test_an_identity_that_windows_forbids_still_gets_a_folder(self):
        self.write("g/tuff.json", json.dumps({"identity": f"{self.identity}:?"}))
        for visits in ("1", "2"):
            code = "local n = (MOAISaveData.read('n') or 0) + 1 assert(MOAISaveData.write('n', n)) print(n)"
            self.assertEqual(self.output_of("g", "-s", code), [visits])


class Https(WineTest):
    def test_a_server_is_trusted_only_if_the_system_has_its_certificate(self):
        request = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -keyout key.pem -out cert.pem"
        request += " -addext subjectAltName=DNS:localhost"
        subprocess.run(request.split(), cwd=self.folder, check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.folder / "cert.pem", self.folder / "key.pem")
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        code = f"""local task = MOAIHttpTask.new()
            task:setUrl("https://localhost:{server.server_port}/echo")
            task:performSync()
            print(task:getResponseCode())"""
        run = self.tuff("-s", code)
        self.assertEqual(run.stdout, "0\n")
        self.assertRegex(run.stderr, "(?i)schannel|certificate")

        # The store keeps a certificate in the registry, as property 32 under the name of its digest.
        der = ssl.PEM_cert_to_DER_cert((self.folder / "cert.pem").read_text())
        blob = b"".join(number.to_bytes(4, "little") for number in (32, 1, len(der))) + der
        key = rf"HKCU\Software\Microsoft\SystemCertificates\Root\Certificates\{hashlib.sha1(der).hexdigest().upper()}"
        self.run_program("wine", "reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob.hex(), check=True)
        self.addCleanup(self.run_program, "wine", "reg", "delete", key, "/f")
        self.assertEqual(self.output_of("-s", code), ["200"])


if __name__ == "__main__":
    unittest.main()
