"""MOAIHttpTask, against servers that the test starts on loopback."""

import ssl
import subprocess
import threading
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness import PATIENCE, HostTest

PRELUDE = """
function newTask(path)
  local task = MOAIHttpTask.new()
  task:setUrl(URL .. path)
  return task
end
function show(task)
  task:performSync()
  print(task:getResponseCode(), (task:getString()))
end
"""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *arguments):
        pass

    def answer(self, body=b"", code=200, headers=(), length=None):
        self.send_response(code)
        for name, value in headers:
            self.send_header(name, value)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def serve(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        _, action, argument = (self.path + "/").split("/", 2)
        argument = argument.removesuffix("/")
        if action == "echo":
            self.answer(f"{self.command} ".encode() + body, headers=[("X-Twice", "a"), ("x-twice", "b")])
        elif action == "header":
            self.answer(self.headers.get(argument, "absent").encode())
        elif action == "path":
            self.answer(self.path.encode())
        elif action == "status":
            self.answer(b"reason", int(argument))
        elif action == "redirect":
            self.answer(b"moved", 302, [("Location", argument or "/redirect"), ("X-First", "1")])
        elif action == "away":
            code, target = argument.split("/", 1)
            self.answer(b"moved", int(code), [("Location", target)])
        elif action == "headers":
            names = sorted(set(self.headers) - {"Host", "Accept", "User-Agent", "Content-Length"})
            self.answer(" ".join([self.command, *names]).encode())
        elif action == "move":
            self.answer(b"moved", int(argument), [("Location", "/echo")])
        elif action == "folded":
            self.wfile.write(b"HTTP/1.1 204 Done\r\nX-Long: one\r\n two: three\r\n\tfour\r\nX-Next: five\r\n\r\n")
        elif action == "trailers":
            trailers = (b"X-After: " + b"a" * 1000 + b"\r\n") * 2000
            self.wfile.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n" + trailers + b"\r\n")
        elif action == "login":
            self.answer(b"in", headers=[("Set-Cookie", "id=7; Path=/; HttpOnly")])
        elif action == "enter":
            self.answer(b"moved", 302, [("Set-Cookie", "id=8; Path=/"), ("Location", "header/Cookie#a b")])
        elif action == "xml":
            self.answer(b'<score best="9"/>')
        elif action == "big":
            self.answer(bytes(range(256)) * 16384)
        elif action in ("stall", "cut"):
            self.answer(b"half", length=8)
            self.close_connection = True
            if action == "stall":
                self.server.released.wait(PATIENCE * 2)

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = serve


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, *arguments):
        """Clients that hang up are part of the tests."""


class HttpTest(HostTest):
    def setUp(self):
        super().setUp()
        self.env = {key: value for key, value in self.env.items() if not key.lower().endswith("_proxy")}
        self.url = f"http://127.0.0.1:{self.serve()}"

    def serve(self, tls=None):
        server = Server(("127.0.0.1", 0), Handler)
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.released = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        for cleanup in (server.server_close, server.shutdown, server.released.set):
            self.addCleanup(cleanup)
        return server.server_port

    def serve_tls(self, name):
        subprocess.run(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test"
            f" -addext subjectAltName={name} -keyout key.pem -out cert.pem".split(),
            cwd=self.folder,
            check=True,
            capture_output=True,
        )
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.folder / "cert.pem", self.folder / "key.pem")
        self.url = f"https://127.0.0.1:{self.serve(tls)}"

    def check(self, script, *lines, logged=(), frames=1):
        self.write("main.lua", f"URL = '{self.url}'\n{PRELUDE}\n{script}")
        run = self.tuff("--headless", "--frames", str(frames))
        self.assertEqual(run.stdout.replace("\t", " ").splitlines(), list(lines), run.stderr)
        self.assertEqual((run.returncode, len(run.stderr.splitlines())), (0, len(logged)), run.stderr)
        for line, pattern in zip(run.stderr.splitlines(), logged):
            self.assertRegex(line, pattern)

    def check_in_background(self, script, *lines, logged=()):
        self.check(script, *lines, logged=logged, frames=2_000_000_000)

    def test_each_verb_is_sent_with_its_body(self):
        script = """
            for _, verb in ipairs { "GET", "HEAD", "POST", "PUT", "DELETE" } do
              local task = newTask("/echo")
              task:setVerb(MOAIHttpTask["HTTP_" .. verb])
              task:setBody("a\\0b")
              task:performSync()
              io.write(task:getResponseCode(), " ", task:getString() or "nil", "\\n")
            end"""
        self.check(script, "200 GET ", "200 nil", "200 POST a\0b", "200 PUT a\0b", "200 DELETE a\0b")

    def test_spaces_and_accents_in_a_url_are_escaped_once(self):
        script = 'show(newTask("/path/a b?name=Zo\\195\\171 L&town=New%20York "))'
        self.check(script, "200 /path/a%20b?name=Zo%C3%AB%20L&town=New%20York")

    def test_the_short_forms_can_block(self):
        script = """
            local task, data = MOAIHttpTask.new(), MOAIDataBuffer.new()
            data:setString("score=3")
            task:setCallback(function(self, code) print(self == task, code, self:getString(), self:getSize()) end)
            task:httpPost(URL .. "/echo", data, nil, false, true)
            task:httpGet(URL .. "/header/User-Agent", "Game", false, true)"""
        self.check(script, "true 200 POST score=3 12", "true 200 Game 4")

    def test_headers_go_both_ways_and_stay_until_emptied(self):
        script = """
            local task = newTask("/header/X-Key")
            task:setHeader("x-key", "old")
            task:setHeader("X-Key", "new")
            show(task)
            task:setUrl(URL .. "/header/X-Key")
            show(task)
            task:setHeader("X-Key")
            task:setUrl(URL .. "/header/X-Key")
            show(task)
            task:httpGet(URL .. "/echo", nil, false, true)
            print(task:getResponseHeader("X-TWICE"), (task:getResponseHeader("none")))"""
        self.check(script, "200 new", "200 new", "200 absent", "a,b nil")

    def test_a_header_cannot_hold_another(self):
        script = 'local task = newTask("/header/B") task:setHeader("A", "1\\r\\nB: 2") show(task)'
        self.check(script, "200 absent", logged=["setHeader.*line end"])

    def test_the_body_of_an_error_is_kept_on_request(self):
        script = """
            show(newTask("/status/404"))
            local task = newTask("/status/500")
            task:setFailOnError(false)
            show(task)"""
        self.check(script, "404 nil", "500 reason")

    def test_redirections_are_followed_on_request_and_not_for_ever(self):
        script = """
            show(newTask("/redirect//echo"))
            local task = newTask("/redirect//echo")
            task:setFollowRedirects(true)
            task:setVerb(MOAIHttpTask.HTTP_POST)
            show(task)
            print((task:getResponseHeader("X-First")))
            task:setUrl(URL .. "/redirect")
            show(task)"""
        self.check(script, "302 moved", "200 GET ", "nil", "0 nil", logged=["redirects"])

    def test_a_redirected_put_or_delete_keeps_its_body_and_spares_a_page_to_see(self):
        script = """
            for _, verb in ipairs { "PUT", "DELETE" } do
              for _, code in ipairs { 301, 302, 303, 307 } do
                local task = newTask("/move/" .. code)
                task:setFollowRedirects(true)
                task:setVerb(MOAIHttpTask["HTTP_" .. verb])
                task:setBody("save")
                task:performSync()
                print(task:getResponseCode(), task:getResponseHeader("Location") or task:getString())
              end
            end"""
        put, delete = "200 PUT save", "200 DELETE save"
        self.check(script, put, put, "303 /echo", put, delete, delete, "303 /echo", delete)

    def test_headers_and_credentials_follow_a_redirection_only_within_their_origin(self):
        home, other_port = self.url, f"http://127.0.0.1:{self.serve()}"
        other_host = home.replace("127.0.0.1", "localhost")
        self.serve_tls("IP:127.0.0.1")
        other_scheme, self.url = self.url, home.replace("//", "//ada:secret@")
        paths = ["302//headers", f"302/{home}/headers", f"302/{other_port}/headers", f"302/{other_host}/headers",
                 f"302/{other_scheme}/headers", f"302/{other_port.removeprefix('http:')}/headers",
                 f"307/{other_port}/headers", f"302/{other_port}/away/302/{home}/headers"]
        script = """
            local task = MOAIHttpTask.new()
            task:setFollowRedirects(true)
            task:setSSLOptions(true, true, "cert.pem")
            for _, name in ipairs { "X-Api-Key", "Cookie", "Content-Type" } do task:setHeader(name, "a=b") end
            for path in ("%s"):gmatch("%%S+") do
              task:httpPost(URL .. "/away/" .. path, "save", nil, false, true)
              print(task:getString())
            end""" % " ".join(paths)
        kept = "GET Authorization Content-Type Cookie X-Api-Key"
        self.check(script, kept, kept, "GET", "GET", "GET", "GET", "POST Content-Type", "GET")

    def test_a_cookie_set_by_a_redirection_reaches_the_next_page(self):
        script = """
            local task = newTask("/enter")
            task:setFollowRedirects(true)
            show(task)"""
        self.check(script, "200 id=8")

    def test_a_cookie_file_is_private_whether_it_is_new_or_not(self):
        self.write("old", "")
        (self.folder / "old").chmod(0o666)
        script = """
            for _, jar in ipairs { "old", "save/new" } do
              local task = newTask("/login")
              task:setCookieDst(jar)
              show(task)
            end"""
        self.check(script, "200 in", "200 in")
        for jar in (self.folder / "old", self.folder / "save/new"):
            self.assertEqual((jar.stat().st_mode & 0o777, "id\t7" in jar.read_text()), (0o600, True))

    def test_a_folded_header_is_one_header(self):
        script = """
            local task = newTask("/folded")
            task:performSync()
            for _, name in ipairs { "X-Long", " two", "X-Next" } do print((task:getResponseHeader(name))) end"""
        self.check(script, "one two: three four", "nil", "five")

    def test_only_http_is_spoken(self):
        self.write("secret", "text")
        script = f"""
            local task = MOAIHttpTask.new()
            task:setFollowRedirects(true)
            for _, prefix in ipairs {{ "", URL .. "/redirect/" }} do
              task:setUrl(prefix .. "file://{self.folder}/secret")
              show(task)
            end"""
        self.check(script, "0 nil", "0 nil", logged=['Protocol "file"'] * 2)

    def test_cookies_pass_through_files(self):
        script = """
            for _, path in ipairs { "/login", "/cut", "/header/Cookie" } do
              local task = newTask(path)
              task:setCookieSrc("save/jar")
              task:setCookieDst("save/jar")
              show(task)
            end
            show(newTask("/header/Cookie"))"""
        self.check(script, "200 in", "0 nil", "200 id=7", "200 absent", logged=["/cut"])

    def test_a_slow_request_keeps_the_cookies_of_a_quicker_one(self):
        script = """
            local function withJar(path)
              local task = newTask(path)
              task:setCookieSrc("jar")
              task:setCookieDst("jar")
              return task
            end
            local slow = withJar("/header/Cookie")
            slow:setCallback(function()
              MOAIFileSystem.setWorkingDirectory("..")
              print(slow:getString(), #MOAIFileSystem.listFiles("elsewhere"))
              show(withJar("/header/Cookie"))
              MOAISim.exit()
            end)
            slow:performAsync()
            show(withJar("/login"))
            MOAIFileSystem.affirmPath("elsewhere")
            MOAIFileSystem.setWorkingDirectory("elsewhere")"""
        self.check_in_background(script, "200 in", "absent 0", "200 id=7")

    def test_a_time_out_gives_no_partial_body_and_logs_no_secret(self):
        script = """
            local task = MOAIHttpTask.new()
            task:setUrl(URL:gsub("//", "//me:secret@") .. "/stall/?key=secret")
            task:setTimeout(0.2)
            show(task)
            print(task:getError():match("timed out"))"""
        self.check(script, "0 nil", "timed out", logged=[f"MOAIHttpTask: {self.url}/stall/: "])

    def test_the_timeout_ends_a_wait_for_a_connection(self):
        script = """
            for _ = 1, 64 do
              local stalled = newTask("/stall")
              stalled:setTimeout(0)
              stalled:performAsync()
            end
            local task = newTask("/echo")
            task:setTimeout(0.2)
            show(task)"""
        self.check(script, "0 nil", logged=["timed out"])

    def test_headers_after_the_body_are_limited(self):
        self.check('show(newTask("/trailers"))', "0 nil", logged=["over 1 MiB of headers"])

    def test_xml_is_parsed(self):
        self.check('local task = newTask("/xml") task:performSync() print(task:parseXml().attributes.best)', "9")

    def test_a_stream_receives_the_body(self):
        script = """
            local task, file = newTask("/big"), MOAIFileStream.new()
            file:open("big", MOAIFileStream.READ_WRITE_NEW)
            task:setStream(file)
            show(task)
            file:close()
            task:setUrl(URL .. "/big")
            show(task)"""
        self.check(script, "200 nil", "0 nil", logged=["stream takes no more"])
        self.assertEqual((self.folder / "big").read_bytes(), bytes(range(256)) * 16384)

    def test_unreferenced_tasks_finish_beside_a_stalled_one(self):
        script = """
            local left = 100
            local stalled = newTask("/stall")
            stalled:setTimeout(0)
            stalled:performAsync()
            for i = 1, left do
              local task = MOAIHttpTask.new()
              task:setCallback(function(self)
                assert(self:getString() == "POST " .. i and not self:isBusy())
                left = left - 1
                if left == 0 then print(stalled:isBusy()) os.exit(0) end
              end)
              task:httpPost(URL .. "/echo", tostring(i))
            end
            collectgarbage()
            print(left)"""
        self.check_in_background(script, "100", "true")

    def test_progress_cancelling_and_reuse_from_the_callback(self):
        script = """
            local task = newTask("/stall")
            task:setCallback(function()
              print(task:getString(), task:getProgress())
              if task:getString() == "POST again" then os.exit(0) end
              task:httpPost(URL .. "/echo", "again")
            end)
            task:performAsync()
            task:httpGet(URL .. "/xml")
            MOAICoroutine.new():run(function()
              while task:getProgress() ~= 0.5 do coroutine.yield() end
              task:cancel()
              print(task:isBusy())
              task:httpGet(URL .. "/echo")
            end)"""
        self.check_in_background(script, "false", "GET  1", "POST again 1", logged=["httpGet.*busy"])

    def test_a_run_ends_in_mid_request(self):
        script = """
            local task = newTask("/stall")
            task:setTimeout(0)
            task:setCallback(print)
            task:performAsync()
            repeat until task:getProgress() > 0
            MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() show(newTask("/echo")) end)"""
        self.check(script, "200 GET ")

    def test_a_certificate_must_be_trusted(self):
        self.serve_tls("IP:127.0.0.1")
        script = """
            for _, options in ipairs { { true, true, "cert.pem" }, { false, true }, {} } do
              local task = newTask("/echo")
              if #options > 0 then task:setSSLOptions(unpack(options)) end
              show(task)
            end"""
        self.check(script, "200 GET ", "200 GET ", "0 nil", logged=["certificate"])

    def test_a_certificate_must_name_the_host(self):
        self.serve_tls("DNS:other.invalid")
        script = """
            for _, verifyHost in ipairs { false, true } do
              local task = newTask("/echo")
              task:setSSLOptions(true, verifyHost, "cert.pem")
              show(task)
            end"""
        self.check(script, "200 GET ", "0 nil", logged=["name"])


class WithoutThreads(HttpTest):
    """Every test again, with the requests polled once a frame."""

    def setUp(self):
        super().setUp()
        self.env["TUFF_THREADS"] = "0"

    def test_a_large_answer_arrives_in_the_background_and_no_thread_is_started(self):
        script = """
            local function countThreads() return io.open("/proc/self/status"):read("*a"):match("Threads:%s*(%d+)") end
            MOAICoroutine.new():run(function()
              coroutine.yield()
              local before, task = countThreads(), newTask("/big")
              task:performAsync()
              while task:isBusy() do coroutine.yield() end
              print(task:getSize(), task:getString():byte(-1), countThreads() == before)
              MOAISim.exit()
            end)"""
        self.check_in_background(script, "4194304 255 true")


if __name__ == "__main__":
    unittest.main()
